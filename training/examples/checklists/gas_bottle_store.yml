title: Gas bottle store
steps:
  - type: yes_no
    yes_is_ok: |
      Are all cylinders chained upright?
      Bottles secured?
    yes_is_fault: |
      Any cylinders standing loose?
      Bottles unsecured?
    described: |
      ok | all strapped in
      ok | Chain's across every bay.
      ok | none of them are going anywhere
      ok | I hooked the last one up, they're all held
      ok | every bottle is with chain
      fault | argon's free standing
      fault | one's lying on its side
      fault | Chain's on the floor.
      none | fulls are chained, not seen the empties
      none | driver normally does it
      ok+ | all chained, the roof sheet's flapping though
      none | unlocking the cage now
      none+ | one label's unreadable, no idea what's in it
    to_yes_is_ok: |
      yes | yep, nice and snug
      no | no, two aren't
      yes | they are, top and bottom
      none | yes, a few are loose
    to_yes_is_fault: |
      no | no, all racked
      yes | yeah, one by the gate
      yes | just the new delivery
      none | no Jase, use the trolley
  - type: yes_no
    yes_is_ok: |
      Are the valve caps fitted?
      Caps on?
    yes_is_fault: |
      Any valve caps missing?
      Any bottle without a cap?
    described: |
      ok | they've all got their hats on
      ok | Screwed on, every one.
      ok | no bare valves
      ok | found the stray and put it on, full set
      ok | caps are there on all
      fault | nitrogen's got none
      fault | three bare ones at the back
      fault | Cap's sat on the shelf instead.
      fault | one is without
      none | they come with them on as a rule
      none | can't see the back row
      ok+ | all capped, one bottle's badly rusted at the foot
      none | do the guards count
      none | Wayne checked that
    to_yes_is_ok: |
      yes | yes, hand tight
      no | no, one's off
      no | most, not all
      none | I'd have thought so
    to_yes_is_fault: |
      no | nope, all on
      yes | yes, on the oxygen
      no | not one
      none | not so far, still going
  - type: yes_no
    yes_is_ok: |
      Is the store free of combustibles?
      No rubbish in the cage?
    yes_is_fault: |
      Any combustibles in the store?
      Rubbish in the cage?
    described: |
      ok | bottles and nothing else
      ok | Bare slab.
      ok | no rags, no cardboard
      ok | pallets have gone, it's clear
      ok | only cylinder inside
      fault | pile of dead leaves
      fault | someone's stashed paint tins in here
      fault | Oily rags in the corner.
      fault | clear except for a jerry can of petrol
      none | there was timber here once
      none | the rule is three metres
      ok+ | nothing that'd burn, but the gate won't latch
      fault+ | boxes everywhere and the light's smashed
      none | give us a sec to look behind
    to_yes_is_ok: |
      yes | yeah, swept clean
      no | no, there's packaging
      yes | it is, completely
      none | yes hello, stores speaking
    to_yes_is_fault: |
      no | no, not a sausage
      yes | yeah, a wooden crate
      no | nah, we cleared it
      none | what counts as combustible
  - type: yes_no
    yes_is_ok: |
      Are the warning signs in place?
      Signs up?
    yes_is_fault: |
      Any warning signs missing?
      Signs gone?
    described: |
      ok | all three on the gate
      ok | Up and easy to read.
      ok | flammable and no smoking, both there
      ok | replacements are up, full set
      ok | boards are displayed properly
      fault | wind's had one off
      fault | just four cable ties where it was
      fault | No smoking one's vanished.
      fault | there aren't any
      none | I'm inside, can't see them
      none | they were there for the audit
      ok+ | signs are all up, mesh is rusted through below them
      none | how many should there be
      none | Kim says they're up
    to_yes_is_ok: |
      yes | yep, riveted on
      no | no, one's in the hedge
      yes | yes, looking right at them
      none | they're meant to be
    to_yes_is_fault: |
      no | no, all present
      yes | yes, the oxidiser diamond
      yes | one is
      none | no, they've all been pinched
  - type: number
    name: manifold pressure
    unit: bar
    said: |
      value | bank's at [one eighty]
      value | [200], just changed over
      value | dial's reading [145]
      value | about [ninety] left in her
      value | {160} this morning, [120] now
      value | manometer show [175]
      value | {fifteen}, I mean [one fifty]
      value | I've got [60] bar
      value | Down at [45].
      value+ | [130], regulator's creeping though
      value | call it [a hundred and ten]
      none | they're filled to {230}
      none | changes over at {twenty}
      none | {190} on the tag
      none | lost {thirty} since lunch
      none | outlet side's {seven}
  - type: number
    name: full propane cylinders
    said: |
      value | [six] with seals on
      value | [four] full, {three} empty
      value | I make it [nine]
      value | only [one], roofers had the rest
      value | {seven}, no that's a dud, [six]
      value | we are having [five] numbers
      value | [Twelve], delivery's just in.
      value | there's [8] here
      value | should have {ten}, got [seven]
      value+ | [three], and the end bottle's got a big dent
      value | [zero], all used
      none | they're {47} kilo
      none | we're allowed {twenty}
      none | {five} on order
      none | {two} acetylene
      none | stock sheet says {11}
  - type: number
    name: gap between oxygen and fuel gas
    unit: m
    said: |
      value | tape says [three point two]
      value | [four] metres
      value | laser gives [3.5]
      value | about [five]
      value | [2.5], they've shoved the rack along
      value | distance is [6] meter
      value | needs {three}, it's [3.1]
      value | {3.4}, sorry, [4.3]
      value | Measured [3] exactly.
      value+ | [3.8] but the dividing wall's cracked
      value | more or less [four and a half]
      none | drawing shows {five}
      none | minimum {three}
      none | wall's {two} high
      none | more than {3}
      none | left my tape in the van
  - type: choice
    name: pigtail hose condition
    choices: good, perished, kinked
    said: |
      good | supple, no marks
      good | Like it's just out the packet.
      good | perished one's binned, this is fine
      perished | crazed all over
      perished | rubber's gone hard and cracked
      perished+ | rotten with age, and the bracket's loose too
      kinked | got a sharp bend in it
      kinked | folded back on itself
      kinked | bad kink by the nut
      none | not great
      none | it was good in April
      none | which hose, there's two
