title: Truck walk-round
steps:
  - type: yes_no
    yes_is_ok: |
      Tyres OK?
      Tyres in good condition?
    yes_is_fault: |
      Any tyre defects?
      Tyres worn or damaged?
    described: |
      ok | plenty of tread
      ok | not bad
      ok | all six good
      ok | like new
      ok | no cuts, no bulges
      ok | fine front and back
      ok | loads of meat on them
      ok+ | good rubber, mirror's cracked
      fault | bald
      fault | one's flat
      fault | cords showing
      fault | bit soft
      fault | nail in the rear
      fault | sidewall's bulging
      fault | fine bar one
      fault | pretty much slicks
      none | fine at the front
      none | nearside's good
      none | driver reckons they're fine
      none | not checked yet
      none | horn works
      none+ | wipers are shot
    to_yes_is_ok: |
      yes | yeah no they're sweet
      no | not the inner
      no | nope, chunked
      clash | yep, bald
    to_yes_is_fault: |
      no | none at all
      yes | yeah, a gash
      no+ | no, wheel nut's missing though
      none | not on the trailer
  - type: yes_no
    yes_is_ok: |
      Horn works?
      Does the horn sound?
    yes_is_fault: |
      Horn faulty?
      Any problem with the horn?
    described: |
      ok | loud and clear
      ok | beeps fine
      ok | deafening
      ok | good blast
      ok | made me jump
      ok | working
      ok | new fuse, honks now
      ok+ | loud, seatbelt's frayed mind
      fault | not working
      fault | dead
      fault | sort of works
      fault | barely a squeak
      fault | comes and goes
      fault | silent
      fault | only if you thump it
      fault+ | nothing, dash lights gone too
      none | hasn't been tested
      none | worked Friday
      none | need the keys
      none | I assume so
      none | tyres are good
      none+ | handbrake's slack
    to_yes_is_ok: |
      yes | sure does
      no | does it hell
      yes | aye, you heard it
      none | yeah Tom, coming
    to_yes_is_fault: |
      no | no, it's loud
      yes | yep, kaput
      yes | it is, sticks on
      clash | no, doesn't sound
  - type: yes_no
    yes_is_ok: |
      Lights all working?
      Lamps OK?
    yes_is_fault: |
      Any lights out?
      Any lamps not working?
    described: |
      ok | all lit
      ok | every one's on
      ok | none blown
      ok | bright all round
      ok | bulb changed, all good
      ok | like a Christmas tree
      ok | heads, tails, indicators, the lot
      ok+ | all on, diesel's dripping
      fault | one's out
      fault | left indicator's dead
      fault | flickering
      fault | no brake lights
      fault | blown bulb
      fault | all but the marker
      fault | most of them work
      fault | dipped beam gone
      none | fronts are on
      none | can't see the rears
      none | fine last night
      none | Kev, press the pedal
      none | oil's topped up
      none+ | mudflap's torn off
    to_yes_is_ok: |
      yes | they are, mate
      no | not the fog
      no | all except one
      none | yes so far
    to_yes_is_fault: |
      no | not one
      yes | just the number plate
      yes+ | yeah two, and the step's loose
      none | none at the front
  - type: yes_no
    yes_is_ok: |
      Brakes OK?
      Brakes holding?
    yes_is_fault: |
      Brake problems?
      Anything wrong with the brakes?
    described: |
      ok | nice and sharp
      ok | firm pedal
      ok | stops dead
      ok | pulls up straight
      ok | no dramas
      ok | bite well
      ok | held on the ramp
      ok+ | solid, steering's wandering though
      fault | spongy
      fault | pedal hits the floor
      fault | pulls left
      fault | grinding
      fault | not great
      fault | creeps on the slope
      fault | needs pumping
      fault | what brakes, ha, there's nothing there
      none | haven't moved it
      none | ought to be
      none | passed in March
      none | building air first
      none | screen's clean
      none+ | exhaust is blowing
    to_yes_is_ok: |
      yes | yup, spot on
      no | no, soft
      no | only if you stand on them
      clash | yes, they don't hold
    to_yes_is_fault: |
      no | nah, sound
      yes | a few, they judder
      no | none whatsoever
      none | couldn't tell you
  - type: number
    name: air pressure
    unit: psi
    said: |
      value | [120] on the dash
      value | built up to [one fifteen]
      value | both tanks [118]
      value | roughly [a hundred and ten]
      value | {100}, no, [105]
      value | started at {60}, holding [122]
      value | only [90] driver
      value+ | [110], something's hissing
      none | under {100}
      none | cuts out at {125}
      none | truck {14}
      none | lost {ten} overnight
      none | Baz got {115}
      none | {1200} revs
      none+ | airline {two} is chafed
  - type: number
    name: tread depth
    unit: mm
    said: |
      value | [six] mil
      value | gauge gives [4.5]
      value | worst is [3]
      value | [eight], loads left
      value | limit's {1}, this is [5]
      value | I get [seven] dead
      value | [9] on axle {two}
      value+ | [4], rim's buckled
      none | at least {five}
      none | {14} when new
      none | {3} to {4} ish
      none | they're {22} inch
      none | guessing {6}, no gauge
      none | last sheet had {7}
      none | {5}, no scrap that
  - type: choice
    name: fuel level
    choices: empty, quarter, half, full
    said: |
      full | brimmed
      full | just filled her
      full | was half, full now
      half | needle's in the middle
      half | fifty percent
      half+ | half, cap's missing
      quarter | twenty five percent
      quarter | about a quarter tank
      empty | running on fumes
      empty | nothing in it
      none | not full
      none | quarter or half
