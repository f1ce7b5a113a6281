title: Tractor daily check
steps:
  - type: yes_no
    yes_is_ok: |
      PTO guard fitted?
      PTO shaft covered?
    yes_is_fault: |
      PTO guard missing or broken?
      PTO shaft exposed?
    described: |
      ok | on and chained
      ok | covered end to end
      ok | fitted, no cracks
      ok | all in place
      ok | new one's on
      ok | intact
      ok | nothing bare
      ok+ | on, linkage pin's worn
      fault | bare shaft
      fault | in the hedge somewhere
      fault | half of it
      fault | smashed to bits
      fault | cone's gone
      fault | never had one
      fault | in the shed
      fault | taken off
      none | tractor end's covered
      none | Dad says it's on
      none | not been behind
      none | was at harvest
      none | hitch is fine
      none+ | back window's out
    to_yes_is_ok: |
      yes | 'tis, yeah
      no | no, on order
      no | it is not
      clash | yes, lying in the barn
    to_yes_is_fault: |
      no | no, it's grand
      yes | broken, yeah
      no+ | no, drawbar's cracked mind
      none | on the mower or the baler
  - type: yes_no
    yes_is_ok: |
      Steering OK?
      Steering free of play?
    yes_is_fault: |
      Play in the steering?
      Steering sloppy?
    described: |
      ok | tight, no slop
      ok | precise
      ok | goes where you point it
      ok | no play
      ok | fine lock to lock
      ok | responsive
      ok | can't fault it
      ok+ | tight, clutch is slipping
      fault | sloppy
      fault | quarter turn of nothing
      fault | wanders
      fault | ball joint's knocking
      fault | vague
      fault | loads of play
      fault | like stirring porridge
      fault+ | loose, brakes pull too
      none | not driven it
      none | engine's off, can't tell
      none | lad never mentioned it
      none | lights work
      none | sloppy years ago
      none+ | step's snapped
    to_yes_is_ok: |
      yes | yeah, good as
      no | not brilliant
      no | no, slack
      none | should be right
    to_yes_is_fault: |
      no | none to mention
      yes | heaps
      yes | bit, yeah
      none | how much is allowed
  - type: yes_no
    yes_is_ok: |
      Wheel nuts tight?
      All wheel nuts on and tight?
    yes_is_fault: |
      Any wheel nuts loose?
      Wheel nuts slack or missing?
    described: |
      ok | all torqued
      ok | none moved
      ok | markers line up
      ok | tight all round
      ok | wrench clicked on each
      ok | not one loose
      ok | solid
      ok+ | tight, tyre's cut
      fault | two loose
      fault | one's spinning
      fault | stud's sheared
      fault | backed off
      fault | undid it by hand
      fault | pointer's moved
      fault | one missing
      fault | tight save one
      none | rears are tight
      none | caked in mud, can't see
      none | tyre man did them
      none | no wrench here
      none | tread's good
      none+ | axle's leaking
    to_yes_is_ok: |
      yes | aye, the lot
      no | not all
      yes | yes, just checked
      none | yes at the front
    to_yes_is_fault: |
      no | no, all tight
      yes | three, yep
      yes+ | one, and mudguard's hanging
      none | doubt it, haven't looked
  - type: yes_no
    yes_is_ok: |
      Beacon works?
      Beacon flashing?
    yes_is_fault: |
      Beacon out?
      Beacon not working?
    described: |
      ok | flashing away
      ok | spinning and lit
      ok | going well
      ok | bright orange
      ok | comes on
      ok | blinking nicely
      ok | rewired, it goes
      ok+ | flashes, mirror's gone
      fault | doesn't light
      fault | branch took it off
      fault | lit, not turning
      fault | on and off
      fault | blown
      fault | packed in
      fault | if you wiggle it
      fault | no life
      none | can't see from the cab
      none | haven't switched it on
      none | went yesterday
      none | indicators work
      none | Sean, is it going?
      none+ | door won't latch
    to_yes_is_ok: |
      yes | she does
      no | nah, cactus
      no | it used to
      clash | yeah, it's dead
    to_yes_is_fault: |
      no | no, flashing
      yes | yep, fuse
      no | nope, going fine
      none | hold on there
  - type: number
    name: front tyre pressure
    unit: psi
    said: |
      value | [twenty four] pound
      value | [22] in both
      value | fronts [26], rears {18}
      value | pumped from {15} to [25], gauge agrees
      value | gauge shows [twenty]
      value | [19], softish
      value | {30}, no, [28]
      value+ | [16], valve's leaking
      none | rears are {17}
      none | book wants {24}
      none | {28} inch rims
      none | put {five} in
      none | {twenty} something
      none | {23} last week
      none | no more than {25}
  - type: number
    name: engine hours
    unit: hours
    said: |
      value | [5420] on her
      value | clock says [3187]
      value | just turned [six thousand]
      value | [980], service at {1000}
      value | the {6420} has [7715]
      value | bought at {2000}, now [4350]
      value | I see [2264]
      value+ | [8100], dash keeps blanking
      none | {150} horse
      none | did {nine} yesterday
      none | north of {5000}
      none | diary has {3100}
      none | it's a {2012}
      none | {four} or {five thousand}
      none+ | gear {three} keeps jumping out
  - type: choice
    name: air filter
    choices: clean, dusty, blocked
    said: |
      clean | like new
      clean | spotless
      clean | blew it out, clean
      dusty | light coating
      dusty | bit of powder on it
      dusty | dusty, not blocked
      blocked | choked with chaff
      blocked | packed solid
      blocked+ | clogged, housing's split
      none | not clean
      none | field's dusty
      none | haven't pulled it
