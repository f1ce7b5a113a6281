title: Foundry melt shop
steps:
  - type: yes_no
    yes_is_ok: |
      Is the scrap charge dry?
      Charge material free of moisture?
    yes_is_fault: |
      Is the scrap charge wet?
      Any moisture in the charge?
    described: |
      ok | dug right into the pile, dry throughout
      ok | Dusty if anything.
      ok | came in damp but it's been through the preheater and it's bone dry
      ok | no water no ice
      fault | it's been stood out in the rain, dripping
      fault | water's running out the skip
      fault | There's snow on it still.
      fault | top's okay, underneath is soggy
      none | yard man swears it was under cover
      none | surface looks dry, not turned it over
      none | it's mostly returns and pig
      ok+ | dry enough, but I've found a sealed canister in it
      none+ | roof's letting in over the moulding line
    to_yes_is_ok: |
      yes | ar, it is
      no | No, damp to the touch.
      clash | yes it's wringing wet
      none | hasn't rained so it'll be fine
    to_yes_is_fault: |
      no | not a bit
      yes | the borings are
      none | last load was
      no+ | no, though the magnet's cable is frayed
  - type: yes_no
    yes_is_ok: |
      Is the furnace lining free of cracks?
      Refractory sound?
    yes_is_fault: |
      Are there cracks in the furnace lining?
      Check the refractory for cracks. Any found?
    described: |
      ok | smooth glaze all the way down
      ok | Walls and floor both solid.
      ok | relined at the weekend and it's sintered beautifully
      ok | had a good look with it empty, can't find one
      fault | one running right round at the slag line
      fault | could get a hacksaw blade in that
      fault | It's opened up below the spout.
      fault | looks like crazy paving
      none | she's full of metal, can't see
      none | done a hundred and ten heats
      none | The brickie signed it off.
      ok+ | no cracks but a coil hose is weeping
      fault+ | big split, and the earth leakage meter's creeping up
    to_yes_is_ok: |
      yes | Yes, top to bottom.
      no | 'fraid it isn't
      none | the top third is
      clash | yeah, split down one side
    to_yes_is_fault: |
      yes | two, vertical
      no | no she's sound
      none | in the ladle there are
      none | wait for it to cool down
  - type: yes_no
    yes_is_ok: |
      Does the ladle tilt lock engage?
      Ladle safety catch holding?
    yes_is_fault: |
      Does the ladle tilt lock fail to hold?
      Ladle safety catch slipping?
    described: |
      ok | drops in with a clunk and stays
      ok | Leant on the wheel, couldn't move it.
      ok | latch is catching properly
      ok | locks solid now Deepak's built the pawl up
      fault | it jumps out under any weight
      fault | catch is bent and misses the slot
      fault | You've to hold it in with your boot.
      fault | slagged up, won't go home
      none | ladle's over on the preheat, I'll go after
      none | never known it slip
      none | Which ladle, the big one?
      ok+ | lock's good, gearbox has a load of backlash that wants looking at
      none+ | my visor's so scratched I can hardly see
    to_yes_is_ok: |
      yes | does, first time
      no | only when it feels like it
      clash | yes, and then the ladle tips anyway
      none | the pourers say so
    to_yes_is_fault: |
      no | no, holds firm
      yes | Yes, it's letting go.
      none | I've not tried it
      yes | it does, swings right through
  - type: yes_no
    yes_is_ok: |
      Is the spill pit empty?
      Run-out pit clear?
    yes_is_fault: |
      Is there anything in the spill pit?
      Debris in the run-out pit?
    described: |
      ok | shone a lamp down, just bare brick
      ok | Dug out and spotless.
      ok | no slag, no rubbish, no water
      ok | all the room in the world down there
      fault | half full of slag
      fault | they've been using it as a bin
      fault | Pallet wood and drinks cans.
      fault | there's an old skull of iron taking up most of it
      none | it gets done on Saturdays
      none | plates are over it
      none | left end's clear, can't see under the furnace
      ok+ | pit's empty, the barrier round it's been flattened
      none | pause a minute, they're tapping
    to_yes_is_ok: |
      yes | completely, yes
      no | no there's all sorts in it
      clash | yeah it's piled high
      none | was at shutdown
    to_yes_is_fault: |
      no | Nowt.
      yes | a barrowload of dross, yeah
      none | not according to the sheet
      yes+ | yes, slag, and the tilt ram's dripping oil above it
  - type: number
    name: melt temperature
    unit: °C
    said: |
      value | dip came back [1480]
      value | [fourteen fifty] on the lance
      value | First dip {1420}, second [1465].
      value | we tap at {1500}, she's [1492]
      value | furnace {two}, [one thousand five hundred and ten]
      value | just dipped, [1475] degrees
      value | [1440], wants a touch more power
      value+ | [1530], the power control's sticking and overshooting
      none | card says pour at {1400}
      none | needs another {thirty}
      none | by the colour, over {1400}
      none | previous heat went at {1485}
      none | There's {two} tonne in.
      none+ | lance is knackered, keeps reading open circuit
      none | what did you get Kenny, {1470}?
  - type: number
    name: green sand moisture
    unit: "%"
    said: |
      value | [three point four] on the balance
      value | Speedy tester gives [3.1].
      value | my sample's come out [3.6] percent
      value | compactability {42}, moisture [3.3]
      value | {2.3}, sorry, other way round, [3.2]
      value | on the wet side, [four]
      value | aim is {3.5}, result is [3.45]
      value+ | [2.6], the mill's water valve is playing up
      value+ | got [3.8] and moulds are crumbling on the line
      none | clay's {eight} percent
      none | Keep it under {4}.
      none | lab girl said {3.2}
      none | {three} and a bit
      none | sample's still drying
      none | it was {3.5} at {six} o'clock
  - type: choice
    name: baghouse stack emission
    choices: clear, hazy, smoky
    said: |
      clear | nothing visible coming out
      clear | Just sky above it.
      clear | it puffed smoky on charging but it's clear now
      hazy | thin wisp, you can see through it
      hazy | slight greyish mist
      hazy | I'd go with hazy.
      smoky | belching like a steam train
      smoky+ | thick brown plume, we must have burst a bag
      none | too dark out to judge
      none | not clear, that's for sure
      none | gatehouse rang to say it's smoky
      none+ | a stay wire on the stack has snapped
