title: Taxi
steps:
  - type: yes_no
    yes_is_ok: |
      Is the meter seal intact?
      Meter sealed?
    yes_is_fault: |
      Is the meter seal broken?
      Meter seal tampered with?
    described: |
      ok | wire and lead both untouched
      ok | still sealed up
      ok | nobody's been at it, it's perfect
      ok | Seal is fully okay, madam.
      ok+ | seal's whole but the display's losing digits
      fault | wire's been snipped
      fault | it's dangling off
      fault | there's no seal on it
      fault | sticker's peeled and says void
      fault+ | snapped, and the printer's jammed as well
      none | council sealed it in January
      none | driver swears it's fine
      none | is it round the back of the thing?
    to_yes_is_ok: |
      yes | yes guv, unbroken
      yes | yeah, still crimped on
      no | no, it's been cut
      none | yes mate, airport, hop in
    to_yes_is_fault: |
      no | no, it's all there
      no | no no, seal is good
      yes | yeah, in two bits
      none | need my glasses for that
  - type: yes_no
    yes_is_ok: |
      Are the tyres all legal?
      Tyres OK?
    yes_is_fault: |
      Are any tyres bald or damaged?
      Anything wrong with the tyres?
    described: |
      ok | loads of tread on all four
      ok | new set, barely scrubbed in
      ok | no cuts, no bulges
      ok | Been round the lot and they're grand.
      ok+ | rubber's fine, exhaust is blowing though
      fault | rear one's split
      fault | front left is like a slick
      fault | egg on the sidewall
      fault | one tyre is finish, wire showing
      fault | three good, one bald
      none | fronts are good, not seen the backs
      none | they passed the MOT
      none+ | brakes have started grinding
    to_yes_is_ok: |
      yes | yep, plenty on them
      no | no, one's bald
      no | not the offside rear
      none | yeah, the front's down to the canvas
    to_yes_is_fault: |
      no | nah, all sweet
      yes | yes, a slit in one
      yes+ | one is, and the tracking's way out
      none | let me get out and look
  - type: yes_no
    yes_is_ok: |
      Is the driver's badge on display?
      Badge showing?
    yes_is_fault: |
      Is the driver's badge missing from view?
      Badge hidden or missing?
    described: |
      ok | stuck on the partition
      ok | right there on the dash
      ok | any punter can see it
      ok | Hanging round my neck, photo out.
      ok | it fell off earlier but it's back up
      fault | left it at home
      fault | it's in the glovebox
      fault | holder's empty
      fault | i am lose it yesterday, no have now
      fault+ | lost it, and my insurance has run out too
      none | do I have to show it
      none | plate's on the boot
      none | he normally has it up
    to_yes_is_ok: |
      yes | yes, in the windscreen
      yes | course it is, front and centre
      no | no, it's in my wallet
      none | the office says it is
    to_yes_is_fault: |
      no | no, plain as day
      yes | yeah, can't find it
      yes | yes, it's covered up
      none | no darling, I'm booked
  - type: yes_no
    yes_is_ok: |
      Does the wheelchair ramp fold out properly?
      Ramp working?
    yes_is_fault: |
      Is the wheelchair ramp jammed?
      Ramp stuck?
    described: |
      ok | glides out with one hand
      ok | out and back, no bother
      ok | opens flat to the kerb
      ok | Oiled the hinge and it's sweet now.
      ok+ | unfolds fine, one of the chair straps is frayed
      fault | won't budge
      fault | gets halfway and sticks
      fault | hinge has rusted solid
      fault | only with a crowbar
      fault+ | seized up, and the step's cracked
      none | haven't had it out since Easter
      none | can't try it, I'm against a wall
      none | swivel seat works
    to_yes_is_ok: |
      yes | yeah, easy peasy
      yes | yes is opening nice
      no | no, catch is stuck
      none | I imagine so
    to_yes_is_fault: |
      no | no, came right out
      no+ | it's not, but lifting it is killing my back
      yes | yep, solid
      none | no, it won't move at all
  - type: number
    name: odometer reading
    unit: miles
    said: |
      value | she's on [184320]
      value | [ninety two thousand] exactly
      value | clock says [210455]
      value | [8400], only had her since spring
      value | {156200}, sorry, [156020]
      value | it is showing [77310] sir
      value+ | [243100] and the clutch is on its way out
      value | started on {130400}, now [130562]
      value | I've got [66875] here
      value | mileage is, er, [301200]
      value | just ticked onto [100000]
      none | trip meter's on {212}
      none | service due at {190000}
      none | well past {200000}
      none | did {140} last night
      none | MOT certificate says {171000}
  - type: number
    name: starting fare on the meter
    unit: pounds
    said: |
      value | comes up [3.80]
      value | [four] quid
      value | flag drop's showing [3.20]
      value | [five], it's on night rate
      value | meter start with [three] pound
      value | {3.40}, no, [3.60]
      value+ | [4.20] but the buttons keep sticking
      value | card says {3.80} and the meter's on [3.80]
      value | pressed hire and got [2.90]
      value | I'm looking at [4.40]
      value | [3.50] on the mirror display
      none | ought to be {3.80}
      none | last job was {eighteen}
      none | going up to {4.50} in April
      none | that's tariff {two}
      none | Imran's cab starts at {four}
  - type: number
    name: working seat belts
    said: |
      value | all [six]
      value | [five], tugged each of them
      value | I count [seven] that lock
      value | [four] belt is working
      value | {five}, plus mine, so [six]
      value | got [eight] good ones
      value+ | [5], and a headrest's snapped off
      value | {six}, I mean [seven]
      value | that's [five] clicking in
      value | licensed for {four}, and [four] work
      value | [7] in total pal
      none | should have {six}
      none | tried {two} so far
      none | garage told me {five}
      none | at least {four}
      none | I've a pickup at {nine}
  - type: choice
    name: interior cleanliness
    choices: clean, acceptable, dirty
    said: |
      clean | just valeted, it's gleaming
      clean | you could eat off the seats
      clean | spick and span
      clean | was dirty, I've scrubbed it spotless
      acceptable | passable, bit of dust
      acceptable | not showroom but it'll do
      acceptable+ | good enough, there's a smell of fumes in the back though
      dirty | kebab all over the floor
      dirty | it's a pigsty
      dirty | mud and cans everywhere
      none | I wouldn't say dirty
      none | day driver says he hoovered
