title: Battery room
steps:
  - type: yes_no
    yes_is_ok: |
      Are the terminals free of corrosion?
      Terminals clean?
    yes_is_fault: |
      Any corrosion on the terminals?
      Terminals furred up?
    described: |
      ok | bright and greased
      ok | no crust on any post
      ok | Did both strings, all shiny.
      ok | scrubbed them last week and it hasn't come back
      ok+ | posts are clean, the rack's rusting at the foot though
      fault | green fuzz on the positives
      fault | end one's like a cauliflower
      fault | white powder is there on the links
      fault | Bolt's half eaten.
      none | upper tier's clean, lower not looked at
      none | shrouds are on so I can't see
      none | contractor noted some last visit
      none+ | stinks of rotten eggs in here
    to_yes_is_ok: |
      yes | yes, spick and span
      yes | yeah, bare lead
      no | no, few are crusty
      none | yep, covered in verdigris
    to_yes_is_fault: |
      no | no, haven't seen any
      yes | yeah, a spot
      yes | yes, on the takeoff
      none | do the lugs count
  - type: yes_no
    yes_is_ok: |
      Is the extract fan running?
      Ventilation on?
    yes_is_fault: |
      Has the extract fan stopped?
      Ventilation off?
    described: |
      ok | I can see it spinning
      ok | streamers are flying
      ok | Pulling hard at the grille.
      ok | fan is turn, air go out
      ok+ | it's on, but the hydrogen sensor's unplugged
      fault | stationary
      fault | hums but won't turn
      fault | been turned off at the wall
      fault | it was going when I came in and it's just quit
      none | it's on a timer I believe
      none | aircon's running
      none | facilities say it's on
    to_yes_is_ok: |
      yes | yep, going strong
      yes | it is, hear it?
      no | no, breaker's out
      none | yes Femi, nearly done
    to_yes_is_fault: |
      no | no, whizzing round
      no | nope, good draught
      yes | yes, not a murmur
      none | it's on the roof, no idea
  - type: yes_no
    yes_is_ok: |
      Are all the cell cases sound?
      Cases free of cracks and swelling?
    yes_is_fault: |
      Any cracked or swollen cells?
      Cell cases damaged?
    described: |
      ok | all square and straight
      ok | no bulges, no splits
      ok | Every jar's perfect.
      ok | fat one's been taken out, the rest are all good
      fault | one's puffed up like a pillow
      fault | hairline down the side
      fault | lid's lifting on the corner block
      fault | battery is become fat
      fault+ | one's split, and we've no spill kit
      ok+ | cases are fine, a link cover's missing
      none | fronts look alright, backs are hidden
      none | they're new so I'd assume so
    to_yes_is_ok: |
      yes | yeah, not a mark
      yes | yes, all of them
      no | no, one's bowed
      none | last report said so
    to_yes_is_fault: |
      no | no, flat sided
      yes | yes, bottom row
      yes | yeah, a pair of them
      none | let me slide the tray out
  - type: yes_no
    yes_is_ok: |
      Are the face shield and gloves in the cabinet?
      Acid PPE present?
    yes_is_fault: |
      Is the face shield or are the gloves missing?
      Any acid PPE missing?
    described: |
      ok | both hanging up
      ok | visor, gauntlets, the works
      ok | Everything's in its place.
      ok | new set still in the wrapper
      fault | only a left glove
      fault | visor's gone walkabout
      fault | we're out of gloves
      fault | nothing but a coat hanger
      ok+ | it's all there, the door's panic bar sticks though
      none | visor's here, still hunting through for gloves
      none | cabinet's locked and I've no key
      none | they were there in October
    to_yes_is_ok: |
      yes | yep, on the shelf
      yes | they are, both
      no | no, it's bare
      none | ought to be
    to_yes_is_fault: |
      no | no, full kit
      no | nothing is, no
      yes | yeah, the shield
      none | no Ian, I've got mine
  - type: number
    name: float voltage
    unit: V
    said: |
      value | across the string I get [fifty four point five]
      value | charger face says [54.2]
      value | [52], it's recovering from the test
      value | multimeter is show [53.9]
      value | floating at [fifty four]
      value | {45}, sorry, [54]
      value | about [53.5] volts
      value+ | [56] and the charger's buzzing loudly
      value | nominal {48}, measured [54.4]
      value | Steady on [54.1].
      value | [54.3] at the fuses
      none | it's configured for {54.5}
      none | disconnects at {42}
      none | string B had {54}
      none | NOC told me {53}
      none | there's {24} cells
  - type: number
    name: pilot cell specific gravity
    said: |
      value | float's at [1.24]
      value | [1.21], just been watered
      value | refractometer shows [1.25]
      value | gravity is coming [1.22]
      value | I read [1.235]
      value | looks like about [1.23]
      value | {1.2}, no, [1.26]
      value+ | [1.18], that cell's dying if you ask me
      value | last quarter {1.25}, today [1.24]
      value | Drew some up, [1.215].
      value | it's [one point two four]
      none | fully charged would be {1.25}
      none | pilot's cell {twelve}
      none | record card has {1.24}
      none | above {1.2}
      none+ | bulb's perished on the hydrometer, need a new {one}
  - type: number
    name: room temperature
    unit: °C
    said: |
      value | thermometer by the light switch says [twenty one]
      value | [25], door's been propped
      value | bang on [twenty]
      value | room have [23] degree
      value | my meter makes it [22.5]
      value | it's [nineteen] or so on the wall display
      value | {18} first thing, [22] now
      value+ | [31], the aircon's died
      value | {twenty}, [twenty-four]
      value | Chilly, [16].
      value | [21] between the racks
      none | stat's turned to {twenty}
      none | UPS room is {26}
      none | hit {30} in July
      none | {25} max
      none | I've got {ten} more rooms to do
  - type: choice
    name: electrolyte level
    choices: overfilled, normal, low
    said: |
      overfilled | way above max
      overfilled | nearly coming out the vents
      overfilled | too much water is put
      normal | between the marks
      normal | just where you want it
      normal | they were low, topped up, all correct now
      low | plates are showing
      low | under the min line
      low+ | needs topping up and we're out of distilled
      none | not overfilled
      none | jars are opaque, can't tell
      none | Phil says they're low
