title: Apple store
steps:
  - type: yes_no
    yes_is_ok: |
      Is the fruit sample free of rot?
      Sample sound?
    yes_is_fault: |
      Any rot in the fruit sample?
      Check for rots. Any found?
    described: |
      ok | every apple's sound
      ok | No brown, no mould.
      ok | cut the lot, clean to the core
      ok | as good as the day we picked
      ok | apples all healthy, no rotten
      fault | two gone to mush
      fault | brown patch round the stalk on one
      fault | There's blue mould.
      fault | lovely outside, rotten in the middle
      none | top layer's fine, not dug down
      none | packhouse found some last year
      ok+ | no rots but the hatch hinge is cracked
      none | need my knife
      none+ | mice have got into the bins
    to_yes_is_ok: |
      yes | yes, all twenty
      no | no, one's furry
      yes | yep, perfect
      none | the pears are
    to_yes_is_fault: |
      no | no, clean sample
      yes | yeah, a small spot
      yes | three or four
      none | no, they're all going brown and soft
  - type: yes_no
    yes_is_ok: |
      Is the store door sealed?
      Door seal tight?
    yes_is_fault: |
      Is the store door seal leaking?
      Any gaps at the door seal?
    described: |
      ok | tight as a drum
      ok | Soaped it all round, no bubbles.
      ok | clamped down evenly, no gaps
      ok | regreased it and it's holding
      ok | door is close hermetic
      fault | whistling at the bottom corner
      fault | I can feel cold air coming out
      fault | Rubber's pulled away.
      fault | get a finger in at the top
      none | sides are good, can't reach the top
      none | passed its test in August
      ok+ | sealed fine, the low oxygen sign's missing though
      none | store four's leaks
      none | I'll mix some soap up
    to_yes_is_ok: |
      yes | yep, airtight
      no | no, it's drawing
      yes | it is, all the way round
      none | yes Marta, stack them there
    to_yes_is_fault: |
      no | no, sound as a pound
      yes | yes, hinge side
      yes | a wee bit
      none | engineer didn't think so
  - type: yes_no
    yes_is_ok: |
      Are all the cooler fans turning?
      Fans running?
    yes_is_fault: |
      Has any cooler fan stopped?
      Any fan down?
    described: |
      ok | all three spinning
      ok | Can see them going through the window.
      ok | every ribbon's flying
      ok | middle one's mended, all going
      ok | all fan is turn
      fault | left one's still
      fault | only two of the three
      fault | Far one's tripped.
      fault | none of them are moving
      none | window's fogged, can't see
      none | they should be on this time of day
      ok+ | all turning, coil's thick with ice mind
      fault+ | one's stopped and the drip tray's overflowing
      none | they were at midnight
    to_yes_is_ok: |
      yes | yeah, full tilt
      no | no, one's dead
      no | all but the end
      none | I can only see the near one
    to_yes_is_fault: |
      no | no, all whizzing round
      yes | yes, number two
      no | nope, none
      none | hang on, finding the light
  - type: yes_no
    yes_is_ok: |
      Is the scrubber status lamp green?
      Scrubber showing green?
    yes_is_fault: |
      Is the scrubber lamp anything but green?
      Scrubber lamp not green?
    described: |
      ok | steady green
      ok | Green as grass.
      ok | amber earlier, back to green
      ok | got the green one lit
      ok | green light is glowing
      fault | it's red
      fault | flashing amber
      fault | No light on it at all.
      fault | was green, just went red
      none | it's usually green
      none | the chiller's is green
      ok+ | green, but the blower sounds rough
      none | Piotr told me green
      none | where's the lamp
    to_yes_is_ok: |
      yes | yep, solid
      no | no, orange
      yes | yes, nice and bright
      none | yes, it's red
    to_yes_is_fault: |
      no | no, green's on
      yes | yeah, red
      yes | yes, gone yellow
      none | I'm not in the plant room
  - type: number
    name: fruit temperature
    unit: °C
    said: |
      value | core probe's on [one point five]
      value | [3.4] in the middle bin
      value | [four], only loaded yesterday
      value | screen outside says [0.8]
      value | about [two]
      value | apple is have [1.2] degree
      value | {3.5}, beg pardon, [2.5]
      value | came in at {twelve}, down to [three]
      value | Sitting at [1].
      value+ | [3.9], compressor keeps cutting out
      value | store {six} is [1.8]
      none | set point's {1.5}
      none | air off is {minus one}
      none | {2.1} on yesterday's printout
      none | it's crept up {half} a degree
      none | never above {four}
  - type: number
    name: store oxygen
    unit: "%"
    said: |
      value | analyser gives [one point two]
      value | [2.0] on the portable
      value | holding at [1.5]
      value | [three], still pulling down
      value | target {1.2}, reading [1.3]
      value | oxygen is show [1.8]
      value | carbon dioxide's {0.9} and oxygen [1.1]
      value | {2.1}, no, [1.2]
      value | I've got [1.6].
      value+ | [2.4], sample line's got a split in it
      value | more or less [two]
      none | vents at {one}
      none | {1.4} from the whiteboard
      none | under {two}
      none | calibrating on air, {20.9}
      none | it's sampling another room
  - type: number
    name: fruit firmness
    unit: kg
    said: |
      value | penetrometer says [seven point two]
      value | averaging [6.8]
      value | they're pressing at [7]
      value | [5.9], they were picked late
      value | {8.1} at harvest, [7.4] today
      value | firmness is coming [6.5]
      value | did {ten} apples, mean of [7.1]
      value | Roughly [six and a half].
      value | {six}, er, [six point six]
      value+ | [6.2], seeing a lot of scald on the skins too
      value | I make that [7.7]
      none | supermarket wants {6.5}
      none | it's the {eleven} mil tip
      none | agronomist got {seven}
      none | anywhere from {6} to {8}
      none | they feel crisp
  - type: choice
    name: background colour
    choices: green, turning, yellow
    said: |
      green | grassy as ever
      green | Still properly green.
      green | no yellow yet, all green
      turning | just starting to change
      turning | on the turn
      turning+ | beginning to break, and the bin's base is collapsing
      yellow | like butter
      yellow | gone fully golden
      yellow | green last month, yellow now
      none | not green any more
      none | can't judge in this light
      none | the crates are yellow
