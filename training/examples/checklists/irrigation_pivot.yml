title: Irrigation pivot
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the sprinklers spraying properly?
      Nozzles clear?
    yes_is_fault: |
      Any sprinklers plugged?
      Nozzles blocked?
    described: |
      ok | even pattern end to end
      ok | Every drop's throwing.
      ok | drove the length, all spinning
      ok | poked out the bad one, all spraying now
      ok | all is spray good
      fault | three dead on span four
      fault | one's just dribbling
      fault | Sand's plugged the last few.
      fault | there's a gap by tower two with nothing coming out
      none | water's not on yet
      none | inner spans look right, can't see further
      ok+ | all spraying, tower three's boot is leaking bad
      none | hired man said they're fine
      none+ | truss rod's snapped on the second span
    to_yes_is_ok: |
      yes | yes sir, whole machine
      no | no, a couple aren't
      yes | yeah, beaut
      none | they were Saturday
    to_yes_is_fault: |
      no | nope, all open
      yes | yep, half a dozen
      yes | one near the centre
      none | no Blue, get in the ute
  - type: yes_no
    yes_is_ok: |
      Are all the tower tyres inflated?
      Tyres up?
    yes_is_fault: |
      Any flat tyres on the towers?
      Any flats?
    described: |
      ok | all hard
      ok | Kicked every one, good and firm.
      ok | standing up nicely on all towers
      ok | flat's been fixed, they've all got air
      ok | all tyres are having full air
      fault | tower six is on the rim
      fault | flat as a tack
      fault | One's off the bead.
      fault | only flat at the bottom, ha, end tower
      none | corn's too tall to see
      none | we aired them in spring
      ok+ | tires are good but a gearbox is dumping oil
      none | my truck's got a flat
      fault+ | one's down and it's missing lug nuts too
    to_yes_is_ok: |
      yes | yep, all fourteen
      no | no, one's pancaked
      yes | sure are
      none | first three are
    to_yes_is_fault: |
      no | nah, all pumped up
      yes | yeah, outside one
      no | not a one
      none | fixing to go look
  - type: yes_no
    yes_is_ok: |
      Does the pivot stop at the barricade?
      End stop working?
    yes_is_fault: |
      Does the pivot run past the barricade switch?
      End stop failed?
    described: |
      ok | hit the arm and quit
      ok | Shut right down.
      ok | tripped it by hand, everything halted
      ok | pulled up on the spot
      ok | it touch and it stop
      fault | kept on walking
      fault | arm's pushed in and she's still moving
      fault | Drove clean over it.
      fault | had to kill it at the panel, switch did nothing
      none | it's hours from the stop yet
      none | it's wired to, in theory
      ok+ | stopped fine, tower box lid's gone though
      none | it did last season
      none | walking out to it
    to_yes_is_ok: |
      yes | yep, dead stop
      no | no, rolls right through
      yes | it does, just watched it
      none | yes, it never stopped
    to_yes_is_fault: |
      no | no, it cut out
      yes | yeah, by ten feet
      no | nope, parks itself
      none | dealer reckons not
  - type: yes_no
    yes_is_ok: |
      Are the spans in line?
      Alignment OK?
    yes_is_fault: |
      Are any spans out of line?
      Any tower lagging?
    described: |
      ok | straight as a die
      ok | Sighted down it, true.
      ok | like an arrow
      ok | no doglegs anywhere
      ok | adjusted the cam and she's straight
      fault | big kink at five
      fault | looks like a dog's hind leg
      fault | Third tower's way behind.
      fault | is not straight, middle go first
      none | it's over the rise, can't tell
      none | it got out of whack in July
      ok+ | lined up fine, span cable's rubbed bare though
      none | Pop thinks it's off
      none | I'll get up on the pivot point
    to_yes_is_ok: |
      yes | yeah, dead true
      no | no, it zigzags
      no | all except the last
      none | should be after the service
    to_yes_is_fault: |
      no | no, ruler straight
      yes | yes, number two
      no | nah she's right
      none | from which end
  - type: number
    name: pivot point pressure
    unit: psi
    said: |
      value | riser gauge has [thirty eight]
      value | running [42] pounds
      value | [thirty], end gun's on
      value | about [35] I reckon
      value | {50} at the well, [41] here
      value | pressure is give [36]
      value | {forty}, make it [forty-four]
      value | Panel says [39].
      value | designed for {40}, getting [37]
      value+ | [28] and the pump's sucking air
      value | holding [45] steady
      none | shuts down at {fifteen}
      none | chart calls for {40}
      none | north pivot's on {33}
      none | down {five} from June
      none | {thirty} something
  - type: number
    name: flow rate
    unit: gpm
    said: |
      value | meter's at [eight hundred]
      value | pumping [750]
      value | [620], water table's dropped
      value | right about [nine hundred]
      value | {700}, scratch that, [780]
      value | flow is coming [810]
      value | She's pushing [850] gallons.
      value | {900} in May, [760] today
      value | I read [695]
      value+ | [640], there's a lot of sand coming up
      value | live on my phone, [805]
      none | nozzled for {800}
      none | totalizer's {45210}
      none | neighbour gets {a thousand}
      none | probably {750}, didn't look
      none | no more than {700}
  - type: number
    name: catch can depth
    unit: mm
    said: |
      value | caught [twelve] mil
      value | [15] in the can
      value | about [ten]
      value | [eight], it's been windy
      value | wanted {15}, got [14]
      value | cup have [11] millimetre
      value | {nine}, tilt it level, [ten]
      value | Ruler shows [18].
      value | can {four} has [13]
      value+ | [twenty], and the wheel ruts are getting dangerously deep
      value | I'd say [sixteen]
      none | programmed for {12}
      none | forecast is {five} of rain
      none | I put out {twenty} cans
      none | {14} last pass
      none | it's blown over
  - type: choice
    name: direction of travel
    choices: forward, reverse, stopped
    said: |
      forward | walking ahead
      forward | Going forwards.
      forward | was in reverse, it's forward now
      reverse | backing up
      reverse | running backwards
      reverse+ | in reverse, and a drive motor's howling
      stopped | parked
      stopped | not moving at all
      stopped | she's sat still
      none | put it in forward, Hank
      none | should be in reverse by now
      none | too slow to tell
