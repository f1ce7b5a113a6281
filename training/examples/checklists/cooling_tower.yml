title: Cooling tower
steps:
  - type: yes_no
    yes_is_ok: |
      Is the basin free of algae and slime?
      Basin clean?
    yes_is_fault: |
      Any algae or slime in the basin?
      Growth in the pond?
    described: |
      ok | can see the bolts on the bottom, nothing growing
      ok | Walls squeak when I rub them.
      ok | no green, no goo
      ok | shock dose has cleared it completely
      fault | pea soup
      fault | sides feel like snot
      fault | Green beard along the sunny edge.
      fault | you could farm frogs in it
      none | this corner looks okay
      none | water treatment guy was happy Thursday
      none | can't see past the louvres
      ok+ | clean as anything but the seam's leaking onto the roof
      fault+ | slimy, and there's a dead pigeon in there
    to_yes_is_ok: |
      yes | it is, all four sides
      no | No, it's pretty gross.
      clash | yep bright green
      none | it was cleaned in spring so I'd think so
    to_yes_is_fault: |
      no | no sign of either
      yes | patches, yeah
      none | we get it in August
      clash | nah just a thick green film on everything
  - type: yes_no
    yes_is_ok: |
      Are the drift eliminators all in place?
      Eliminators seated?
    yes_is_fault: |
      Are any drift eliminators missing or displaced?
      Gaps in the eliminators?
    described: |
      ok | butted up tight, wall to wall
      ok | Every pack's sitting flat.
      ok | no holes for spray to get through
      ok | I put the loose one back and they're all snug
      fault | one's blown out and it's lying on the deck
      fault | gap you could drop a football through
      fault | A couple have tipped up.
      fault | cleaners have left a row out
      none | need the fan off before I look
      none | cell one is complete, cell two not seen
      none | the report from June says intact
      ok+ | all in, they're going brittle and crumbling though
      none+ | ladder cage is rusted through at the top
    to_yes_is_ok: |
      yes | yes, the full set
      no | no there's a section dropped
      clash | yes, two are missing
      none | who'd have moved them
    to_yes_is_fault: |
      yes | One, by the hatch.
      no | nope, all where they belong
      none | none from this angle, can't see the far end
      no+ | no, but a fan blade's cracked
  - type: yes_no
    yes_is_ok: |
      Does the make-up valve shut off?
      Ball float closing?
    yes_is_fault: |
      Is the make-up valve passing when it should be shut?
      Float valve stuck open?
    described: |
      ok | lifted the arm and it stopped dead
      ok | Fills to the mark then goes quiet.
      ok | new washer's sealed it
      ok | not even a drip with the float up
      fault | running non-stop down the overflow
      fault | ball's sunk so it never closes
      fault | Slows down but won't quite stop.
      fault | only if I tie it up with string
      none | it's filling at the moment, have to wait
      none | water bill's been normal
      none | bleed valve shuts okay
      ok+ | closes fine, pipe bangs like mad when it does
      none | Ahmed, lift that float for me.
    to_yes_is_ok: |
      yes | it does, crisply
      no | Never, it just pours.
      clash | yeah keeps on running
      none | did last time I was up
    to_yes_is_fault: |
      no | no it's holding
      yes | a steady trickle, yes
      none | I can't get at it
      yes+ | it is and the roof drain's blocked too
  - type: yes_no
    yes_is_ok: |
      Has this week's dip slide been taken?
      Dip slide done?
    yes_is_fault: |
      Is this week's dip slide still to be taken?
      Dip slide outstanding?
    described: |
      ok | dipped it Monday, it's in the incubator
      ok | Just this minute done it.
      ok | I took it and dated the tube
      ok | missed last week's but I've done this one
      fault | slipped my mind
      fault | latest one's a fortnight old
      fault | That's tomorrow's job, not done yet.
      fault | no one has taken
      none | contractor's supposed to
      none | Jen said she'd done it
      none | what day is it today
      fault+ | couldn't, the slides are all out of date, we need more
      ok+ | taken, but the incubator's not heating
    to_yes_is_ok: |
      yes | Yeah, by yours truly.
      no | hasn't, no
      none | there's a tick in the book
      clash | yes I still need to do it
    to_yes_is_fault: |
      yes | it is, I'm behind
      no | no, did it yesterday
      none | I'd have to ask
      no | No, that's in hand, I dipped it an hour ago.
  - type: number
    name: conductivity
    unit: µS/cm
    said: |
      value | controller shows [1450]
      value | [Eighteen hundred] microsiemens.
      value | mains is {400}, tower's [1620]
      value | bleeds at {2000}, currently [1875]
      value | grab sample comes to [twelve fifty]
      value | {900} with a bubble on the probe, properly it's [1510]
      value | tower {two}, [1700] near enough
      value+ | [3200], bleed solenoid must have failed
      none | running about {four} cycles
      none | pH {8.6}
      none | over {two thousand}
      none | Service report lists {1550}.
      none | it's risen {300} this week
      none+ | probe's scaled solid and needs replacing
      none | want that in micro or milli?
  - type: number
    name: basin water temperature
    unit: °F
    said: |
      value | sump's [eighty two]
      value | Stuck my thermometer in, [78].
      value | {95} on, [85] off in the basin
      value | wet bulb's {72} and the water's [80]
      value | cold side is [seventy six point five]
      value | it hit {90} at noon, [83] right now
      value | kinda cool, [68]
      value+ | [93], second fan won't start
      value+ | Reads [81]. Gearbox is making a real bad whine.
      none | design is {85}
      none | {seventy} something
      none | the range is {ten} degrees
      none | Like bathwater.
      none | Hector told me {79}
      none | fan's at {60} percent
  - type: choice
    name: scale on the fill
    choices: clean, light, heavy
    said: |
      clean | bare black plastic
      clean | No deposit whatsoever.
      clean | it was heavy till the acid wash, nothing on it now
      light | thin dusting of white
      light | just a film, rubs off
      light | not heavy, I'd say light
      heavy | like stalactites
      heavy | Flutes are closed up with it.
      heavy+ | solid as concrete and the supports are bowing under it
      none | not enough light to see in
      none | light or heavy, depends who you ask
      none | it's not clean, I'll tell you that
