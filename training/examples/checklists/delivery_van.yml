title: Delivery van morning check
steps:
  - type: yes_no
    yes_is_ok: |
      Are the brake lights working?
      Stop lamps OK?
    yes_is_fault: |
      Are any brake lights out?
      Any stop lamps blown?
    described: |
      ok | all three glowing on the shutter behind me
      ok | wedged the pedal and went round, all lit
      ok | Left, right and the high one, sorted.
      ok | popped a bulb in and they're all on now
      fault | passenger side's gone
      fault | only the top one comes on
      fault | press the brake and the indicator lights up instead
      fault | one is not burning
      none | I've nobody to stand behind
      none | right one's on, can't see the left in the mirror
      none | reversing lights work
      none | Sam, am I lit up?
      ok+ | lights are good but the pedal feels really spongy
      none+ | back step's hanging off
    to_yes_is_ok: |
      yes | they are, saw them in the window
      no | two out of three
      none | yesterday's driver says so
      yes | yeah bruv all of them
    to_yes_is_fault: |
      no | none, checked against the wall
      yes | yeah, driver's side
      clash | no, just the left's dead
      none | not that I know of
  - type: yes_no
    yes_is_ok: |
      Is the load secured?
      Cargo strapped down?
    yes_is_fault: |
      Is any of the load loose?
      Anything unsecured in the back?
    described: |
      ok | ratcheted tight, going nowhere
      ok | totes are all netted and the bar's across
      ok | shoved it all and nothing shifts
      ok | Restacked and strapped the lot myself.
      fault | they've just lobbed it all in
      fault | washing machine's free to roam
      fault | ran out of straps for the last cage
      fault | it's fine as long as I don't go round corners
      none | still loading
      none | warehouse told me it's tied
      none | I've got a hundred and eighty stops
      none | front half's strapped, can't see past it
      ok+ | all lashed, one of the boxes is leaking something though
      none+ | my back's killing me from these heavies
    to_yes_is_ok: |
      yes | it is, tight as anything
      no | not the big stuff
      clash | yep, sliding all over
      no | it will be when I find a strap
    to_yes_is_fault: |
      no | no, all tied in
      yes | some oversize, yeah
      no | not a parcel
      none | shouldn't think so, they're usually good
  - type: yes_no
    yes_is_ok: |
      Is the dash free of warning lights?
      No warning lamps showing?
    yes_is_fault: |
      Any warning lights on the dash?
      Warning lamps staying on?
    described: |
      ok | all went out when she fired up
      ok | clean dash
      ok | garage cleared it and nothing's come back
      ok | Engine running, nothing's lit.
      fault | little orange engine's glaring at me
      fault | it's like Blackpool illuminations
      fault | just the usual airbag one
      fault | someone's stuck tape over the ABS light but it's on
      none | haven't turned the key
      none | had the tyre one on last week
      none | what does the squiggly one mean if it comes on
      none | my scanner's flashing red
      ok+ | no lights, but there's a horrible squeal from the belt
      fault+ | battery symbol's on and my door mirror's hanging off
    to_yes_is_ok: |
      yes | it is, all dark
      no | no, DPF's showing
      clash | yes, oil can is lit
      yes | for once, yeah
    to_yes_is_fault: |
      no | nothing at all
      yes | one amber, yes
      none | there weren't when I parked
      no | nah they've all gone off
  - type: yes_no
    yes_is_ok: |
      Does the side door shut and lock?
      Slider locking properly?
    yes_is_fault: |
      Any trouble shutting or locking the side door?
      Slider faulty?
    described: |
      ok | glides shut, blips, can't pull it open
      ok | latches first time and locks on the fob
      ok | new runner's done the trick, closes and locks lovely
      ok | No sticking, deadlock goes over.
      fault | takes three slams and a swear word
      fault | jumps off its track
      fault | says locked but it opens anyway
      fault | I have to climb through and do it from inside
      none | back doors lock okay
      none | parked too tight to the wall to try
      none | never use it so no clue
      none | Tina had bother with it once
      ok+ | door's fine, rain's coming through the roof though
      fault+ | won't latch, plus there's a fresh dent in the wing
    to_yes_is_ok: |
      yes | it does, just tried the handle
      no | shuts, won't lock
      no | only facing downhill
      none | I'd assume so
    to_yes_is_fault: |
      no | no trouble, smooth as butter
      yes | loads, it bounces back
      clash | no, it just doesn't lock
      no+ | none, but the fob's falling to bits, I need another
  - type: number
    name: load compartment temperature
    unit: °C
    said: |
      value | chiller's at [three]
      value | probe between the packs gives [4.1]
      value | pulled down from {twelve} to [five]
      value | set to {2}, reading [2.5]
      value | bit chilly, [minus one]
      value+ | [six], and the fridge unit keeps stalling
      value | van {18} is [3.8] in the back
      value | doors have been open so it's [eight]
      none | has to be below {five}
      none | it's {21} in the cab
      none | loader wrote {3} on the docket
      none | gone up {two} degrees
      none | give it {ten} minutes to cool
      none | {four} or {five} I guess
      none+ | door curtain's ripped to shreds
  - type: number
    name: range remaining
    unit: miles
    said: |
      value | [one forty] to empty
      value | computer's offering me [212]
      value | route's {85} and I've got [130]
      value | said {160}, put the heater on, [138]
      value | Only [forty two] miles.
      value+ | [95], charger didn't work overnight again, can you report it
      value | at {80} percent it shows [155]
      value | about [three hundred] on the display
      none | brochure claims {196}
      none | I did {110} yesterday
      none | {54000} on the clock
      none | a couple {hundred}
      none | more than {100}, it was full
      none | is {ninety} enough for Leeds?
      none+ | screen's frozen, somebody needs to look at this van
  - type: choice
    name: windscreen condition
    choices: clear, chipped, cracked
    said: |
      clear | not a mark on it
      clear | cracked one got replaced, this is flawless
      clear | perfect glass
      chipped | little bullseye by the mirror
      chipped | stone's taken a fleck out
      chipped+ | chipped low down, and the washers don't squirt
      cracked | line running right across
      cracked | the chip's spread, it's a foot long now
      cracked | Cracked from the corner up.
      none | iced over, can't tell yet
      none | my phone screen's cracked
      none | it's not cracked, I'll say that much
