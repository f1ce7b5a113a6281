title: Blood bank fridge
steps:
  - type: yes_no
    yes_is_ok: |
      Does the door alarm sound on test?
      Door alarm working?
    yes_is_fault: |
      Does the door alarm fail on test?
      Door alarm silent?
    described: |
      ok | screaming its head off
      ok | went off right on cue
      ok | held it open and it beeped
      ok | buzzer came, test is pass
      ok | nearly deafened me
      ok+ | it sounds, but the door hinge is dropping
      fault | door's been open ages and nothing
      fault | flashes but no noise
      fault | never went off
      fault | dead quiet
      fault | lovely alarm, if only it made a sound
      none | still waiting for the delay
      none | passed in November
      none | the freezer's alarm works
    to_yes_is_ok: |
      yes | yes, loud and clear
      yes | yep, you can hear it now
      no | no, not a squeak
      none | it should do
    to_yes_is_fault: |
      no | no, it rang fine
      yes | yes, no buzzer
      yes | it does, failed twice
      none | how do I test it?
  - type: yes_no
    yes_is_ok: |
      Are all the units within expiry?
      Blood all in date?
    yes_is_fault: |
      Any expired units?
      Any blood out of date?
    described: |
      ok | shortest one's got a week
      ok | scanned every bag, all good
      ok | none timed out
      ok | pulled the old one earlier, rest are all in date
      ok | whole stock is valid
      fault | an A pos went at midnight
      fault | two outdates on the bottom shelf
      fault | this bag's a day over
      fault | one unit is expire
      fault+ | there's an expired B neg, and another bag's leaking at the port
      none | group O's fine, haven't touched the others
      none | night tech reckons they're okay
      none | yes doctor, crossmatch is on its way
      none+ | the barcode scanner's broken again
    to_yes_is_ok: |
      yes | yeah, days to spare
      yes | they are, went through each drawer
      no | no, one ran out yesterday
      none | they were on Sunday
    to_yes_is_fault: |
      no | nope, not one
      yes | yes, a paeds pack
      yes | yeah three of them
      none | none on this shelf, five shelves to go
  - type: yes_no
    yes_is_ok: |
      Is the door seal intact?
      Door gasket OK?
    yes_is_fault: |
      Is the door seal damaged?
      Any splits in the door gasket?
    described: |
      ok | grips a bit of paper all the way round
      ok | soft and in one piece
      ok | no nicks, no tears
      ok | good as new
      ok | can't fault it
      fault | corner's torn
      fault | hanging off along the top
      fault | rubber is broken near handle
      fault | it's perished
      fault | somebody's taped over a rip
      none | estates were going to look at it
      none | hinge side's okay, that's all I can see
      ok+ | seal's perfect, compressor's rattling badly mind
      none | sorry, the door what?
    to_yes_is_ok: |
      yes | yes, sucks shut nicely
      yes | yeah no it's fine
      no | no, chunk missing
      none | yes it's ripped
    to_yes_is_fault: |
      no | no, it's sound
      yes | yeah, a little split
      yes | yes, down the bottom
      none | the old fridge's was
  - type: yes_no
    yes_is_ok: |
      Is the chart recorder tracing?
      Chart pen marking?
    yes_is_fault: |
      Has the chart recorder stopped tracing?
      Chart pen not marking?
    described: |
      ok | nice clean line right up to now
      ok | drawing away
      ok | fresh ink on the paper
      ok | swapped the nib and it's writing again
      ok | unbroken trace
      fault | pen's dried up
      fault | chart's blank since Tuesday
      fault | disc isn't turning
      fault | it's run out of ink
      fault+ | no line at all, plus the lock on the fridge is broken
      none | last week's chart is complete
      none | need the key for the cover
      none | Anil looks after that
      ok+ | it's tracing, we're on our last spare chart though, needs ordering
    to_yes_is_ok: |
      yes | yes is writing
      yes | it is, good and dark
      no | no, arm's lifted off
      none | presumably, I'm not near it
    to_yes_is_fault: |
      no | nah, still going
      yes | it has, around four this morning
      yes | yep, paper's jammed
      none | no thanks Jen, I've had a coffee
  - type: number
    name: fridge core temperature
    unit: °C
    said: |
      value | [four point one] on the display
      value | bottle probe's at [3.8]
      value | [five], we've just been loading it
      value | rock steady on [4]
      value | is [three point six] degree
      value | {5.4}, other way round, [4.5]
      value+ | [5.8] and climbing, I don't like that
      value | log had {4.0}, I'm reading [4.3]
      value | monitor out in the corridor shows [3.9]
      value | a chilly [two point five]
      value | call it [four]
      none | range is {two} to {six}
      none | plasma freezer's {minus thirty}
      none | overnight max was {5.1}
      none | {4.2}, off yesterday's sheet
      none | it alarms at {5.5}
  - type: number
    name: O negative units in stock
    said: |
      value | [six] bags
      value | we're holding [ten]
      value | just [two], maternity took the rest
      value | I count [eight] in the drawer
      value | {seven}, wait, [nine]
      value | [12] O neg and {20} O pos
      value+ | [three], that's dangerous going into a weekend, someone needs to chase it
      value | [five] units are there
      value | started with {ten}, left with [four]
      value | physically got [7]
      value | [eleven] after the delivery
      none | par level's {eight}
      none | {four} on the way by courier
      none | {fifteen} A positive
      none | no more than {six}
      none | Tariq said {five}
  - type: number
    name: alarm backup battery voltage
    unit: V
    said: |
      value | meter across it gives [12.7]
      value | [twelve point four] volts
      value | a good [13]
      value | [11.9], it's been off charge
      value | service menu is showing [12.6]
      value | {twelve}, [twelve point eight]
      value+ | [12.2] but the terminals are all furry
      value | I'm measuring [13.1]
      value | down from {12.9} to [12.5]
      value | battery have [12] volt
      value | near enough [12.3]
      none | it's a {twelve} volt battery
      none | fitted in {2023}
      none | warning comes on under {11}
      none | engineer got {12.8}
      none | I'd guess {12} without a meter
  - type: choice
    name: condenser filter
    choices: clean, dusty, blocked
    said: |
      clean | spotless
      clean | not a speck on it
      clean | it was blocked, I've washed it, like new
      dusty | light grey film
      dusty | bit of fluff on the mesh
      dusty+ | a little dust, and the grille's hanging by a screw
      blocked | choked solid
      blocked | no air's getting through that
      blocked | completely clogged up
      none | it isn't blocked at least
      none | they get dusty quickly in here
      none | can't get the panel off
