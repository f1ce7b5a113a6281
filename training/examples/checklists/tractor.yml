title: Farm tractor check
steps:
  - type: yes_no
    yes_is_ok: |
      Is the PTO guard fitted and in one piece?
      PTO shaft fully guarded?
    yes_is_fault: |
      Is the PTO guard missing or broken?
      Any of the PTO shaft exposed?
    described: |
      ok | covered end to end, chains on
      ok | new plastic on it, not a split anywhere
      ok | both cones and the tube all sound
      ok | Dad replaced it and I'm looking at it, it's perfect.
      fault | you can see the knuckle bare as you like
      fault | drawbar's chewed the cover to bits
      fault | it's in the shed somewhere, not on the shaft
      fault | lovely, if baler twine and a feed bag count
      none | tractor end's covered, not looked at the mower end
      none | it had one at silage time
      none | get that dog out of the road
      none | contractor swears it's fine
      ok+ | guard's grand but the top link's bent
      none+ | the pick-up hitch isn't latching
    to_yes_is_ok: |
      yes | aye, whole and spinning free
      no | it's fitted but it's in three pieces
      clash | yes, cracked right down the middle
      yes | sure is, put it on myself
    to_yes_is_fault: |
      no | no it's all there, good as new
      yes | broken, yeah, cow stood on it
      none | wasn't last time I used it
      yes | the bell end of it is
  - type: yes_no
    yes_is_ok: |
      Do the brakes pull up evenly?
      Brakes balanced?
    yes_is_fault: |
      Do the brakes pull to one side?
      Braking uneven?
    described: |
      ok | stops dead straight on the concrete
      ok | two skid marks the same length
      ok | hands off the wheel and she held her line
      ok | No snatch, no swerve.
      fault | dives for the hedge every time
      fault | left pedal's doing all the work
      fault | was straight in spring, she veers now
      fault | one wheel locks and the other rolls on
      none | I'll try them going down the lane
      none | pedals are latched together
      none | the old Massey's the one that pulls
      none | how fast do you want me going
      ok+ | even enough, but the clutch is slipping badly
      fault+ | slews right, and there's no trailer lights either
    to_yes_is_ok: |
      yes | they do, square as anything
      no | not since the harvest
      none | I dare say
      no | only if I steer against it
    to_yes_is_fault: |
      no | nope, straight as a die
      yes | a touch to the left, they do
      clash | no, she just swings right when you stop
      no | not now they've been adjusted
  - type: yes_no
    yes_is_ok: |
      Is the radiator screen clean?
      Grille and screen clear of chaff?
    yes_is_fault: |
      Is the radiator screen clogged?
      Check the grille for chaff. Any build-up?
    described: |
      ok | blew it out just now, daylight right through
      ok | not a seed on it
      ok | mesh is clear top to bottom
      ok | clean as a whistle mate
      fault | it's wearing a fur coat of thistledown
      fault | packed with straw
      fault | Bottom third's plastered in dried slurry.
      fault | full of husk and dust, air cannot pass
      none | bonnet catch is fiddly, bear with
      none | we blow them out most Fridays
      none | cab filter's clean
      none | the student's supposed to have done it
      ok+ | screen's spotless, top hose is going soft though
      none+ | rats have been at the wiring in here
    to_yes_is_ok: |
      yes | it is now I've brushed it
      no | God no, you could thatch a roof with it
      none | the corner I can see is
      yes | yup, nothing stuck to it
    to_yes_is_fault: |
      no | not in the least
      yes | fairly, yeah
      yes | it is, we were topping all yesterday
      none | could be, she ran warm
  - type: yes_no
    yes_is_ok: |
      Is the amber beacon flashing?
      Beacon working?
    yes_is_fault: |
      Has the amber beacon failed?
      Beacon out?
    described: |
      ok | lighting up the whole yard
      ok | spinning away merrily
      ok | Stood out front and watched it strobe.
      ok | changed the bulb and away it went
      fault | switch is on, nobody's home
      fault | knocked it clean off on the shed door
      fault | glows but doesn't turn or blink
      fault | cuts out on every bump
      none | it's above my head, can't tell from in here
      none | work lights are all on
      none | which switch is it on this one
      none | went fine for the ploughing match
      ok+ | flashing well, but my left indicator's gone
      none+ | I keep getting dizzy climbing in and out
    to_yes_is_ok: |
      yes | it is, I can see it on the barn wall
      no | no joy
      none | yes love, in for tea shortly
      no | just when you whack it
    to_yes_is_fault: |
      no | no, it's blinking away
      yes | looks that way, stays dark
      none | not that anybody's told me
      no+ | it hasn't, but the back window's cracked across
  - type: number
    name: rear tyre pressure
    unit: psi
    said: |
      value | [eighteen] pound in her
      value | pencil gauge pops out to [22]
      value | let it down from {24} to [fourteen] for the drilling
      value | I'm getting [16.5]
      value | fronts are {30}, rear's [twenty]
      value+ | [12], valve's fizzing, it wants a new core
      value | should have {20} and has [20]
      value | looks like [nineteen] on the airline
      none | sidewall says max {35}
      none | put {five} more in
      none | we run {23} on the road as a rule
      none | by the kick I'd guess {15}
      none | it's a {38} inch rim
      none+ | sidewall's perished, I don't trust it
      none | {seventeen}, no ignore that, gauge wasn't on properly
  - type: number
    name: engine idle speed
    unit: rpm
    said: |
      value | ticking over at [eight fifty]
      value | tacho's on [800]
      value | [nine hundred] with the hand throttle shut
      value | started at {1100} cold and has settled to [820]
      value+ | [750], blowing a lot of blue smoke
      value | Idle is [780] rpm sir.
      value | near enough [seven hundred]
      value | on the {6120} here it's [860]
      none | PTO's doing {540}
      none | manual gives {850}
      none | just shy of {a thousand}
      none | dealer measured {810}
      none | {200} quicker than it was
      none+ | won't start, battery's flat again
      none | anywhere from {700} to {900}
  - type: choice
    name: range lever position
    choices: neutral, low, high
    said: |
      neutral | knocked out of gear
      neutral | it's sat in N
      neutral | left in high, I've put it to neutral
      low | on the tortoise
      low | She's in low box.
      low+ | slow range, and it keeps jumping out, needs seeing to
      high | pushed over to the hare
      high | road range
      high | high, from hauling
      none | should always be left in neutral
      none | fuel's low
      none | the markings have worn off so couldn't say
