title: Boiler house
steps:
  - type: yes_no
    yes_is_ok: |
      Does the low water cut-out trip the burner?
      Low water cut-out working?
    yes_is_fault: |
      Does the low water cut-out fail to trip the burner?
      Low water cut-out faulty?
    described: |
      ok | dropped the level and she locked out straight away
      ok | Flame went off, bell rang, job done.
      ok | Terry freed the float Monday and it's just tripped lovely for me
      ok | cut out bang on the mark
      fault | water's nearly out the glass and the bugger's still firing
      fault | I blew the chamber down and nothing happened
      fault | only goes if you clout it with a spanner
      fault | Burner is not stopping, sir.
      fault | passed on Friday, won't have it today
      none | nights have signed it off as tested
      none | give us a sec, I'm opening the drain now
      none | Is that the first low or the second low?
      none | the high level alarm works
      ok+ | shut the burner down fine, the drain valve's nearly seized though
    to_yes_is_ok: |
      yes | it does, within a couple of seconds
      no | nope, had to knock it off by hand
      clash | yes, the burner just carries on firing
      none | well it's supposed to
    to_yes_is_fault: |
      no | no no, it tripped
      yes | It does fail, I tried twice.
      none | yeah Mick, bring the key over
      no+ | nah it cut out, but the alarm horn's barely audible
  - type: yes_no
    yes_is_ok: |
      Are the air intake louvres clear?
      Combustion air vents unobstructed?
    yes_is_fault: |
      Is anything blocking the air intake louvres?
      Combustion air vents blocked?
    described: |
      ok | can see daylight through every slat
      ok | nothing in front of them inside or out
      ok | good draught, no leaves, no rubbish
      ok | Those boxes have been shifted so they're wide open again.
      fault | some genius has taped cardboard over them
      fault | choked with fluff
      fault | Top one's fine, bottom's got a pallet against it.
      fault | oh lovely and clear, if you ignore the wheelie bin parked on them
      none | inside looks alright, I've not been out yet
      none | they were full of leaves in the autumn
      none | can't imagine anyone's covered them
      fault+ | bags of salt stacked over them and I'm getting a headache in here
      none+ | the door closer's come off its bracket
    to_yes_is_ok: |
      yes | aye, air's pouring in
      no | not with that ladder and tarp there they're not
      none | yes for the one I can reach
      yes | They are, both of them.
    to_yes_is_fault: |
      no | not a thing
      yes | yep, bird's nest
      clash | no, just a sheet of ply screwed right across them
      none | how would I tell from in here
  - type: yes_no
    yes_is_ok: |
      Is the feed pump gland free of leaks?
      Feed pump, no leaks?
    yes_is_fault: |
      Is the feed pump gland leaking?
      Check the feed pump for leaks. Any found?
    described: |
      ok | bone dry under there
      ok | ran a rag round the shaft, came away clean
      ok | repacked last week and holding nicely
      ok | I can't find a drip anywhere
      fault | It's pissing out the gland.
      fault | steady dribble down the plinth
      fault | wouldn't call it dry
      fault | little bit water is coming from the shaft
      none | Raj says it's stopped dripping
      none | the lagging's in the way, can't see
      none | condensate pump's dry
      ok+ | No water at all. The motor's too hot to touch.
      none+ | there's steam blowing from a flange up on the header
    to_yes_is_ok: |
      yes | yeah no it's tight
      no | it will be once they repack it
      clash | Yes, there's a puddle under the gland.
      no | I wish
    to_yes_is_fault: |
      yes | a touch, when it's running
      no | not any more it isn't
      none | it wasn't yesterday
      yes+ | it is, and that coupling guard's hanging off
  - type: yes_no
    yes_is_ok: |
      Has today's bottom blowdown been done?
      Blowdown done?
    yes_is_fault: |
      Is today's bottom blowdown still outstanding?
      Blowdown missed?
    described: |
      ok | did it myself first thing
      ok | Just gave her a good ten seconds.
      ok | that's sorted, key's back on the hook
      ok | completed this morning only, by me
      fault | nobody's touched it since Sunday
      fault | haven't got round to it
      fault | Skipped it, we were flat out.
      fault | I did yesterday's but not today's
      none | whiteboard's got a tick against it
      none | Pete normally does that
      none | Oi Sam, did you blow her down?
      none | skip this one and come back
      fault+ | couldn't do it, the valve spindle's sheared and needs a fitter
    to_yes_is_ok: |
      yes | It has, I've not long finished.
      no | not yet mate
      none | I'd assume so
      yes+ | yes all done, the water came out worryingly rusty
    to_yes_is_fault: |
      no | no I got that out the way at six
      yes | 'fraid so, it's next on my list
      clash | no, it never got done
      none | what do you mean by outstanding
  - type: number
    name: steam pressure
    unit: bar
    said: |
      value | needle's on [eight point two]
      value | I make it [7.5] bar
      value | boiler {two} is showing [9]
      value | {Six}, sorry, [seven] bar.
      value | meant to be {10} and she's bang on [10]
      value | about [eight and a half], boss
      value | dipped to {5} when the laundry came on, back at [8.1] now
      value+ | [9.8] and the safety valve's feathering, I don't like that
      value+ | gauge says [7], its glass is cracked right across
      none | safety lifts at {eleven}
      none | somewhere north of {six}
      none | the log has {8.4} for midnight
      none | gas is at {21} millibar
      none | It's {8}. No, scrap that, wrong gauge.
      none | let me get my specs on
  - type: number
    name: flue gas temperature
    unit: °C
    said: |
      value | stack's running [210]
      value | [One hundred and ninety five] on high fire.
      value | probe has settled at [224] degrees
      value | it is coming [205] madam
      value | Last week {190}, today [218].
      value | after {five} minutes firing I get [two thirty]
      value | bit warm, [248]
      value+ | [265], I reckon the tubes are sooted up and want cleaning
      none | {two hundred} and something
      none | up {fifteen} since the service
      none | the burner man got {199}
      none | feed tank's {85}
      none | Is {240} too high?
      none+ | the thermometer's been snapped off
      none | usually sits round {200}
  - type: choice
    name: gauge glass water level
    choices: low, normal, high
    said: |
      normal | bobbing about half glass
      normal | Right where it belongs.
      normal | was low at start-up but it's recovered to the middle
      low | barely showing above the bottom nut
      low | she's a bit short of water
      high | nearly out the top of the glass
      high | running high, well over the mark
      low+ | only an inch showing and the feed pump keeps tripping
      normal+ | midway, the protector's missing off the glass mind
      none | it isn't high anyway
      none | Could be full, could be empty, I can't make it out.
      none | Jim had it down as normal
