title: Snow plough
steps:
  - type: yes_no
    yes_is_ok: |
      Are the blade mounting pins locked in?
      Plough pins secure?
    yes_is_fault: |
      Are any blade mounting pins loose or missing?
      Plough pins loose?
    described: |
      ok | both home with the clips on
      ok | gave them a yank, solid
      ok | I pinned it on myself
      ok | All the way through and keyed.
      ok+ | pins are in, there's a cracked weld on the frame though
      fault | left one's halfway out
      fault | no clip on the top pin
      fault | somebody stuck a screwdriver in instead
      fault | one pin is fall out
      fault+ | one's rattling and the marker pole's snapped
      none | driver's side is in, gotta check the other
      none | day crew hooked it up
      none | all packed with snow, can't see
    to_yes_is_ok: |
      yes | you bet, both clipped
      yes | yes, good and tight
      no | no, one's backing out
      none | yeah Hank, load her up
    to_yes_is_fault: |
      no | nope, all locked
      yes | yeah, passenger side
      yes | one's missing, yes
      none | shouldn't be
  - type: yes_no
    yes_is_ok: |
      Is the salt spinner turning?
      Spinner running?
    yes_is_fault: |
      Is the salt spinner stuck?
      Spinner jammed?
    described: |
      ok | whizzing round
      ok | flinging salt right across the yard
      ok | spins up fine
      ok | Was froze, I thawed it, going great now.
      ok+ | it's turning but the bearing's howling
      fault | froze solid
      fault | motor hums, disc doesn't move
      fault | lump of rock salt's wedged it
      fault | plate is not rotate
      fault | ran a second and stalled
      none | conveyor's moving
      none | ran okay last storm
      none | fire it up for me Lou
    to_yes_is_ok: |
      yes | yep, going like mad
      yes | oh aye, full speed
      no | no, it's sat there
      none | can't see it from the cab
    to_yes_is_fault: |
      no | no, spinning free
      yes | yeah, iced up
      yes+ | sure is, and the chute's rusted through
      none | no, it won't turn
  - type: yes_no
    yes_is_ok: |
      Are the hydraulic hoses dry?
      Hydraulics free of leaks?
    yes_is_fault: |
      Any oil leaking from the hydraulic hoses?
      Hydraulic leaks?
    described: |
      ok | not a trace of oil
      ok | glove came away clean
      ok | cycled the blade, no drips
      ok | Every coupler's dry.
      ok+ | nothing leaking, though the lift chain's worn thin
      fault | red spots in the snow under the ram
      fault | coupler's weeping
      fault | sprays when you angle it
      fault | oil coming from the small pipe
      fault+ | dripping at the pump, and the heater's quit
      none | we blew one in February
      none | mechanic told me they're tight
      none+ | wipers are shot
    to_yes_is_ok: |
      yes | yes, bone dry
      no | no, one's oily
      no | not the lift hose
      none | top ones are, haven't crawled under
    to_yes_is_fault: |
      no | nah, not a drip
      no | no leak, all is dry
      yes | yeah, a slow one
      none | lemme get a flashlight
  - type: yes_no
    yes_is_ok: |
      Are the snow chains on board?
      Got the chains?
    yes_is_fault: |
      Are the snow chains missing?
      Chains left behind?
    described: |
      ok | hanging on the rack
      ok | full set in the locker
      ok | just threw them in
      ok | I'm looking right at them.
      ok+ | they're aboard but the shovel's broken
      fault | hooks are bare
      fault | other truck's taken them
      fault | still back at the barn
      fault | we don't have
      fault | Looked everywhere, no sign.
      none | they usually live behind the seat
      none | tow strap's here
      none | will we need them tonight?
    to_yes_is_ok: |
      yes | yup, both pairs
      yes | yes, in the side box
      no | no, locker's empty
      none | foreman says they are
    to_yes_is_fault: |
      no | no, got them here
      yes | yeah, someone swiped them
      yes | they are, dammit
      none | dunno, lock's frozen
  - type: number
    name: road surface temperature
    unit: °C
    said: |
      value | sensor's showing [minus four]
      value | [minus seven], it's a clear night
      value | bang on [zero]
      value | gun says [minus two point five]
      value | road is [minus ten] degree
      value | air's {two}, road's [minus one]
      value | {minus three}, no, [minus five] now
      value+ | [minus six] and my demister's not working
      value | plus [one] here in the yard
      value | it's only [minus eight], sun's been on it
      value | I get about [-3]
      none | forecast's {minus nine}
      none | we go out at {one} degree
      none | below {zero} for sure
      none | dispatch gave me {minus four}
      none | {six} inches on the ground
  - type: number
    name: cutting edge remaining
    unit: mm
    said: |
      value | [forty] at the heel
      value | she's got [55] left
      value | tape reads [32]
      value | [seventy], changed it last week
      value | {25}, make it [28]
      value | edge is having [45] mm
      value+ | [20] and a bolt's sheared off
      value | down from {60} to [48]
      value | I'd call it [thirty five]
      value | looks like [50] on the rule
      value | measuring [63] mil
      none | flip it at {15}
      none | it's a {ten} foot blade
      none | {30} tops
      none | wing blade's got {50}
      none | shop wrote down {42}
  - type: number
    name: salt loaded
    unit: tonnes
    said: |
      value | weighbridge shows [six point two]
      value | [eight] ton on
      value | [four], only a short route
      value | loader scale says [7.5]
      value | we put [nine] tonne inside
      value | {five}, sorry, [five and a half]
      value+ | [7] but the hopper grid's come loose
      value | asked for {8}, got [7.6]
      value | weighed her at [6.8] net
      value | [ten] on the nose
      value | more or less [3] on the load cell
      none | hopper holds {nine}
      none | spreading at {twenty} grams
      none | used {twelve} last night
      none | there's {400} in the barn
      none | {six} or {seven} maybe
  - type: choice
    name: blade angle
    choices: left, straight, right
    said: |
      left | swung over to the left
      left | angled left
      left | it was right, I've moved it left
      straight | square on
      straight | dead centre, not angled
      straight | facing flat ahead
      straight+ | centred, but the ram's creeping
      right | hard over to the right
      right | throwing to the right-hand side
      right | left, sorry, my mistake, right
      none | it's not straight
      none | right, let me have a look
