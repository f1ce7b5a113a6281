title: Cement mixer truck
steps:
  - type: yes_no
    yes_is_ok: |
      Is the chute locked for travel?
      Chute secured?
    yes_is_fault: |
      Is the chute free to swing?
      Chute unsecured?
    described: |
      ok | folded and latched
      ok | leaned on it, won't move
      ok | pin's in, strap's on
      ok | I lock already.
      ok+ | locked off, ladder rung's cracked though
      fault | swinging in the breeze
      fault | latch won't catch
      fault | lock pin's gone
      fault | stays put until you go round a corner
      fault+ | it's loose and the mudflap's torn off
      none | labourer said he'd latched it
      none | I'll go round the back
      none | water hose is stowed
    to_yes_is_ok: |
      yes | yep, pinned tight
      yes | yes, did it myself
      no | no, it's flopping about
      none | yeah pal, five minutes
    to_yes_is_fault: |
      no | no, it's clamped
      yes | yeah, brake's off it
      yes | it is, side to side
      none | can't see it in the mirror
  - type: yes_no
    yes_is_ok: |
      Is the drum free of hardened concrete?
      Drum clean inside?
    yes_is_fault: |
      Any hardened concrete in the drum?
      Build-up in the drum?
    described: |
      ok | fins are shiny
      ok | bare steel all the way down
      ok | no lumps, no crust
      ok | Got chipped out Saturday and it's still spotless.
      ok+ | clean inside, but a fin's come unwelded
      fault | big collar behind the blades
      fault | half a ton set in the nose
      fault | crusted right up
      fault | old concrete is stick inside
      fault+ | thick with it, and the hatch bolts are rusted
      none | mouth's clean, can't see deeper
      none | plant says it's okay
      none+ | drum roller's got a flat spot
    to_yes_is_ok: |
      yes | yes, washed right out
      yes | sure is, gleaming
      no | no, there's chunks
      none | ought to be
    to_yes_is_fault: |
      no | nah, none
      yes | yeah, a fair bit
      yes | yes, on the fins
      none | no, it's caked
  - type: yes_no
    yes_is_ok: |
      Is the drum gearbox running quietly?
      Drum drive quiet?
    yes_is_fault: |
      Any unusual noise from the drum gearbox?
      Drum drive noisy?
    described: |
      ok | purring
      ok | just the usual hum
      ok | smooth both directions
      ok | Can barely hear it.
      ok+ | sounds sweet, there's oil down the casing though
      fault | clunks every turn
      fault | like a bag of spanners
      fault | grinding on discharge
      fault | it make strange noise
      fault+ | whining badly, and the control cable's stiff
      none | can't hear over the pump
      none | drum's not turning yet
      none | it growled last winter
    to_yes_is_ok: |
      yes | yeah, quiet as a mouse
      yes+ | it is, but the cab mount's knocking
      no | no, it's screeching
      none | Tony says it is
    to_yes_is_fault: |
      no | no, sounds normal
      no | nothing odd
      yes | yes, a ticking
      none | let me take my ear defenders off
  - type: yes_no
    yes_is_ok: |
      Are all the wheel nuts tight?
      Wheel nut pointers lined up?
    yes_is_fault: |
      Any wheel nuts loose?
      Any wheel nut pointers moved?
    described: |
      ok | arrows all nose to nose
      ok | torqued every one
      ok | none have shifted
      ok | Both sides done, all tight.
      ok+ | nuts are good, there's a brick between the duals
      fault | one's finger tight
      fault | pointer's swung on the second axle
      fault | two have backed off
      fault | one nut is turning by hand
      fault | all good bar one on the steer
      none | nearside's fine, offside to do
      none | tyre fitter did them Tuesday
      none | too muddy to see them
    to_yes_is_ok: |
      yes | yep, every wheel
      yes | yes, wrench clicked on all
      no | no, one's slack
      none | they were this time yesterday
    to_yes_is_fault: |
      no | nope, all snug
      yes | yeah, rear left
      yes+ | one is, and the hub's hot
      none | no, not there, back it up!
  - type: number
    name: slump
    unit: mm
    said: |
      value | cone gave [120]
      value | slumping at [ninety]
      value | [150], they added water
      value | I measured [100] on the board
      value | {eighty}, no, [eighty-five]
      value | slump is coming [110]
      value+ | [70], I'm worried it's going off
      value | ticket says {100}, tested [115]
      value | roughly [130] on the rule
      value | this load's a [95]
      value | we got [140]
      none | they ordered {120}
      none | batcher reckons {100}
      none | it's {twenty} mil stone
      none | {160} at most
      none | previous load was {90}
  - type: number
    name: drum rotation speed
    unit: rpm
    said: |
      value | turning at [twelve]
      value | [two], just agitating
      value | I counted [14] in the minute
      value | remote shows [6]
      value | {ten}, make it [eleven]
      value | is turn [eight] per minute
      value+ | [9] but it's jerking
      value | up from {three} to [15]
      value | about [four]
      value | she's doing [13] revs
      value | a lazy [three]
      none | mixing speed should be {fourteen}
      none | give it {seventy} turns
      none | engine's on {1200}
      none | tops out at {16}
      none | I've {six} cube on
  - type: number
    name: water in the tank
    unit: litres
    said: |
      value | sight tube shows [400]
      value | [six hundred], filled at the plant
      value | there's [250] in it
      value | down to [eighty]
      value | {300}, sorry, [350]
      value | tank have [500] litre
      value+ | [200] and the tap's dripping
      value | left with {600}, got [420] now
      value | call it [150]
      value | level's on the [450] mark
      value | I read [320]
      none | it holds {650}
      none | put {thirty} in the mix
      none | a couple {hundred}
      none | less than {100}
      none | {500} according to the night man
  - type: choice
    name: drum direction
    choices: charging, stopped, discharging
    said: |
      charging | pulling the mix in
      charging | winding it inwards
      charging | it's on charge
      stopped | not turning
      stopped | standing still
      stopped | was discharging, it's stationary now
      stopped+ | at a standstill, and the lever's snapped
      discharging | concrete's coming down the chute
      discharging | screwing it out
      discharging | we're pouring
      none | well it isn't stopped
      none | I'll discharge when they're ready
