title: Loading bay round
steps:
  - type: yes_no
    yes_is_ok: |
      Roller door OK?
      Shutter runs freely?
    yes_is_fault: |
      Roller door faulty?
      Shutter jamming?
    described: |
      ok | up and down fine
      ok | runs smooth
      ok | full travel
      ok | no bother
      ok | glides
      ok | mended, works
      ok | alright actually
      ok+ | works, bollard's flattened
      fault | stuck halfway
      fault | off its track
      fault | catches
      fault | won't come down
      fault | buggered
      fault | goes up crooked
      fault | works after a kick
      fault+ | jammed, and the heater's dead
      none | goes up, not tried down
      none | truck's in the way
      none | okay this morning
      none | leveller's fine
      none | need the fob
      none+ | dock seal's ripped
    to_yes_is_ok: |
      yes | yeah, all good
      no | no, binding
      no | not since it got hit
      clash | yes, won't open
    to_yes_is_fault: |
      no | no, fine
      yes | yep, motor just hums
      no | it's not, no
      none | which bay
  - type: yes_no
    yes_is_ok: |
      Exit clear?
      Fire exit unobstructed?
    yes_is_fault: |
      Exit blocked?
      Anything in front of the fire exit?
    described: |
      ok | clear both sides
      ok | nothing there
      ok | straight run out
      ok | free access
      ok | shifted them, clear
      ok | totally open
      ok | no obstructions
      ok+ | clear, sign's not lit
      fault | pallets across it
      fault | cage in front
      fault | partly blocked
      fault | can just squeeze by
      fault | bins outside it
      fault | stacked to the roof
      fault | one trolley there
      fault | clear once they move the stock
      none | inside's clear
      none | heading over
      none | supervisor says clear
      none | blocked last Friday
      none | ramp's clear
      none+ | racking's bent
    to_yes_is_ok: |
      yes | it is, boss
      no | nope, boxes
      yes+ | yes, push bar's stiff though
      none | usually is
    to_yes_is_fault: |
      no | no, nothing near
      yes | half, yeah
      yes | yes, again
      clash | no, just pallets across it
  - type: yes_no
    yes_is_ok: |
      Chocks in?
      Trailer wheels chocked?
    yes_is_fault: |
      Chocks missing?
      Trailer standing unchocked?
    described: |
      ok | both wheels done
      ok | kicked in tight
      ok | chocked
      ok | in position
      ok | wedged properly
      ok | put them in myself
      ok | under the wheels
      ok+ | chocked, trailer floor's rotten
      fault | none in
      fault | lying by the wall
      fault | driver never bothered
      fault | one's out
      fault | nowhere to be found
      fault | not chocked
      fault | a foot off the tyre
      fault | still on the hook
      none | driver says he did
      none | can't see underneath
      none | nearside's in
      none | rule is they must be
      none | curtains are shut
      none+ | landing leg's bent
    to_yes_is_ok: |
      yes | yep, both
      no | not yet
      no | no, forgot them
      none | I'll go look
    to_yes_is_fault: |
      no | no, they're in
      yes | yeah, no sign
      no | neither one
      none | beats me
  - type: yes_no
    yes_is_ok: |
      Extinguisher gauge in the green?
      Extinguisher charged?
    yes_is_fault: |
      Extinguisher gauge out of the green?
      Extinguisher lost pressure?
    described: |
      ok | needle's in green
      ok | fully charged
      ok | mid green
      ok | pressure's good
      ok | straight up, green
      ok | swapped, reads full
      ok | well in the green
      ok+ | charged, hose is cracked
      fault | in the red
      fault | on zero
      fault | discharged
      fault | just under green
      fault | been set off
      fault | flat
      fault | says recharge
      fault+ | empty, bracket's loose too
      none | dial's fogged
      none | it's on the wall
      none | green last month
      none | feels heavy enough
      none | bay light's green
      none+ | call point's smashed
    to_yes_is_ok: |
      yes | yes, centre
      no | no, dropped
      yes | just about, yes
      clash | yep, red
    to_yes_is_fault: |
      no | no, it's green
      yes | yes, way low
      yes | slightly, yeah
      none | need my specs
  - type: number
    name: trailer temperature
    unit: °C
    said: |
      value | [three] degrees
      value | probe's at [4.1]
      value | [minus eighteen] inside
      value | set {2}, showing [3]
      value | [five], bay {seven}
      value | {6} on arrival, [4] now
      value | I read [2.5]
      value+ | [eight], fridge keeps stalling
      none | under {five}
      none | driver says {3}
      none | {26} pallets
      none | paperwork has {2}
      none | {twelve} outside
      none | gone up {two}
      none+ | door {3} won't seal
  - type: number
    name: pallets waiting on the dock
    said: |
      value | [fourteen] here
      value | counted [22]
      value | only [two] left
      value | {six} and {four}, [ten]
      value | [18], note says {20}
      value | {nine}, wait, [eleven]
      value | [zero], all gone
      value+ | [seven], {one} is toppling
      none | {thirty} due
      none | {twenty} plus
      none | system shows {16}
      none | {eight} so far, still counting
      none | lorry's at {three}
      none | {ten} or {twelve}
      none | had {40} yesterday
  - type: choice
    name: dock floor
    choices: dry, damp, wet
    said: |
      dry | not a spot of water
      dry | dried off
      dry | was wet, dry now
      damp | bit moist
      damp | slightly clammy
      damp+ | damp, edge plate's loose
      wet | soaking
      wet | puddles everywhere
      wet | awash
      none | not dry
      none | it's wet outside
      none | rain's forecast
