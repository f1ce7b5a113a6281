title: Nursery school
steps:
  - type: yes_no
    yes_is_ok: |
      Is the garden gate locked?
      Garden gate secure?
    yes_is_fault: |
      Has the garden gate been left unlocked?
      Garden gate insecure?
    described: |
      ok | padlock's on and snapped shut
      ok | gave it a good rattle, won't budge
      ok | I've just turned the key myself
      ok | Houdini couldn't get through that
      ok | is close with the lock, very good
      ok+ | locked tight, but there's a nail sticking out of the sandpit
      fault | swinging wide open
      fault | the padlock's lying in the grass
      fault | A toddler could push that open.
      fault | gardener's forgotten to lock it again
      fault+ | not locked, and the slide's got a crack in it too
      none | Priya says she did it
      none | yes sweetheart, go and get your wellies
      none | just heading out there now
    to_yes_is_ok: |
      yes | yep, bolt and padlock
      yes | it is, key's in my pocket
      no | no, only pulled to
      none | yes it's standing open
    to_yes_is_fault: |
      no | nope, all locked up
      yes | it has, I walked straight through
      yes | yeah, somebody forgot
      none | shouldn't have been, I've not looked
  - type: yes_no
    yes_is_ok: |
      Is the changing station stocked?
      Enough nappies and wipes?
    yes_is_fault: |
      Is the changing station short of anything?
      Short of nappies or wipes?
    described: |
      ok | loads of everything
      ok | shelves are bursting
      ok | we ran out Monday but it's all full again now
      ok | diapers, wipes, gloves, got the lot
      ok | plenty to see us through
      ok+ | fully stocked. The mat's split though, we need a new one
      fault | we're out of wipes
      fault | no have the nappies
      fault | just an empty packet
      fault | size fours have all gone
      fault | got everything except wipes
      none | it was full on Friday
      none | which room do you mean
      none+ | the tap in here won't turn off
    to_yes_is_ok: |
      yes | yeah, heaps
      yes | yes I filled it at lunch
      no | no, cupboard's bare
      none | no Alfie, we don't bite
    to_yes_is_fault: |
      no | no, we've tons
      yes | yes, pull-ups
      yes | yeah wipes is finish
      none | let me open the drawer first
  - type: yes_no
    yes_is_ok: |
      Is the play area free of animal mess?
      Lawn clear of droppings?
    yes_is_fault: |
      Any animal mess in the play area?
      Droppings on the lawn?
    described: |
      ok | haven't found any
      ok | walked every inch, spotless
      ok | not a sausage
      ok | nothing but daisies out here
      ok | lovely and clean today
      fault | fox has been again
      fault | cat poo under the swing
      fault | ugh I've just trodden in some
      fault | Couple of turds by the playhouse.
      fault+ | there's dog muck, and a fence panel's come down
      none | top half's clean, still got the bottom to do
      none | too dark to tell
      none | we had some back in the summer
      none+ | I'm worried about that branch hanging over the shed
    to_yes_is_ok: |
      yes | yes, we cleared it all
      yes | it is, been right round
      no | no, there's a pile by the tree
      none | I expect so, it usually is
    to_yes_is_fault: |
      no | nah, none today
      no+ | no, but there's broken glass by the wall
      yes | yeah, a little one
      none | none according to the caretaker
  - type: yes_no
    yes_is_ok: |
      Are the finger guards fitted on every door?
      Finger guards all on?
    yes_is_fault: |
      Are any finger guards missing?
      Any door without a finger guard?
    described: |
      ok | they're all screwed on
      ok | every door's got one
      ok | counted them round, full set
      ok | Tom refitted the missing one so they're all there now
      ok | all doors is having guard
      fault | toilet door's has come off
      fault | bare hinge in the baby room
      fault | one's lying on the floor
      fault | kids have ripped one right off
      fault+ | cloakroom hasn't got one and the light's flickering in there
      none | only done downstairs, fine so far
      none | they're meant to be on all of them
      none | what do they look like?
      ok+ | all present, although the front door slams something awful
    to_yes_is_ok: |
      yes | yep, both sides of each
      yes | they are, love
      no | all bar one
      none | the last audit said yes
    to_yes_is_fault: |
      no | no, all in place
      yes | yes, by the sleep room
      yes | just the one
      none | no, the hall one's gone
  - type: number
    name: sleep room temperature
    unit: °C
    said: |
      value | the egg says [nineteen]
      value | [18] over by the cots
      value | is showing [twenty] degree
      value | [17], window's been open
      value | {sixteen}, sorry, [eighteen]
      value | call it [19.5]
      value | was {23} before nap time, it's [20] now
      value | nice and comfy, [eighteen]
      value | thermometer behind the door reads [21]
      value+ | [24] and the radiator valve's stuck, can someone come
      value | I make that [twenty two]
      none | thermostat's set to {18}
      none | {21} in the toddler room
      none | we've got {six} asleep
      none | under {twenty} anyway
      none | {19}, Chloe reckons
  - type: number
    name: children present
    said: |
      value | I count [fourteen] heads
      value | [twelve] little ones in today
      value | we are having [22] children
      value | {fifteen}, no, [sixteen], she was under the table
      value | only [nine], it's half term
      value | {20} booked and [17] here
      value | just counted, [eleven]
      value | full house, [twenty four]
      value+ | [18] and we're badly short of staff, I'm not happy about it
      value | that makes [thirteen] with Oscar
      value | um, [8] altogether
      none | we're licensed for {thirty}
      none | had {19} yesterday
      none | {ten} or {eleven}, they won't keep still
      none | {three} staff on
      none | there should be {15}
  - type: number
    name: hand basin water temperature
    unit: °C
    said: |
      value | probe's settled on [39]
      value | [forty one] after running it
      value | about [38] out of the tap
      value | it give me [forty]
      value | barely warm, [thirty two]
      value | limit's {43} and I've got [40]
      value+ | [42], the basin's coming away from the wall mind
      value | er {thirty}, [thirty-seven]
      value | I'm getting [40.5] on the digital
      value | [36], boiler's only just come on
      value | bang on [41]
      none | valve shuts off at {43}
      none | {39} is what's on last week's sheet
      none | give it {two} minutes to run
      none | probably {forty}, I haven't got the probe
      none | staff room tap was {55}
  - type: choice
    name: sandpit sand
    choices: dry, damp, waterlogged
    said: |
      dry | runs through your fingers like sugar
      dry | not a bit of moisture in it
      dry | like the Sahara
      dry+ | bone dry but the lid's broken
      damp | slightly moist
      damp | just wet enough to make a castle
      damp | was waterlogged Monday, only damp now
      waterlogged | it's a paddling pool
      waterlogged | water standing on top
      waterlogged | absolutely flooded
      none | well it isn't dry
      none | haven't had the cover off
