title: Welding bay
steps:
  - type: yes_no
    yes_is_ok: |
      Is the fume extraction arm drawing properly?
      Extraction pulling?
    yes_is_fault: |
      Is the fume extraction weak or dead?
      Poor suction at the hood?
    described: |
      ok | nearly had the glove off my hand
      ok | Smoke goes straight up it.
      ok | holds a sheet of paper no problem
      ok | way better since the filter change, really pulling
      fault | wouldn't suck the skin off a rice pudding
      fault | fume's just drifting past
      fault | Fan won't start.
      fault | only if the other bays are all shut off does it do anything
      none | it passed its LEV test in April
      none | bay two's is strong
      none | where do you switch it on
      ok+ | draws well but the arm won't stay up
      fault+ | barely anything, and I've had a cough all week
    to_yes_is_ok: |
      yes | too right it is
      no | not so you'd notice
      clash | yeah there's no suction
      none | Jacko reckons it is
    to_yes_is_fault: |
      no | no it's hoovering it up
      yes | weak, yes
      none | haven't struck an arc yet
      clash | no, it just doesn't pull anything
  - type: yes_no
    yes_is_ok: |
      Are the gas cylinders chained upright?
      Bottles secured?
    yes_is_fault: |
      Are any gas cylinders unrestrained?
      Loose bottles?
    described: |
      ok | all in the rack with the chain across
      ok | Strapped to the trolley, tight.
      ok | fulls and empties both tied back
      ok | none of them can fall
      fault | argon's just stood in the middle of the floor
      fault | one's lying on its side
      fault | Chain's there, not hooked on.
      fault | if a bit of string counts as secured, sure
      none | mine's chained, dunno about the rest
      none | delivery guy usually does it
      none | we've got four argon and a CO2
      ok+ | they're chained, one regulator's got a smashed gauge
      none+ | there's no flashback arrestor on the oxy set
    to_yes_is_ok: |
      yes | yep every bottle
      no | upright, but not chained
      clash | Yes, two are standing loose.
      none | they're meant to be
    to_yes_is_fault: |
      yes | the spare is
      no | No, I rattled each chain.
      none | let me look behind the screen
      yes+ | yeah, the wall bracket's ripped out and the whole rack needs replacing
  - type: yes_no
    yes_is_ok: |
      Is the insulation on the welding leads sound?
      Leads OK?
    yes_is_fault: |
      Any cuts or burns on the welding leads?
      Bare copper on the cables?
    described: |
      ok | ran both through my hands, smooth all the way
      ok | Dusty but not a nick.
      ok | brand new set this week and they look it
      ok | no burns, no tape, no splits
      fault | strands poking out by the stinger
      fault | forklift's been over it and burst the sheath
      fault | More tape than cable.
      fault | melted patch on the return
      none | torch lead's good, not uncoiled the earth
      none | the tag says tested
      none | they're fifty mil cables
      ok+ | cables are fine. Earth clamp's lost its spring.
      none+ | my auto-darkening lens keeps flickering
    to_yes_is_ok: |
      yes | it is, whole length
      no | no it's cracked to bits
      clash | yes you can see the copper
      none | far as anybody's told me
    to_yes_is_fault: |
      no | none, mate
      yes | One deep cut.
      none | not on the first couple of metres
      no | no, the burnt one got binned
  - type: yes_no
    yes_is_ok: |
      Is the bay clear of combustibles?
      Nothing flammable about?
    yes_is_fault: |
      Are there combustibles in the bay?
      Anything flammable lying around?
    described: |
      ok | steel and concrete, nothing else
      ok | I've slung the cardboard out, it's clear.
      ok | no rags no tins no pallets
      ok | checked under the benches too, all bare
      fault | tin of thinners on the bench
      fault | pile of oily rags in the corner
      fault | Someone's parked a wooden crate right by the table.
      fault | all good bar the bin full of paper
      none | permit says area cleared
      none | What about my jacket, does that count?
      none | I'm going to have a tidy and then look
      ok+ | nothing that'll burn, but the extinguisher's in the red
      none+ | welding curtain's in tatters
    to_yes_is_ok: |
      yes | yes, swept it myself
      no | not with those aerosols there
      clash | yeah there's cardboard all over
      none | my half is
    to_yes_is_fault: |
      yes | a few boxes, yeah
      no | Nothing of the sort.
      none | there were this morning
      clash | nah just a jerry can of petrol
  - type: number
    name: shielding gas flow
    unit: L/min
    said: |
      value | ball's at [fifteen]
      value | [12] litres at the nozzle with the pea shooter
      value | Trigger pulled, [eighteen].
      value | someone had it on {25}, I've brought it to [14]
      value | procedure wants {16} and that's what it reads, [16]
      value | roughly [ten] a minute
      value | set {three} is flowing [13]
      value+ | [20] but the hose is hissing at the back
      none | bottle's got {150} bar left
      none | {12} to {15} is normal
      none | I turned it up by {two}
      none | Mo runs his at {18}.
      none | it's {one} mil wire
      none+ | flowmeter tube's cracked
      none | {fourteen}, no hang about, the valve's shut
  - type: number
    name: electrode oven temperature
    unit: °F
    said: |
      value | rod oven's at [250]
      value | [Two seventy five] on the door thermometer.
      value | the {7018} rods are sitting at [260]
      value | dial's on {300}, probe inside says [285]
      value | I read [three hundred] even
      value | [240], little cool, door's been open
      value | uh [255] degrees
      value+ | just [140], I think the element's failing
      value+ | It's [270], power cord's scorched though.
      none | code says {250} minimum
      none | they've been in {four} hours
      none | north of {two hundred}
      none | inspector had {265} yesterday
      none | Hot enough to warm my burrito.
      none | is it {250} or {350} for these
  - type: choice
    name: contact tip condition
    choices: good, spattered, burnt
    said: |
      good | shiny copper, nice round hole
      good | Nothing wrong with it.
      good | binned the burnt one, this is fresh
      spattered | covered in little balls
      spattered | BBs stuck all over the end
      spattered | It's spattered, not burnt.
      burnt | wire's fused back into it
      burnt | melted to a blob
      burnt+ | black and melted, the feeder keeps stalling and needs a look
      none | can't say it's good
      none | shroud won't come off
      none | they're always spattered by lunch
