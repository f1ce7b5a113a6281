title: Ladder and harness pre-use
steps:
  - type: yes_no
    yes_is_ok: |
      Is the harness webbing free of cuts and fraying?
      Webbing sound?
    yes_is_fault: |
      Any cuts or fraying on the harness webbing?
      Webbing damaged?
    described: |
      ok | fed every strap through my hands, perfect
      ok | no nicks, no fluff, no burns
      ok | grubby but completely sound
      ok | Binned the frayed one, this is out the bag and flawless.
      fault | leg strap's gone all furry
      fault | little slice in the edge by the shoulder
      fault | grinder's been through half of it
      fault | only a tiny cut, hardly anything
      none | shoulders are okay, legs next
      none | stores checked it before issue
      none | it's tangled like spaghetti, give me a minute
      none | my jeans are frayed if that counts
      ok+ | straps are good but the back D-ring's rusty and pitted
      none+ | chest buckle keeps popping open
    to_yes_is_ok: |
      yes | it is, both faces
      no | no, there's threads pulling out
      clash | yep, one strap's half cut through
      none | bound to be, it's hardly worn
    to_yes_is_fault: |
      no | nothing, bent it all over my finger
      yes | some, where the tool belt rubs
      none | not on the front
      no | no ma'am, it's in great shape
  - type: yes_no
    yes_is_ok: |
      Do the lanyard hooks snap shut and lock?
      Hook gates locking?
    yes_is_fault: |
      Do any lanyard hooks fail to lock?
      Hook gates sticking?
    described: |
      ok | crisp click on both
      ok | can't push either gate open without the trigger
      ok | They spring back and lock every go.
      ok | drop of lube and all of them are locking properly
      fault | gate stays open till you flick it
      fault | closes but I can thumb it straight open
      fault | barrel's full of grit and won't spin home
      fault | one of the two is lazy, doesn't catch
      none | big one's good, haven't tried the small
      none | lanyard's in the truck
      none | Luis had it yesterday, no complaints
      none | you mean the scaffold hook?
      ok+ | hooks lock fine, but the shock pack's partly ripped out
      fault+ | spring's broken and the rope's got a knot melted in it
    to_yes_is_ok: |
      yes | they do, hear that
      no | shut yes, lock no
      no | if you help them
      none | they're designed to
    to_yes_is_fault: |
      no | no, all three lock up
      yes | the left one does
      clash | no, one just flops open
      no | nope, snappy as you like
  - type: yes_no
    yes_is_ok: |
      Are both ladder feet present and gripping?
      Ladder feet OK?
    yes_is_fault: |
      Are the ladder feet missing or worn out?
      Any problem with the ladder feet?
    described: |
      ok | two good rubbers, plenty of tread
      ok | leaned on it and it didn't skid at all
      ok | new shoes on it this week, grippy
      ok | Both on, both chunky.
      fault | bare aluminium on one side
      fault | worn slick, it skates on the tiles
      fault | there's a sock taped on where the foot was
      fault | lost one off the roof rack
      none | they're sunk in the lawn, I'd have to lift it
      none | steps have got good feet, dunno about the ladder
      none | foot it for me will you Dan
      none | we ordered some in March
      ok+ | rubbers are fine, third rung's bent though
      none+ | I've been going light-headed at height lately
    to_yes_is_ok: |
      yes | yes, the two of them
      no | present, but they don't grip
      none | I think they were
      yes | they are, sticks like glue
    to_yes_is_fault: |
      no | neither, they're like new
      yes | worn, yeah, through to the metal
      none | left one isn't
      yes+ | one's missing, yes, and the rope's rotten
  - type: yes_no
    yes_is_ok: |
      Is the harness inspection tag current?
      Harness tag in date?
    yes_is_fault: |
      Is the harness inspection overdue?
      Harness tag expired?
    described: |
      ok | punched this month
      ok | next due isn't for ages
      ok | it's wearing this quarter's colour
      ok | Valid, I've got the label in front of me.
      fault | due date's been and gone
      fault | still got last year's tag on
      fault | three weeks over
      fault | validity is finished already
      none | ink's rubbed off, can't read it
      none | safety guy says they're all done
      none | ladder's tag is current
      none | what's today's date
      ok+ | in date, but it's far too big for me, I need a smaller one
      none | they get done every six months
    to_yes_is_ok: |
      yes | it is, with months to spare
      no | not as of last Friday
      clash | yeah, ran out in the summer
      yes | yes, freshly stamped
    to_yes_is_fault: |
      no | no, not due till spring
      yes | by a mile
      none | office would know
      no | it's not, just been recertified
  - type: number
    name: ladder angle
    unit: degrees
    said: |
      value | phone on the rail says [seventy five]
      value | [76] by the inclinometer
      value | was {68}, walked the feet in, [74]
      value | bit steep at [eighty]
      value | aiming for {75}, got [73]
      value+ | [75] but it's resting on a plastic gutter and I don't like it
      value | I measure [72] degrees
      value | {seventy}, sorry misread, [seventy seven]
      none | {one} out for {four} up
      none | label recommends {75}
      none | steeper than {70}
      none | roof pitch is {35}
      none | not put it up yet, it'll be {75}
      none | it's {thirty} degrees in the shade
      none+ | ground's really soft here, it keeps sinking
  - type: number
    name: lanyard length
    unit: m
    said: |
      value | hook to hook it's [1.8]
      value | [two] metres on the tape
      value | shortened it from {2} to [1.5]
      value | this is the [one point two]
      value | label reads [1.75]
      value+ | [1.8], and the stitching's coming undone at the eye
      value | twin leg, [1.5] each
      value | I've measured [one] metre exactly
      none | need {six} metres clearance
      none | permit says max {1.5}
      none | good for {140} kilos
      none | shorter than {two}
      none | Kyle's is {1.8}
      none | they're usually {2}, I haven't looked
      none+ | it's been soaked in solvent, I want it replaced
  - type: choice
    name: ladder material
    choices: aluminium, fibreglass, wood
    said: |
      aluminium | it's an ally one
      aluminium | Aluminum extension.
      aluminium | silver, lightweight alloy
      fibreglass | GRP, the sparky's type
      fibreglass | orange glass fibre job
      fibreglass | not the aluminium, I brought the fibreglass
      wood | old timber pole ladder
      wood+ | wooden, and I can see worm holes in it
      wood | pine by the look of it
      none | permit asks for fibreglass
      none | it's not wood anyway
      none | whichever's on the van
