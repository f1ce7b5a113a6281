title: Marina pontoon
steps:
  - type: yes_no
    yes_is_ok: |
      Are the deck boards secure?
      Decking all fixed down?
    yes_is_fault: |
      Any loose deck boards?
      Decking lifting anywhere?
    described: |
      ok | they're all screwed down
      ok | stamped the whole length, nothing moves
      ok | firm underfoot throughout
      ok | Refixed the wobbly one, all solid now.
      ok+ | boards are tight, but green and slippery as hell
      fault | one's rocking by berth nine
      fault | plank's sprung at the end
      fault | screws have pulled out near the gate
      fault | wood is moving when i step
      fault+ | couple loose, and a fender's torn off
      none | main walkway's okay, haven't done the fingers
      none | a berth holder mentioned something
      none | we redecked it in 2019
    to_yes_is_ok: |
      yes | yep, rock solid
      yes | aye, every plank
      no | no, one flips up
      none | yes skipper, port side to
    to_yes_is_fault: |
      yes | yes, by the tap
      yes | a few, yeah
      no | no, none shifting
      none | none yet, I'm halfway along
  - type: yes_no
    yes_is_ok: |
      Does the shore power RCD trip on test?
      RCD tripping OK?
    yes_is_fault: |
      Does the shore power stay on when you test the RCD?
      RCD failing to trip?
    described: |
      ok | popped straight away
      ok | socket went dead
      ok | clunk, and the power's off
      ok | Knocked out first press and reset fine.
      ok+ | it trips, but the pedestal's full of water
      fault | button does nothing
      fault | still live after I pushed it
      fault | lever won't drop
      fault | it no trip
      fault+ | stayed on, and the socket lid's broken off
      none | sparky did them in May
      none | can't, someone's running a heater off it
      none | it's meant to go instantly
    to_yes_is_ok: |
      yes | yeah, snapped off
      yes | it did, first time
      no | no, it held in
      none | yes, it won't trip though
    to_yes_is_fault: |
      no | no, it cut out
      yes | yep, light's still on
      yes | it does, worryingly
      none | which bollard are we on
  - type: yes_no
    yes_is_ok: |
      Is the safety ladder unobstructed?
      Ladder clear to use?
    yes_is_fault: |
      Is anything blocking the safety ladder?
      Ladder obstructed?
    described: |
      ok | nothing near it
      ok | clear water all round it
      ok | you could swim right up and climb out
      ok | Shifted the kayak, it's free now.
      ok+ | access is fine, top bolt's badly corroded though
      fault | dinghy's tied across it
      fault | someone's stacked crab pots on top
      fault | big boat is park in front
      fault | mooring line right through the rungs
      fault | buried under a sail bag
      none | it was clear at the weekend
      none | heading down there next
      none+ | the throw line's gone missing
    to_yes_is_ok: |
      yes | yes, wide open
      yes | sure is, all clear
      no | no, there's a tender on it
      none | can't make it out in this fog
    to_yes_is_fault: |
      no | nope, not a thing
      yes | yeah, a paddleboard
      yes+ | a RIB is, and it's leaking petrol
      none | no Bosun, get down, bad dog
  - type: yes_no
    yes_is_ok: |
      Are all the pontoon lights lit?
      Walkway lights on?
    yes_is_fault: |
      Are any pontoon lights out?
      Any walkway lamps dark?
    described: |
      ok | lit up like a runway
      ok | every bollard's glowing
      ok | not one out
      ok | all lamp is on
      ok+ | All shining. The gate's not latching, by the way.
      fault | end one's blown
      fault | pitch black past the fuel berth
      fault | third along is dead
      fault | they were on, they've all just gone off
      fault+ | two out and there's bare cable showing
      none | they come on at dusk
      none | car park ones are lit
      none | watchman logged them as okay
    to_yes_is_ok: |
      yes | yeah, the whole row
      yes | yes, nice and bright
      no | no, one's gone
      none | the near ones are, can't see further
    to_yes_is_fault: |
      no | no, all burning
      yes | yes, on the hammerhead
      yes | just the first
      none | ask me after dark
  - type: number
    name: freeboard
    unit: cm
    said: |
      value | [fifty] to the waterline
      value | tape shows [47]
      value | she's floating [45] clear
      value | [38], lot of weed on the floats
      value | deck is [fifty two] centimetre from water
      value | {forty}, hold on, [forty-three]
      value+ | [30], I think a float's flooded
      value | built at {50}, measures [46]
      value | about [48] at the corner
      value | I'm getting [41]
      value | let's call that [55]
      none | drawing says {50}
      none | sunk {five} since spring
      none | {44} on the other pontoon
      none | {forty} or {fifty}
      none | I'm at berth {32}
  - type: number
    name: depth at the berth
    unit: m
    said: |
      value | lead line gives [3.2]
      value | [two and a half] metres
      value | sounder's reading [4.1]
      value | [1.8], it's dead low water
      value | have [three] meter here
      value | {2.6}, correction, [2.9]
      value+ | [1.4], this really needs dredging
      value | chart has {2}, I've sounded [2.3]
      value | pole went in [2.7]
      value | touched bottom at [3.6]
      value | pretty well [four]
      none | tide table predicts {3.4}
      none | that yacht draws {1.9}
      none | deeper than {three}
      none | high water's at {five}
      none | harbourmaster reckons {2.5}
  - type: number
    name: boats moored
    said: |
      value | [twenty three] alongside
      value | I counted [18]
      value | just [six], it's winter
      value | [31] including the visitors
      value | {fourteen}, missed that, [fifteen]
      value | is [nine] boat today
      value+ | [27], and the blue sloop's sitting very low
      value | {20} last night, [24] this morning
      value | we've [twelve] in
      value | my tally's [35]
      value | full up, [forty]
      none | there's room for {40}
      none | {three} more due tonight
      none | computer in the office lists {26} bookings
      none | {thirty} odd
      none+ | {two} cleats are working loose
  - type: choice
    name: pile roller condition
    choices: good, worn, seized
    said: |
      good | rolling sweetly, like new
      good | nothing wrong with them
      good | swapped the seized one, all perfect
      worn | ground down a fair bit but turning
      worn | they've lost half their rubber
      worn+ | worn, and the bracket's cracking
      seized | won't turn at all
      seized | locked solid, just scraping up the pile
      seized | rusted fast
      seized | roller is stuck, no turning
      none | either worn or seized
      none | they were good last season
