title: Asphalt plant
steps:
  - type: yes_no
    yes_is_ok: |
      Is the bitumen pump free of leaks?
      Bitumen pump dry?
    yes_is_fault: |
      Any leaks at the bitumen pump?
      Look over the bitumen pump. Leaking?
    described: |
      ok | drip tray's empty
      ok | nothing oozing anywhere
      ok | Repacked it Tuesday, hasn't lost a drop since.
      ok | clean underneath and round the gland
      ok+ | no drips, but the lagging's hanging off the pipe
      fault | black puddle under the shaft
      fault | gland's dribbling
      fault | long string of tar off the flange
      fault | is lose bitumen little bit
      fault | Slow weep at the cover.
      none | front's clean, the back I haven't seen
      none | handover mentions a drip
      none | let me fetch my visor first
      none+ | the diesel tank's got a leak
    to_yes_is_ok: |
      yes | yeah, tight all over
      yes | it is, not a spot
      no | no, seal's gone
      none | on the inlet side, yes
    to_yes_is_fault: |
      no | nope, dry as dust
      no | no no, is clean
      yes | yeah, a small one
      yes | yes, under the coupling
  - type: yes_no
    yes_is_ok: |
      Is the burner flame steady?
      Flame stable?
    yes_is_fault: |
      Is the burner flame unsteady?
      Any flicker or pulsing in the flame?
    described: |
      ok | burning lovely and even
      ok | rock steady
      ok | Not a flutter through the sight port.
      ok | fire is constant, very nice
      fault | it's huffing and puffing
      fault | keeps lifting off the nozzle
      fault | surging like a bastard
      fault | was smooth at first, now it's jumping about
      fault+ | coughing and spluttering, and the fan guard's missing too
      ok+ | holding steady, there's a trunnion squealing though
      none | haven't lit it yet
      none | engineer was happy with it in March
      none | yes Tony, ten tonne of base
      none | what am I looking for exactly
    to_yes_is_ok: |
      yes | yes, nice even cone
      yes | yeah no it's good
      no | no, wandering all over
      no | not on low fire it isn't
    to_yes_is_fault: |
      no | no, smooth as you like
      yes | yep, pulsing badly
      yes | a bit, yeah
      none | couldn't tell you, port's sooted up
  - type: yes_no
    yes_is_ok: |
      Is the skip track gate locked?
      Skip gate padlocked?
    yes_is_fault: |
      Is the skip track gate unlocked?
      Skip gate left unsecured?
    described: |
      ok | padlock's on and snapped shut
      ok | key's in my pocket, just did it
      ok | Rattled it, won't open.
      ok | chained up tight
      fault | swinging in the breeze
      fault | lock's been cut off
      fault | it's only tied with string
      fault | anybody could walk in, it's wide open
      fault | pulled to but the padlock's undone
      ok+ | locked up, the skip rope's got broken strands by the way
      none | Raj said he'd lock it
      none | main gate's locked
      none | we always keep it locked as a rule
      none | heading over there next
    to_yes_is_ok: |
      yes | yes, I locked it myself
      yes | it is, double checked
      no | no, hasp's broken
      none | must be, it always is
    to_yes_is_fault: |
      no | no, lock's on
      no | nah, all secure
      yes | yeah, someone's left it
      none | no mate, not that lorry
  - type: yes_no
    yes_is_ok: |
      Is the loadout traffic light working?
      Loadout light OK?
    yes_is_fault: |
      Is the loadout traffic light out of order?
      Any problem with the loadout light?
    described: |
      ok | goes red, goes green, no bother
      ok | both lamps lit when I switched it
      ok | Changing just as it should.
      ok | new bulb's done the trick
      fault | stuck on green
      fault | red one's blown
      fault | completely dark
      fault | a wagon's knocked it clean off
      fault | light no come
      ok+ | works a treat, there's a huge pothole under the bins mind
      none | green works, still to try the red
      none | drivers haven't complained so I assume it's fine
      none | it faces away from me
      none+ | the intercom's packed up again
    to_yes_is_ok: |
      yes | yep, both colours
      yes | yes is working good
      no | no, dead
      no | nope, fuse has gone
    to_yes_is_fault: |
      no | no, it's behaving
      no+ | no it works, but the weighbridge barrier is broken
      yes | yeah, won't change over
      none | it was at Easter
  - type: number
    name: mix discharge temperature
    unit: °C
    said: |
      value | stuck the probe in, [one sixty five]
      value | coming out at [158]
      value | [142], first batch is always cool
      value | pyrometer over the chute reads [171]
      value | I'd say [160] off the gun
      value | mix is having [155] degree
      value | {150}, still climbing, okay settled at [163]
      value | target {160}, actual [162]
      value+ | [188] and there's blue smoke off it, I don't like that
      value | [one seventy] in the wagon
      value | Call it [167].
      none | we reject above {190}
      none | {160} according to the paving gang
      none | binder tank's at {155}
      none | {one fifty} something
      none | down {eight} on the last load
  - type: number
    name: baghouse differential pressure
    unit: mbar
    said: |
      value | magnehelic's on [twelve]
      value | [9], just pulsed
      value | needle sits at [14] or thereabouts
      value | I read [eleven point five]
      value | gauge up the ladder says [10]
      value | {18} before cleaning, [thirteen] now
      value | she's pulling [fifteen] millibar across the bags
      value+ | [22], I reckon the bags are blinded, they want changing
      value | is [eight] now
      value | {seven}, no wait, [seventeen]
      value | Steady [12.5].
      none | alarm comes in at {twenty five}
      none | log has {11} for this morning
      none | there's {320} bags in it
      none | no more than {fifteen}
      none+ | sensing tube's snapped off the gauge
  - type: number
    name: bitumen tank contents
    unit: tonnes
    said: |
      value | we've [thirty two] in there
      value | dipped it, [28]
      value | [six], tanker's due after lunch
      value | float board shows about [40]
      value | readout by the fill point, [35.5]
      value | started on {44}, we're at [31]
      value | remaining is [eighteen] ton
      value | I make that [twenty six]
      value+ | [22] but the trace heating's failed
      value | {fifteen}, sorry wrong line, [nineteen]
      value | good, [47] on the gauge
      none | it holds {sixty}
      none | we've used {twelve} today
      none | office thinks {30}
      none | ordered {28} for tomorrow
      none | ought to be {25} by my sums, not looked
  - type: choice
    name: stack plume colour
    choices: clear, white, blue, black
    said: |
      clear | can't see anything coming out, just heat haze
      clear | totally invisible
      clear | black at light up but it's clear now
      white | like steam off a kettle
      white | fluffy white stuff
      white | colour of milk
      blue | got a bluish tinge
      blue+ | blue, and the exhaust fan's shaking badly
      black | thick dark soot
      none | either white or blue, sun's in my eyes
      none | certainly isn't black
      none | farmer rang to say it's black
