title: Dental steriliser
steps:
  - type: yes_no
    yes_is_ok: |
      Did the helix test pass?
      Steam penetration test OK?
    yes_is_fault: |
      Did the helix test fail?
      Any problem with the steam penetration test?
    described: |
      ok | strip's gone dark all the way along
      ok | full even colour change
      ok | Flying colours.
      ok | failed yesterday, today's is perfect
      fault | still yellow at the tip
      fault | came out patchy
      fault | indicator hasn't changed one bit
      fault | nearly all turned, just the last bar didn't
      ok+ | textbook strip, but the machine was groaning all through the vacuum
      none | it's got six minutes to run
      none | Hannah did it and says it's fine
      none | never known it to fail
      none | protein test was negative
      none | where do we keep the strips
    to_yes_is_ok: |
      yes | it did, I'm sticking it in the book
      no | sadly not, pale in the middle
      none | yesterday's did
      clash | yes it failed
    to_yes_is_fault: |
      no | no, sailed through
      yes | yeah twice
      none | not run it yet
      yes+ | it did, and Dr Shah's already used a load from it
  - type: yes_no
    yes_is_ok: |
      Is the door gasket undamaged?
      Door seal in good shape?
    yes_is_fault: |
      Is the door gasket damaged?
      Any nicks or splits in the door seal?
    described: |
      ok | ran my finger right round, smooth
      ok | soft and springy, no cuts
      ok | not a mark on the rubber
      ok | The torn one's in the bin, this is brand new and perfect.
      fault | little tear at about five o'clock
      fault | gone hard and crazed
      fault | there's a chunk out of it
      fault | a tray's caught it and sliced the lip
      none | too hot to touch yet
      none | top half seems fine
      none | gets replaced every six months
      none | door's locked mid cycle
      none+ | the handle's really wobbly, can we get the engineer
      fault+ | it's split, and the worktop's gone rotten underneath
    to_yes_is_ok: |
      yes | yes, good as new
      no | no it's perishing
      none | engineer said it was
      yes | it is, wiped and inspected
    to_yes_is_fault: |
      no | doesn't have a scratch, no
      yes | slightly, near the hinge
      clash | nope, only ripped
      no | it isn't, I took it out to look
  - type: yes_no
    yes_is_ok: |
      Are the pouches coming out dry?
      Load dry?
    yes_is_fault: |
      Are the pouches coming out wet?
      Any damp packs?
    described: |
      ok | crisp as anything
      ok | paper's crackly, no droplets, all trays
      ok | Not a hint of moisture.
      ok | since we stopped overloading they're spot on, this lot too
      fault | soggy on the bottom tray
      fault | I can see beads of water inside
      fault | they're fine after an hour on the radiator
      fault | you could wring them out
      none | top one's dry, not pulled the others
      none | my gloves are wet so I can't tell
      none | still on the drying stage
      none | Friday's were sopping
      ok+ | all dry, there's rust spots on the forceps though
      none | the other autoclave does them lovely
    to_yes_is_ok: |
      yes | they are, toasty
      no | not the cassettes
      none | usually
      clash | yep, wet through
    to_yes_is_fault: |
      no | no not at all, every one's dry
      yes | a few are
      none | yes, send the next patient in
      no | not any more
  - type: yes_no
    yes_is_ok: |
      Has the reservoir been refilled with fresh water today?
      Water changed?
    yes_is_fault: |
      Is the reservoir still waiting for fresh water?
      Water change outstanding?
    described: |
      ok | drained and filled it myself at eight
      ok | just poured a new bottle of distilled in
      ok | first job I did this morning
      ok | Fresh RO, right to the mark.
      fault | that's yesterday's sitting in there
      fault | oops, forgot
      fault | we've no distilled so it hasn't been done
      fault | tank's dry, nobody's filled it
      none | Mia's initials are on the chart
      none | someone will have done it
      none | I changed the ultrasonic bath
      none | is tap water alright
      ok+ | did it ten minutes ago, the drain hose has a split in it
      none+ | this socket's looking scorched
    to_yes_is_ok: |
      yes | it has, by me
      no | not yet, no
      none | I assume Jo did
      yes | yeah before the first cycle
    to_yes_is_fault: |
      no | no that's done
      yes | it is, sorry, been manic
      clash | no, it's still the old water
      none | how would I tell
  - type: number
    name: sterilising temperature
    unit: °C
    said: |
      value | holding at [134.6]
      value | [one thirty five] on the display
      value | needs {134}, it's doing [135.2]
      value | cycle {2281}, [136] degrees
      value | plateau's at [a hundred and thirty four]
      value+ | [134] but steam's puffing out round the door
      value | {153}, ha, no, [135]
      value | Only reached [131].
      none | it's the {134} programme
      none | pressure's {2.1} bar
      none | past {ninety} and still heating
      none | last week's printout says {135}
      none | {134} to {137} is the band
      none | serial ends {4471}
      none+ | it keeps throwing error {12}
  - type: number
    name: feed water conductivity
    unit: µS/cm
    said: |
      value | pen reads [four]
      value | [11] microsiemens
      value | old filter gave {30}, new filter gives [2]
      value | lovely and pure, [one point five]
      value | that's [nine], max being {fifteen}
      value | meter's steadied at [7]
      value+ | [22], and there's slime growing in the tank
      value | I'd say [six], yeah
      none | bottle claims under {five}
      none | tap water here's {400}
      none | put {two} litres in
      none | single figures, {eight} or {nine}
      none | it warns you at {15}
      none | rep got {3} when he came
      none | {twelve}, actually forget it, wrong jug
  - type: choice
    name: chamber condition
    choices: clean, stained, scaled
    said: |
      clean | shiny steel front to back
      clean | can see my face in it
      clean | not stained, not scaled, clean
      stained | brown discolouration on the floor, smooth though
      stained | tea coloured marks that won't wipe off
      stained | Somewhat stained at the rear.
      scaled | white chalky crust
      scaled | furred up like an old kettle
      scaled+ | limescale all over and the tray rail's snapped
      none | stained or scaled, can't tell which
      none | there's a load in it
      none | it was clean on Monday
