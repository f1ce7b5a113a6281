title: Fire engine change of watch
steps:
  - type: yes_no
    yes_is_ok: |
      Does the pump engage and prime?
      Pump test OK?
    yes_is_fault: |
      Any trouble engaging or priming the pump?
      Pump failing to engage or prime?
    described: |
      ok | dropped in smooth and caught prime right away
      ok | PTO in, water out, happy days
      ok | pulled a good vacuum and we're flowing, Cap
      ok | workshops had it last week and it's running sweet today
      fault | grinds and won't go into gear
      fault | primer just whirs, never lifts
      fault | Took four goes and then lost it again.
      fault | engages okay, can't get a draft
      none | we'll run it out in the yard after tea
      none | Red Watch had it working
      none | the portable pump starts
      none | chock the wheels first, probie
      ok+ | primes quick, but number two delivery valve's seized
      none+ | there's coolant on the bay floor under the cab
    to_yes_is_ok: |
      yes | affirmative, both
      no | engage yes, prime no
      none | always has
      yes | it does guv, no dramas
    to_yes_is_fault: |
      no | none whatsoever
      yes | yeah the shift keeps kicking out
      clash | no, it just won't prime
      no | negative, went like clockwork
  - type: yes_no
    yes_is_ok: |
      Are all the lockers shut and latched?
      Compartment doors secure?
    yes_is_fault: |
      Are any lockers open or unlatched?
      Any compartment doors insecure?
    described: |
      ok | tugged every shutter, all down tight
      ok | did a lap, everything's closed
      ok | All latched and the door-ajar light's off.
      ok | rear one was up, I shut it, that's all of them home
      fault | nearside middle springs back up
      fault | officer's side is bungeed closed, catch is gone
      fault | there's a strap stopping the back one closing
      fault | one's still hanging open
      none | driver's side is buttoned up
      none | my own locker's upstairs
      none | can't see round the back from here
      none | Smithy shouted they're done
      ok+ | all shut, though the ladder gantry's got a wobble I don't like
      fault+ | front shutter won't lock and its light's blown
    to_yes_is_ok: |
      yes | they are, tried each handle
      no | all except the hose locker
      none | I expect so
      no | nope, the roller's jammed halfway
    to_yes_is_fault: |
      no | no, sealed up all round
      yes | the BA one is
      none | not down this side
      yes | yes, two of them
  - type: yes_no
    yes_is_ok: |
      Do the blue lights and siren all work?
      Blues and twos OK?
    yes_is_fault: |
      Are any blue lights or the siren not working?
      Any warning devices out?
    described: |
      ok | lit up like Christmas and wailing
      ok | full set flashing, every tone sounds
      ok | neighbours hate us but it all works
      ok | bar, grille, rears and siren, all go
      fault | half the light bar's dark
      fault | Siren gives a croak and stops.
      fault | everything but the rear offside strobe
      fault | plenty of noise, no blues
      none | lights are good, not sounding the siren indoors
      none | they were going on last night's shout
      none | Tash, stand behind and tell me
      none | headlamps are fine
      ok+ | all flashing and sounding, radio's very crackly though
      none+ | bay door's sticking half open again
    to_yes_is_ok: |
      yes | every one, and the bullhorn
      no | the lights do, siren doesn't
      clash | yes, the front pair's dead
      yes | they do, sorry about your ears
    to_yes_is_fault: |
      no | no, whole lot's firing
      yes | one repeater, yeah
      none | nothing in the defect book
      no | nah we're loud and bright
  - type: yes_no
    yes_is_ok: |
      Is the thermal imaging camera on the truck?
      TIC present?
    yes_is_fault: |
      Is the thermal imaging camera missing?
      TIC gone from its cradle?
    described: |
      ok | sitting in its charger
      ok | got it in my hand
      ok | back from repair and stowed in the cab
      ok | Right where it lives, behind the officer's seat.
      fault | cradle's empty
      fault | the other crew borrowed it and never brought it back
      fault | turned the cab upside down, no sign
      fault | just the lanyard here
      none | inventory lists one
      none | gas monitor's here
      none | let me hop up and see
      none | the yellow thing?
      ok+ | it's aboard but the screen's cracked
      fault+ | not here, and we're a handheld radio down too
    to_yes_is_ok: |
      yes | yes Lieutenant, looking at it
      no | no, it's over at station five
      none | should be, nobody moves it
      yes+ | it is, won't hold a charge mind
    to_yes_is_fault: |
      no | no, found it under a tunic, it's back in its slot
      yes | seems so, I've searched everywhere
      none | it went missing once in May
      yes | yep, vanished
  - type: number
    name: breathing apparatus cylinder pressure
    unit: bar
    said: |
      value | my set's on [two ninety]
      value | full [300]
      value | set {three} reads [275]
      value | tally had {280}, gauge has [two seventy]
      value | [260] bar, so over the {240} minimum
      value+ | [285] but the low pressure whistle didn't sound
      value | cracked the valve and it went to [295]
      value | Only [210], changing it now.
      none | they're charged to {300}
      none | whistle goes at {55}
      none | lost {ten} in the leak test
      none | {two hundred} and a bit
      none | Gaz says his is {290}
      none | cylinder number {118}
      none+ | my mask's head strap is torn
  - type: number
    name: lengths of delivery hose
    said: |
      value | [eight] rolled and stowed
      value | counted [10]
      value | {four} each side so [eight] altogether
      value | we carry {twelve} normally, there's [eleven]
      value | I make that [six] lengths
      value+ | [nine], and {one} has a mashed coupling
      value | {seven}, hang about, [eight]
      value | in locker {2} we've the whole lot, [ten]
      none | they're {25} metres each
      none | {three} so far
      none | stowage sheet shows {10}
      none | {two} are hanging in the tower
      none | {eight} or {nine} at a glance
      none | chuck us {one} over
      none+ | hose reel's leaking at the swivel
  - type: choice
    name: water tank level
    choices: full, three quarters, half, quarter, empty
    said: |
      full | coming out the overflow
      full | lifted the lid, water's at the brim
      full | was half after the drill, topped right off now
      three quarters | three of the four lights lit
      three quarters | about three quarters on the tube
      half | float's dead centre
      half+ | fifty percent, and it's dripping from the drain valve
      quarter | one light out of four
      empty | drained, not a drop
      none | foam tank's full
      none | half or three quarters, it's sloshing
      none | handover said full
