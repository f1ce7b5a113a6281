title: Sawmill
steps:
  - type: yes_no
    yes_is_ok: |
      Is the band blade free of cracks and missing teeth?
      Band OK?
    yes_is_fault: |
      Any cracks or missing teeth on the band blade?
      Band damaged?
    described: |
      ok | turned it right round by hand, every gullet's clean
      ok | Fresh from the saw doctor and I can't fault it.
      ok | full set of teeth, no cracks
      ok | she's mint eh
      fault | hairline starting in a gullet
      fault | hit a nail, stripped five tips
      fault | There's a split on the back edge.
      fault | perfect, if you like it gappy
      none | done about half the loop, good so far
      none | filer says it's okay
      none | wheels are still coasting
      ok+ | blade's sound, the guide blocks are shot
      none+ | carriage cable's got broken strands
    to_yes_is_ok: |
      yes | it is, been over every inch
      no | nope, tooth gone
      clash | yeah there's a crack by the weld
      none | it's cutting so I suppose
    to_yes_is_fault: |
      no | No, neither.
      yes | one crack, quarter inch
      none | on the one we took off, yes
      yes+ | yep, and we've no spare band left
  - type: yes_no
    yes_is_ok: |
      Do the anti-kickback fingers drop freely?
      Kickback fingers OK?
    yes_is_fault: |
      Are any anti-kickback fingers sticking?
      Kickback fingers gummed up?
    described: |
      ok | flicked each one and they all fall back
      ok | Swinging loose right across the edger.
      ok | tried pulling a board back and they bit
      ok | soaked the pitch off, they're all free now
      fault | a few are stuck up with resin
      fault | somebody's wired them out the way
      fault | Have to tap them down.
      fault | middle two just hang there in the air
      none | need to lock out first
      none | they were cleaned last month
      none | outer ones move, can't reach the rest
      ok+ | all dropping, points are worn blunt though
      none | Those the wee pawls at the infeed?
    to_yes_is_ok: |
      yes | they do, clack clack clack
      no | some don't
      clash | yes they stay up
      none | operator tells me so
    to_yes_is_fault: |
      yes | Yeah, three or four.
      no | no they're all loose
      none | wouldn't think so
      no+ | none, but the infeed roller's got a wobble
  - type: yes_no
    yes_is_ok: |
      Are the motors clear of sawdust?
      Motors blown down?
    yes_is_fault: |
      Is sawdust built up on the motors?
      Dust on the motors?
    described: |
      ok | fins are clean on all of them
      ok | Just vacuumed the lot.
      ok | can see the paint and read the plates
      ok | no build-up to speak of
      fault | chipper motor's buried
      fault | wearing a two inch fur coat
      fault | Fan cowl's packed solid.
      fault | what motor, all I see is a pile of dust
      none | upstairs ones are okay, haven't been in the basement
      none | weekend cleanup does those
      none | floor's been swept
      ok+ | they're clean, one's missing its terminal box lid
      fault+ | smothered, the extraction duct's come apart
    to_yes_is_ok: |
      yes | you bet
      no | not by a long shot
      clash | yep, covered in it
      none | They were Monday.
    to_yes_is_fault: |
      no | no, I blew them off at lunch
      yes | thick, yes
      none | always is by this time, I'd guess
      no | Not on any of them.
  - type: yes_no
    yes_is_ok: |
      Is a push stick available at the rip saw?
      Push stick there?
    yes_is_fault: |
      Is the push stick missing from the rip saw?
      Push stick lost?
    described: |
      ok | on its nail by the fence
      ok | Two of them on the table.
      ok | I'm holding it
      ok | old one went in the chipper, I've made another and it's here
      fault | hook's bare
      fault | gone walkabout
      fault | They're using their fingers, there isn't one.
      fault | looked high and low, no joy
      none | there's one on the planer
      none | ought to be underneath
      none | Hemi, you seen the push stick?
      ok+ | it's here, riving knife's loose though
      none+ | crown guard's split
    to_yes_is_ok: |
      yes | Yes, right to hand.
      no | no, somebody's had it
      none | normally is
      clash | yes, it's gone
    to_yes_is_fault: |
      no | nah it's hanging up
      yes | again, yes
      none | I'm at the other end of the shed
      clash | no it's just not here
  - type: number
    name: timber moisture content
    unit: "%"
    said: |
      value | pins say [eighteen]
      value | [14.5] in the middle of the board
      value | Out of kiln {three}, it's [twelve].
      value | went in at {60}, measures [16] now
      value | this {four} by {two} is [19] percent
      value | {22} on the wrong species setting, really [twenty]
      value | I'd say [15], meter's steady
      value+ | [27], kiln fans can't be working right
      none | customer wants {eighteen} or less
      none | been drying {nine} days
      none | kiln operator has it at {14}
      none | Feels about {twenty}, I've no meter on me.
      none | pack ranges {12} to {19}
      none+ | snapped a pin off the meter
      none | it's wetter than the last lot
  - type: number
    name: sawn board thickness
    unit: mm
    said: |
      value | calipers give [47.2]
      value | [Twenty five] dead.
      value | [38] thick by {150} wide
      value | setworks is on {50}, board measures [50.4]
      value | bit heavy, [fifty one and a half]
      value | board number {six} is [22] mil
      value | {32}, sorry, read it wrong, [33]
      value+ | [46] here, the saw's snaking something awful
      value+ | It's [25.5]. Getting black burn marks down the face.
      none | we're cutting {47}s today
      none | it's {4.8} metres long
      none | {one} mil over
      none | grader said {24}
      none | no less than {45}
      none | lend us your vernier
  - type: choice
    name: chip bunker level
    choices: empty, half, full
    said: |
      empty | truck's just taken the lot
      empty | Can see the floor.
      empty | was full at dawn, nothing in it now
      half | about midway up the wall
      half | fifty percent or so
      half | I'd call that half full
      full | heaped to the chute
      full | No room for another shovelful.
      full+ | spilling over, and the level sensor never alarmed
      none | it's not empty
      none | it'll be full by knock-off
      none | sawdust silo's half
