title: Helicopter
steps:
  - type: yes_no
    yes_is_ok: |
      Is the chip detector clean?
      Mag plug free of metal?
    yes_is_fault: |
      Any metal on the chip detector?
      Debris on the mag plug?
    described: |
      ok | not a speck
      ok | just clean oil on it
      ok | wiped it on a white rag, nothing
      ok | Magnet's bare.
      ok+ | no particles, but its wire is chafed
      fault | couple of shiny flakes
      fault | it's grown a metal beard
      fault | there's a sliver across the gap
      fault | small small chips are there
      fault+ | swarf all over, and the mount's cracked too
      none | tech log shows it clean
      none | haven't pulled it yet
      none | we had fuzz on it in March
    to_yes_is_ok: |
      yes | affirm, spotless
      yes | yes, shiny as new
      no | no, it's got filings
      none | should be, the light never came on
    to_yes_is_fault: |
      no | negative, nothing on it
      no | no sir, clean
      yes | yeah, one tiny chip
      none | no, it's covered in shavings
  - type: yes_no
    yes_is_ok: |
      Have the blade tie-downs been removed?
      Tie-downs off?
    yes_is_fault: |
      Are any blade tie-downs still on?
      Tie-downs still attached?
    described: |
      ok | all off and stowed
      ok | they're in the baggage bay
      ok | I took every one off myself
      ok | Blades are free, main and tail.
      ok+ | off, though I've spotted a dent in the tip cap
      fault | tail one's still tied
      fault | there's a sock on the aft blade
      fault | she's still strapped down
      fault | can't get the last one off, knot's frozen
      fault | rope is still on the blade
      none | ramp guy said he'd pulled them
      none | pitot cover's off
      none | I'll walk out and look
    to_yes_is_ok: |
      yes | yep, bagged them
      yes | they have, all four
      no | not yet, too windy
      none | yes tower, standing by
    to_yes_is_fault: |
      no | no, all removed
      yes | yes, the front one
      yes+ | one is, and its strap's badly frayed
      none | can't see from the office
  - type: yes_no
    yes_is_ok: |
      Is the fuel sample free of water?
      Fuel sample clear and bright?
    yes_is_fault: |
      Is there water in the fuel sample?
      Fuel sample contaminated?
    described: |
      ok | gin clear
      ok | pure fuel top to bottom
      ok | swirled the jar, no beads, no haze
      ok | Capsule didn't change colour, so that's a pass.
      ok | only fuel, no have water
      fault | blob of water at the bottom
      fault | it's gone milky
      fault | I can see two layers
      fault | droplets rolling round the jar
      fault+ | got water in it and the cap seal's perished
      none | bowser driver says his was good
      none | anybody seen the sample jar
      none+ | drain valve won't stop dripping
    to_yes_is_ok: |
      yes | yes, lovely and bright
      yes+ | it is, but the bonding lead's broken
      no | no, there's a slug of it
      none | yesterday's was
    to_yes_is_fault: |
      yes | yeah, about a teaspoon
      no | nope, not a bead
      no | no, good sample
      none | wait, let it settle
  - type: yes_no
    yes_is_ok: |
      Is the anti-collision beacon working?
      Beacon flashing?
    yes_is_fault: |
      Is the anti-collision beacon out?
      Beacon dead?
    described: |
      ok | blinking away nicely
      ok | I can see it bouncing off the hangar door
      ok | came straight on
      ok | Avionics swapped the unit and it's flashing fine.
      ok | light is work good
      fault | switch is on and nothing
      fault | bulb's blown
      fault | flashed twice then quit
      fault | stays dark
      fault+ | not a flicker, battery seems weak as well
      none | landing light works
      none | Pete, flick the master on would you
      none | no one wrote it up, so I guess it's fine
    to_yes_is_ok: |
      yes | yeah, good and bright
      yes | yes is flashing
      no | no, it's u/s
      none | it was on the last flight
    to_yes_is_fault: |
      no | no, going fine
      yes | yep, dead as a dodo
      yes | it is, won't light
      none | no thanks, I've had a coffee
  - type: number
    name: fuel on board
    unit: kg
    said: |
      value | we've got [420]
      value | totaliser shows [three eighty]
      value | [250], just a short hop
      value | she's carrying [510] kilos
      value | landed with {140}, now at [460]
      value | {330}, correction, [350]
      value+ | [400] but the gauge keeps flickering
      value | approximately [275] on the gauge
      value | fuel is [three hundred] kilo captain
      value | I read [445] total
      value | planned {360}, got [365]
      none | we need {400} for the trip
      none | she burns {200} an hour
      none | ops told me {380}
      none | north of {300}
      none | {four} passengers today
  - type: number
    name: gearbox oil pressure
    unit: psi
    said: |
      value | holding [fifty five]
      value | needle's on [48]
      value | [62], oil's cold
      value | indicating [50] at idle
      value | I'd say [forty four]
      value | {forty}, uh, [forty-seven]
      value+ | [52], and there's a whine I haven't heard before
      value | minimum's {30}, we have [58]
      value | lower screen gives [60] psi
      value | settled at [53]
      value | it's come up to [46]
      none | caution comes on at {30}
      none | engine oil's {110}
      none | {55} on the other aircraft
      none | last crew logged {51}
      none | {50}, no, ignore that, wrong gauge
  - type: number
    name: battery voltage
    unit: V
    said: |
      value | [twenty four point six] volts
      value | showing [25.1]
      value | [23.8], it's been stood a week
      value | meter across the terminals says [24.4]
      value | a healthy [25]
      value | we are having [24.2]
      value+ | [22.9], that battery wants changing
      value | {28} on ground power, [24.5] on its own
      value | {25.4}, sorry, [24.5]
      value | more or less [twenty four]
      value | overhead panel has [24.9]
      none | it's a {24} volt system
      none | no start below {22}
      none | down {half} a volt
      none | {25}, the engineer reckons
      none | it's pulling {nine} amps
  - type: choice
    name: windscreen condition
    choices: clean, dirty, cracked
    said: |
      clean | gleaming, just polished it
      clean | not a smear on it
      clean | the cracked one's been replaced, this is spotless
      clean+ | immaculate, but the wiper's hanging off
      dirty | plastered in bugs
      dirty | salt all over it
      dirty | needs a good wash
      cracked | there's a split running from the corner
      cracked | stone's put a fracture in it
      cracked | cracked, pilot's side
      none | could be dirty or cracked, can't tell from here
      none | it was clean last night
