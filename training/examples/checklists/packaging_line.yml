title: Packaging line
steps:
  - type: yes_no
    yes_is_ok: |
      Does the case packer stop when you open the door?
      Case packer door switch OK?
    yes_is_fault: |
      Does the case packer keep moving with the door open?
      Door switch defeated or faulty?
    described: |
      ok | froze the instant I cracked it
      ok | air dumped and everything halted
      ok | Tried each door, stops every time.
      ok | I open, machine stop
      ok+ | shuts right down, the perspex is cracked though
      fault | door's open and it's still cycling
      fault | there's a magnet stuck over the sensor
      fault | front stops it, rear doesn't
      fault | didn't even slow down
      none | lead says they tested it
      none | waiting for a gap in product
      none | the wrapper door trips fine
    to_yes_is_ok: |
      yes | sure does, right away
      yes | yep, faulted out like it should
      no | no, arm's still swinging
      none | yeah Denise, more cartons
    to_yes_is_fault: |
      no | nope, it quits
      no | no sir, stops cold
      yes | yeah, full speed
      none | it's not supposed to
  - type: yes_no
    yes_is_ok: |
      Is the date code printing clearly?
      Date code legible?
    yes_is_fault: |
      Is the date code smudged or missing?
      Any bad date codes?
    described: |
      ok | sharp as a tack
      ok | every digit's readable
      ok | Wiped the head and it's crisp again.
      ok | printing is neat and clean
      fault | just a black smear
      fault | top half's cut off
      fault | packs are coming through blank
      fault | so faint you can't read it
      fault+ | all blurry, and there's ink leaking on the floor
      ok+ | print's great but the labeller's creasing everything
      none | it was fine at startup
      none | let me grab a pack
    to_yes_is_ok: |
      yes | yeah, nice and black
      yes | yes, easy to read
      no | no, dots missing
      none | operator ticked it so I guess
    to_yes_is_fault: |
      no | no, looks perfect
      yes | yep, every few packs
      yes | yes, ribbon's run out
      none | which line are we on
  - type: yes_no
    yes_is_ok: |
      Do the bags pass the water bath leak test?
      Bag seals holding?
    yes_is_fault: |
      Any bubbles in the water bath test?
      Bag seals leaking?
    described: |
      ok | not one bubble
      ok | dunked the lot, all airtight
      ok | Stayed puffed up under vacuum.
      ok | no air come out
      ok+ | seals held, the tank lid's hinge is broken
      fault | fizzing at the corner
      fault | last bag went flat
      fault | back seam blew open
      fault | like a jacuzzi
      none | first is good, rest still to dunk
      none | days had a leaker
      none | tank's still filling
    to_yes_is_ok: |
      yes | yes, all of them
      yes | they do, tight as anything
      no | no, one's a leaker
      none | yep, bubbling away nicely
    to_yes_is_fault: |
      no | nope, water's still
      no | didn't see any
      yes | yeah, a tiny stream
      none | no Luis, those are samples
  - type: yes_no
    yes_is_ok: |
      Has the previous product been cleared from the line?
      Line clearance done?
    yes_is_fault: |
      Anything left from the previous run?
      Old packaging still on the line?
    described: |
      ok | every scrap's gone
      ok | looked under the belts too, nothing
      ok | Old reels are all back in stores.
      ok | stripped it myself, totally bare
      fault | old labels still in the magazine
      fault | found a pack wedged in the chute
      fault | yesterday's film is still threaded
      fault | clear except for a stack of the old sleeves
      ok+ | all cleared, I've tweaked my back doing it
      none | infeed's clear, on my way to the outfeed
      none | paperwork says complete
      none+ | that conveyor leg's about to give way
    to_yes_is_ok: |
      yes | yep, top to bottom
      yes | it has, I walked it
      no | no, half's still here
      no | not yet it hasn't
    to_yes_is_fault: |
      no | no, we got it all
      yes | yes, some lids
      yes | yeah, in the hopper
      none | there shouldn't be
  - type: number
    name: line speed
    unit: packs per minute
    said: |
      value | we're doing [ninety]
      value | [60], short of people today
      value | big board overhead is showing [112] live
      value | I counted [eighty four]
      value | machine make [100] per minute
      value | cranking out about [95]
      value | {seventy}, scratch that, [seventy eight]
      value+ | [88] but the infeed jams constantly
      value | had {120} earlier, we're at [105]
      value | HMI has [98] actual.
      value | she's flying, [130]
      none | target's {110}
      none | {100} at best
      none | line {three} is making {90}
      none | supervisor claims {105}
      none | we lost {twenty} minutes
  - type: number
    name: sealing jaw temperature
    unit: °C
    said: |
      value | jaw's reading [one forty five]
      value | [120], still warming up
      value | contact probe gets [152]
      value | set {150}, showing [149]
      value | hovering around [160]
      value | sealer have [138] degrees
      value | {one thirty}, I mean [one forty]
      value+ | [155] and the Teflon's peeling off
      value | Controller says [147] right now.
      value | it's come up to [150]
      value | [143] mid jaw
      none | I dialled in {150}
      none | film melts at {180}
      none | glue pot's {170}
      none | {145} on the setup card
      none | bumped it {five} degrees
  - type: number
    name: cap torque
    unit: inch pounds
    said: |
      value | came off at [fourteen]
      value | tester peaked on [12.5]
      value | [nine], kind of light
      value | I got [16] on this bottle
      value | it open with [eleven]
      value | right about [fifteen]
      value | {ten}, wait, [thirteen]
      value+ | [18] and the chuck's chewing up the caps
      value | spec's {12} and it broke at [13]
      value | That took [17].
      value | head {six} gave [14.2]
      none | minimum is {ten}
      none | they're {38} millimetre caps
      none | QC had {15} an hour ago
      none | feels like maybe {twelve}, no tester here
      none | {12} through {18} is allowed
  - type: choice
    name: stack light colour
    choices: green, amber, red, off
    said: |
      green | solid green
      green | was red, I reset it, green now
      amber | it's orange
      amber | blinking yellow
      amber+ | amber, and the buzzer's broken
      red | bright scarlet
      red | just went red on me
      off | nothing's lit
      off | whole tower's dark
      none | sure isn't green
      none | pallet's blocking my view
      none | it goes amber when film's low
