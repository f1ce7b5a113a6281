title: Tanker trailer
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the manlids shut?
      Top hatches closed?
    yes_is_fault: |
      Are any manlids open?
      Any top hatch left open?
    described: |
      ok | all down and clamped
      ok | I closed each one myself
      ok | battened down front to back
      ok | every cover is close
      ok+ | Shut tight. Walkway rail's loose, though.
      fault | back one's standing up
      fault | number two's ajar
      fault | middle lid won't go down
      fault | all shut except the front
      fault+ | one's open and its gasket's perished
      none | loader told me they're shut
      none | can't see without the gantry
      none | bottom valves are closed
    to_yes_is_ok: |
      yes | yes, dogged down
      yes | yep, all five
      no | no, one's up
      none | yes gatehouse, on my way
    to_yes_is_fault: |
      no | no, all sealed
      yes | yeah, the rear
      yes | two are
      none | shouldn't think so
  - type: yes_no
    yes_is_ok: |
      Are the outlet valves free of drips?
      Outlets dry?
    yes_is_fault: |
      Any drips from the outlet valves?
      Outlets leaking?
    described: |
      ok | caps off, all dry
      ok | nothing in the tray
      ok | not even damp
      ok | New seal's holding, no drips anywhere.
      ok+ | dry, but a cap chain's broken
      fault | pot three's weeping
      fault | a drop every few seconds
      fault | wet round the flange
      fault | small leakage from last valve
      fault+ | it's dribbling and the handle's bent
      none | first couple are dry, carrying on
      none | it dripped on Monday's run
      none+ | I can hear an airbag hissing
    to_yes_is_ok: |
      yes | yeah, dry as a chip
      yes | they are, all of them
      no | no, one's seeping
      none | yeah it's running out
    to_yes_is_fault: |
      no | no, tight as anything
      yes | yes, at the end one
      yes | just a slow one
      none | cabinet's locked, hang on
  - type: yes_no
    yes_is_ok: |
      Are the hazard placards displayed?
      Placards on?
    yes_is_fault: |
      Are any hazard placards missing?
      Any placard holders empty?
    described: |
      ok | both sides and the rear
      ok | all up and readable
      ok | just slid them all in
      ok | full set showing
      ok+ | they're all on, marker light's smashed
      fault | back one's blown off
      fault | nothing on the offside
      fault | they're still in the cab
      fault | one board is not there
      fault | Two out of three, rear's gone.
      none | this side's got one, not been round
      none | do I need them when it's purged
      none | yard normally sorts that
    to_yes_is_ok: |
      yes | yep, all round
      yes+ | yes, but my ADR card's expired
      no | no, one's missing
      none | they were when I left
    to_yes_is_fault: |
      no | no, all in place
      no | none missing driver
      yes | yeah, nearside
      none | no, the rear's fallen off
  - type: yes_no
    yes_is_ok: |
      Does the emergency shut-off close the foot valves?
      Emergency shut-off working?
    yes_is_fault: |
      Do the foot valves stay open after the emergency shut-off?
      Emergency shut-off failed?
    described: |
      ok | all slammed shut
      ok | flow stopped at once
      ok | air dumped and every indicator dropped
      ok | Hit it, they closed, lovely.
      ok+ | closes them fine, earth lead's frayed mind
      fault | product kept flowing
      fault | one stayed open
      fault | button's seized
      fault | i press but valve no close
      fault+ | does nothing, and the air line's chafed
      none | no air on, can't try it
      none | certificate says it passed
      none | where is it on this trailer
    to_yes_is_ok: |
      yes | yes, with a bang
      yes | it does, all pots
      no | no, still running
      none | I'd assume it does
    to_yes_is_fault: |
      no | no, they shut
      yes | yeah, number four
      yes | they do, all of them
      none | not tested it today
  - type: number
    name: product temperature
    unit: °C
    said: |
      value | barrel gauge says [fifteen]
      value | dipped it at [12.5]
      value | [22], been sat in the sun
      value | product is [18] degree
      value | {thirteen}, no, [fourteen]
      value | loaded at {20}, it's [17] now
      value+ | [19] but the dial's glass is broken
      value | about [nine]
      value | my probe's giving [16.2]
      value | she's at [eleven]
      value | I get [21] on the sample
      none | paperwork has {15}
      none | mustn't exceed {30}
      none | air's {eight} out here
      none | cooled by {two}
      none | there's {36000} litres on
  - type: number
    name: brake air pressure
    unit: bar
    said: |
      value | built up to [eight]
      value | [8.5] on the test point
      value | [six], been parked all weekend
      value | needle sits at [7.8]
      value | {seven}, sorry, [seven and a half]
      value | air is [nine] bar
      value+ | [7] but the red line's leaking
      value | was {five}, got [8.2] now
      value | call it [eight] even
      value | trailer gauge reads [6.9]
      value | I've [8.1] showing
      none | buzzer stops at {5.5}
      none | tyres are {nine}
      none | fitter saw {8}
      none | above {six}
      none | it loses {one} an hour
  - type: number
    name: delivery hoses carried
    said: |
      value | [three] in the tubes
      value | I've got [four]
      value | [two], it's a short drop
      value | carrying [five] today
      value | {three}, no, there's another, [four]
      value | we is have [three] hose
      value+ | [4], and the long hose is badly scuffed
      value | list says {four}, I count [three]
      value | just [one]
      value | [six] all in
      value | there's [2] on the rack
      none | standard kit's {four}
      none | they're {three} inch
      none | {two} drops this afternoon
      none | Stu said {five}
      none | {three} or {four}
  - type: choice
    name: tank status
    choices: empty, part loaded, full
    said: |
      empty | drained dry
      empty | nothing in any pot
      empty | came in full, tipped the lot
      part loaded | two pots in, three without
      part loaded | about half a load
      part loaded+ | some left on, and the landing leg's bent
      full | loaded to the limit
      full | every compartment's brimmed
      full | maxed out
      full | she's full, just off the rack
      none | docket says empty
      none | not full, that's all I know
