title: Fish farm
steps:
  - type: yes_no
    yes_is_ok: |
      Is the pen net free of holes?
      Net intact?
    yes_is_fault: |
      Are there any holes in the pen net?
      Net torn?
    described: |
      ok | flew the ROV round walls and base, not a mesh gone
      ok | I've just dived it, it's whole
      ok | last week's mend is holding and there's nothing new
      ok | No rips, no chafe.
      fault | seal's had a go, tear as long as my arm
      fault | you could post a salmon through it
      fault | few meshes parted at the waterline
      fault | tight all round save for a prop cut by the mooring
      none | top two metres are fine, can't see deeper
      none | divers gave it the thumbs up on Monday
      none | viz is terrible today
      none | it's a new net, it'll be okay
      ok+ | no holes but it's choked with mussels
      none+ | walkway's cracked here, near went through it
    to_yes_is_ok: |
      yes | aye, the whole way round
      no | no, found a wee one
      clash | yes, fish are swimming out of it
      none | up-tide side is
    to_yes_is_fault: |
      no | none, camera's been over all of it
      yes | one about fist size
      none | skipper thinks there may be
      no | naw, she's sound
  - type: yes_no
    yes_is_ok: |
      Are the aerators running?
      Aeration on and working?
    yes_is_fault: |
      Has any aerator stopped?
      Aerators down?
    described: |
      ok | all churning white water
      ok | bubbling like a jacuzzi in every pen
      ok | four out of four spinning
      ok | Cleared the rope from it and they're all away again.
      fault | far one's just floating there
      fault | not a bubble in pen two
      fault | runs a minute then trips
      fault | motor is burnt, paddle not rotating
      none | they come on at dusk
      none | I can hear one, can't see the others
      none | watchman told they ran all night
      none | boat engine's running fine
      ok+ | all going, cable's rubbed bare on the pontoon edge
      fault+ | two dead and the fish are gasping at the top
    to_yes_is_ok: |
      yes | yes, full tilt, all of them
      no | half of them are
      none | switch is on so they should be
      clash | yeah they've all stopped
    to_yes_is_fault: |
      no | no, all thrashing away
      yes | the end one has
      none | one did last week
      no | none has, I'm looking at them
  - type: yes_no
    yes_is_ok: |
      Are the fish feeding normally?
      Good feed response?
    yes_is_fault: |
      Are the fish off their feed?
      Appetite poor?
    described: |
      ok | water's boiling when the pellets land
      ok | they'd take your hand off
      ok | cleaned up the whole ration
      ok | Sulked after grading but they're ravenous today.
      fault | pellets are sinking straight past them
      fault | hardly a swirl
      fault | not interested, staying deep
      fault | they picked at it and gave up
      none | not fed them yet
      none | ate well yesterday
      none | barge operator says they're slow
      none | we're on the nine mil pellet
      ok+ | eating like pigs, I'm seeing sores on some flanks though
      none+ | feed pipe's split and blowing dust everywhere
    to_yes_is_ok: |
      yes | oh aye, going mad for it
      no | not like they usually do
      none | next pen's are
      yes | they are, same as ever
    to_yes_is_fault: |
      no | no way, they're hammering it
      yes | a bit, yeah
      clash | no, they just won't eat
      none | I'll throw a scoop and see
  - type: yes_no
    yes_is_ok: |
      Is the bird net secured over the pen?
      Top net on and tight?
    yes_is_fault: |
      Is the bird net loose or off?
      Top net sagging or open?
    described: |
      ok | laced down right round the handrail
      ok | taut as a trampoline
      ok | gulls are sat outside looking fed up, no way in
      ok | retied it after the harvest, all fast
      fault | blown back on the windward side
      fault | it's drooping in the water
      fault | there's a heron inside, walked in the gap
      fault | pole's snapped and the whole thing's collapsed
      none | near side's tied, I'll go round
      none | lads were to put it back
      none | too far off to tell
      none | throw us that rope, Calum
      ok+ | net's snug, the nav light's out on the corner buoy
      none | it came off in the last gale
    to_yes_is_ok: |
      yes | it is, every tie
      no | only at three corners
      clash | yep, flapping in the breeze
      none | it was when we left
    to_yes_is_fault: |
      no | no, good and tight
      yes | slack in the middle, yes
      none | wouldn't think so
      no+ | it's not, but the lifebuoy's gone from its holder
  - type: number
    name: dissolved oxygen
    unit: mg/L
    said: |
      value | probe's settled on [eight point four]
      value | [7.9] at {five} metres
      value | dawn was {5.5}, now it's [7]
      value | [9.1] milligrams, {96} percent sat
      value | lowish, [six]
      value+ | [5.2] and the water's turned a funny brown
      value | pen {three} I'm getting [8]
      value | {6.8}, sorry, [8.6]
      none | we stop feeding under {six}
      none | saturation's {88} percent
      none | night man logged {7.2}
      none | bouncing around {seven} to {nine}
      none | fallen by {one point five}
      none | Is {6.5} alright for trout?
      none+ | membrane's torn on probe {two}, need a new cap
  - type: number
    name: water temperature
    unit: °C
    said: |
      value | sea's [eleven point two]
      value | [13] degrees at feeding depth
      value | air {four}, water [nine]
      value | warmed from {12} last week to [14.5]
      value | handheld has it at [ten]
      value | about [8], Baltic
      value+ | [sixteen], and there's jellyfish drifting in, which worries me
      value | forecast said {12} and it is, [12]
      none | typically {ten} this time of year
      none | salinity {33}
      none | they get stressed above {eighteen}
      none | site up the loch has {11}
      none | wind's {fifteen} knots
      none | not yet {ten}
      none | {12.4}, no, forget that, probe was in the bucket
  - type: choice
    name: net fouling
    choices: light, moderate, heavy
    said: |
      light | barely a whisker of weed
      light | thin slime, that's all
      light | heavy before the wash, light now
      moderate | middling amount of growth
      moderate | fair bit on it, not terrible
      moderate | I'd put moderate
      heavy | can't see the mesh for kelp
      heavy | like a shag carpet, no flow through it
      heavy+ | absolutely smothered, and a mooring line's chafing
      none | it's more than light
      none | net washers called it heavy
      none | depends how deep you look
