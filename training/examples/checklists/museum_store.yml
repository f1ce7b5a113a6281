title: Museum store
steps:
  - type: yes_no
    yes_is_ok: |
      Are the insect traps clear?
      Free of insect activity?
    yes_is_fault: |
      Any insects in the traps?
      Insect activity found?
    described: |
      ok | glue's completely bare
      ok | caught nothing
      ok | just dust on them
      ok | not a single beastie
      ok | all ten are empty
      ok+ | traps are blank, but there's a damp patch on the ceiling
      fault | clothes moths, about a dozen
      fault | silverfish in the corner one
      fault | got a woolly bear
      fault | absolutely crawling
      fault | is many small beetle inside
      none | first three are clean, seven to go
      none | we had moth last quarter
      none | need my hand lens
    to_yes_is_ok: |
      yes | yes, nothing stuck
      yes | they are, all pristine
      no | no, booklice
      none | intern says so
    to_yes_is_fault: |
      no | nope, zilch
      yes | yes, by the textiles
      yes | yeah, one moth
      none | no, two carpet beetles
  - type: yes_no
    yes_is_ok: |
      Is everything stored off the floor?
      Objects all raised?
    yes_is_fault: |
      Is anything sitting directly on the floor?
      Objects on the floor?
    described: |
      ok | it's all on pallets
      ok | everything's shelved
      ok | floor's totally bare
      ok | we lifted the last crate onto blocks this morning
      ok | up on racking, the lot
      fault | couple of paintings stood on the concrete
      fault | boxes dumped on the ground
      fault | a bust's just sat on the lino
      fault | all raised except the mangle
      fault+ | a crate's on the deck and there's mould on the saddles
      none | this aisle's fine, there's six more
      none | that's the rule, anyway
      none | does the ladder count?
      none+ | lights have gone in the far bay
    to_yes_is_ok: |
      yes | yes, well clear
      yes | yep, checked every aisle
      no | not the new donation
      none | it was before the move
    to_yes_is_fault: |
      no | no, nothing at all
      yes | yes, a rolled carpet
      yes | yeah, few frames
      none | yes Helen, put it on the table
  - type: yes_no
    yes_is_ok: |
      Does the roller racking stop at the safety bar?
      Racking safety stop working?
    yes_is_fault: |
      Does the roller racking carry on past the safety bar?
      Racking safety stop failed?
    described: |
      ok | touched it and the carriage froze
      ok | halts straight off
      ok | it wouldn't close on my test block
      ok | every bay cut out
      ok | motor quit the moment it made contact
      fault | bar's pressed and it's still closing
      fault | crushed the cardboard box I put in
      fault | bay four doesn't stop
      fault | just keeps coming
      fault+ | no stop at all, and the track's lifting
      none | power's off to it today
      none | service sheet says it passed
      none | I'll find something to test with
      ok+ | it stops, but one shelf's badly bowed
    to_yes_is_ok: |
      yes | yes, on a sixpence
      yes | it does, each time
      no | no, ploughs on
      none | it's designed to
    to_yes_is_fault: |
      no | no, it pulls up
      yes | yeah, straight through
      yes | it does, I've taped it off
      none | never tested that
  - type: yes_no
    yes_is_ok: |
      Are the blackout blinds down?
      Blinds closed?
    yes_is_fault: |
      Are any blackout blinds up?
      Blinds left open?
    described: |
      ok | all drawn
      ok | not a chink of daylight
      ok | pulled right to the sill, each one
      ok | I've just shut them all
      ok | every window's covered
      fault | end one's rolled up
      fault | sun's streaming in
      fault | stuck halfway
      fault | photographer's left them open
      fault+ | one's up, and that pane's cracked
      none | we keep them down as a rule
      none | racks are in the way of the windows
      none | door's closed
      ok+ | they're down, the alarm sensor's dangling off the wall though
    to_yes_is_ok: |
      yes | yep, all four
      yes | yes all is closed
      no | no, skylight's uncovered
      none | north side are, not sure about south
    to_yes_is_fault: |
      no | no, all lowered
      yes | yes, over the desk
      yes | one is, cord's snapped
      none | pardon, the what?
  - type: number
    name: relative humidity
    unit: "%"
    said: |
      value | [fifty two] on the Tinytag
      value | hygrometer by the door says [48]
      value | [61], it's been pouring all week
      value | whirling hygrometer gives [55]
      value | dryish, [thirty nine]
      value | {45}, I misread, [54]
      value+ | [66], dehumidifier's packed up
      value | humidity is coming [50] percent
      value | {18} degrees and [47] RH
      value | peaked at {60}, now [53]
      value | hovering on about [49]
      none | band is {45} to {55}
      none | gallery's {51}
      none | humidistat's set at {50}
      none | conservator emailed {58}
      none | {fifty} something
  - type: number
    name: light level
    unit: lux
    said: |
      value | meter's reading [fifty]
      value | [120] at the top shelf
      value | nice and dim, [thirty]
      value | [200] with the strips on
      value | I get [85] lux
      value | {ten}, cap was half on, [ninety]
      value+ | [150] and a tube's buzzing and flickering
      value | limit {50}, measured [45]
      value | it give [70]
      value | roughly [a hundred]
      value | [64] where I'm standing
      none | lender wants {50}
      none | UV is {ten}
      none | last survey had {110}
      none | no meter, I'd guess {80}
      none | below {200}
  - type: number
    name: boxes on the quarantine shelf
    said: |
      value | [seven] all bagged
      value | there's [twelve] sat here
      value | just the [one]
      value | {four}, and another behind, [five]
      value | [nine], that bequest came in
      value | list says {8}, I count [6]
      value+ | [ten], and the freezer's not getting cold
      value | is [three] box
      value | tot them up, [fourteen]
      value | [zero], shelf's bare
      value | we're at [eleven] now
      none | they stay {two} weeks
      none | shelf holds {twenty}
      none | there were {six} in October
      none | that's accession {1987}
      none | Ben thinks {five}
  - type: choice
    name: dehumidifier tank
    choices: empty, half, full
    said: |
      empty | can't see any water in it
      empty | dry inside
      empty | it was full, I've tipped it out
      half | up to the middle
      half | fifty percent or so
      half+ | halfway, and the plug's getting warm
      full | about to slop over
      full | brimming
      full | right at the max mark
      none | it's not empty
      none | fills up every other day
      none | drawer's jammed, can't see
