title: Milking parlour
steps:
  - type: yes_no
    yes_is_ok: |
      Are the liners in good condition?
      Inflations OK?
    yes_is_fault: |
      Are any liners split or perished?
      Check the liners. Any damage?
    described: |
      ok | smooth inside, nice and supple, all units
      ok | put a full set in yesterday and they're perfect
      ok | not a crack among them
      ok | Had a thumb in every one, they're grand.
      fault | milk in the shell on unit five, so it's split
      fault | black's coming off on my fingers
      fault | mouthpieces are all crazed
      fault | a heifer's stood on one and torn it
      none | left side's right, haven't crossed the pit
      none | they've done two thousand milkings
      none | rep says they'll last till March
      none | Get up there, girl, go on!
      ok+ | rubbers are fine, a claw bowl's cracked though
      fault+ | two are holed and we've had a run of mastitis
    to_yes_is_ok: |
      yes | they are surely
      no | no, they're past it
      none | should be, they're not old
      yes | yeah good as gold
    to_yes_is_fault: |
      no | not a one, I pulled them all
      yes | the back pair on number eight
      none | none of the four I've seen
      clash | nah, just a big hole in one
  - type: yes_no
    yes_is_ok: |
      Is the bulk tank agitator turning?
      Paddle running?
    yes_is_fault: |
      Has the bulk tank agitator stopped?
      Paddle stalled?
    described: |
      ok | milk's swirling round nicely
      ok | lifted the lid and there she goes
      ok | stirring away
      ok | Tripped last night, reset it, been going since.
      fault | still as a millpond with cream on top
      fault | motor hums, shaft doesn't move
      fault | goes if you give it a spin by hand
      fault | flicked it to manual and got nothing
      none | it's on a timer, I'll wait for it
      none | tanker driver said it was going
      none | compressor's running
      none | can't hear over the vacuum pump
      ok+ | it's turning, gearbox is dripping oil on the lid
      none+ | getting a tingle off this rail
    to_yes_is_ok: |
      yes | it is, round and round
      no | tisn't, no
      none | it was at morning milking
      clash | yes, it's seized
    to_yes_is_fault: |
      no | no she's mixing
      yes | dead stop, yeah
      none | I'll climb up and look
      no | hasn't, I'm watching it
  - type: yes_no
    yes_is_ok: |
      Has the plant wash been completed?
      Wash cycle done?
    yes_is_fault: |
      Was the plant wash missed or cut short?
      Wash still outstanding?
    described: |
      ok | rinse, hot wash, rinse, stood here for all of it
      ok | panel says cycle complete
      ok | just finished draining
      ok | Ran it myself straight after the last row.
      fault | it bombed out at the detergent stage
      fault | nobody pressed the button
      fault | only got a cold rinse
      fault | line's still milky, hasn't been washed
      none | relief milker texted that he did it
      none | I hosed the yard down
      none | we never skip it
      none | do you mean the tank or the line
      ok+ | went right through, we're nearly out of acid though
      fault+ | never ran, and the water heater's tripping the board
    to_yes_is_ok: |
      yes | it has, start to finish
      no | no, had to go calve a cow
      none | last night's was
      yes | yep all washed up
    to_yes_is_fault: |
      no | no, got the full programme
      yes | cut short, power dipped
      none | you'd have to ask Declan
      clash | no, we just didn't do it
  - type: yes_no
    yes_is_ok: |
      Do the cluster removers take off cleanly?
      ACRs working?
    yes_is_fault: |
      Are any cluster removers failing?
      Take-offs misbehaving?
    described: |
      ok | vacuum cuts and up they come, every stall
      ok | watched both rows, all lifted on cue
      ok | sweet as, none dragging
      ok | new cord on six and the whole lot's working
      fault | number nine hangs on till you pull it
      fault | dropping them in the muck
      fault | one rips off under full vacuum
      fault | Brilliant, if you want them off half milked.
      none | no cows in yet
      none | they were serviced in autumn
      none | first three came off okay
      none | backing gate's working
      ok+ | all retracting, the feeder on the end stall's jammed
      none+ | my shoulder's giving me gyp again
    to_yes_is_ok: |
      yes | they do, the lot of them
      no | not the end two
      none | so the boss tells me
      no | only if you tug the string
    to_yes_is_fault: |
      no | no, all behaving
      yes | one ram's sticking, yeah
      none | wait till this row's done
      no | not today, every one came off
  - type: number
    name: vacuum level
    unit: kPa
    said: |
      value | gauge is steady on [forty six]
      value | [44] with all units on
      value | regulator's set {48}, showing [47]
      value | dipped to {40} when a cluster fell, back on [45]
      value | she's pulling [forty two] kPa
      value+ | [43] and there's air whistling in somewhere
      value | {fifty}, no, I'm at an angle, [forty eight]
      value | Bang on [45] like always.
      none | pulsation's {sixty} a minute
      none | test report put it at {46}
      none | we aim for {44}
      none | mid {forties}
      none | it's a {twenty} unit swingover
      none | down {3} from normal
      none | would {50} hurt their teats
  - type: number
    name: bulk milk temperature
    unit: °C
    said: |
      value | vat's down to [three point five]
      value | [4.1] on the readout
      value | went in at {eighteen}, it's [five] now
      value | {6000} litres at [3.8]
      value | dipped it, [four] degrees
      value+ | still [nine], I reckon the chiller's on its way out
      value | dairy wants under {six}, we have [3]
      value | That's [2.9] there.
      none | wash water's {eighty}
      none | collection ticket says {3.6}
      none | it'll be {four} in an hour
      none | less than {five}
      none | milked {140} this morning
      none | thermostat's on {3.5}
      none+ | cow {212} has a hard quarter
  - type: choice
    name: milk filter sock
    choices: clean, dirty, clots
    said: |
      clean | white as when it went in
      clean | nothing caught on it at all
      clean | no clots, it's clean
      dirty | brown with muck and bits of straw
      dirty | full of sand and dung
      dirty | fairly dirty today
      clots | stringy lumps like cottage cheese
      clots | there's curdy flecks all down it
      clots+ | clots on it, and the housing clamp's broken
      none | already thrown it out, didn't look
      none | had clots on Tuesday
      none | not clean, put it that way
