title: Combine harvester
steps:
  - type: yes_no
    yes_is_ok: |
      Is the stone trap empty?
      Stone trap cleared?
    yes_is_fault: |
      Any stones in the trap?
      Stone trap need emptying?
    described: |
      ok | nowt in it
      ok | just dumped it, clean now
      ok | not so much as a pebble
      ok | Put my arm right along, bare metal.
      ok+ | trap's empty, feeder chain's awful slack though
      fault | chock full of flints
      fault | rock the size of my fist
      fault | handful of gravel in there
      fault | many stone inside
      fault+ | packed solid and the latch is bent
      none | Dad did it last night I think
      none | got to lock the header up first
      none | this field's terrible for stones
    to_yes_is_ok: |
      yes | yep, tipped it out
      yes | it is, clean as
      no | no, there's a few
      none | yes, it's full of rocks
    to_yes_is_fault: |
      no | nope, none today
      yes | yeah, two big ones
      yes | a bucketful
      none | there were yesterday
  - type: yes_no
    yes_is_ok: |
      Are all the knife sections intact?
      Cutter bar OK?
    yes_is_fault: |
      Any broken knife sections?
      Teeth missing on the cutter bar?
    described: |
      ok | full set of teeth
      ok | walked the whole bar, none broken
      ok | all there and sharp
      ok | Riveted two in this morning so it's complete.
      ok+ | knife's fine, some reel tines have snapped
      fault | one's snapped by the divider
      fault | three gone in the middle
      fault | gappy as a six year old
      fault | blade is broke on left side
      fault+ | lost a section and the wobble box is knocking
      none | first half's alright
      none | header's still on the trailer
      none | we've spares in the pickup
    to_yes_is_ok: |
      yes | yeah, every one
      yes | yes, right across
      no | no, tip's off one
      none | yeah mate, bring the chaser bin
    to_yes_is_fault: |
      no | nah, she's right
      yes | yes, near the end
      yes+ | a couple, and a skid plate's worn through
      none | contractor said not
  - type: yes_no
    yes_is_ok: |
      Does the header stop when you leave the seat?
      Seat switch working?
    yes_is_fault: |
      Does the header keep running when you leave the seat?
      Seat switch bypassed or faulty?
    described: |
      ok | stood up and it shut down
      ok | drops out in a few seconds
      ok | everything stopped when I got off
      ok | Lifted my backside and the reel quit.
      ok | i stand, it stop
      fault | I'm on the steps and it's still going
      fault | been wired out
      fault | doesn't care if I'm sat there or not
      fault | reel never slowed
      fault+ | keeps chopping, and the cab door won't latch
      none | dealer says they all do
      none | engine's not on yet
      none+ | there's a hot bearing smell somewhere
    to_yes_is_ok: |
      yes | yes, knocks straight off
      yes+ | yep, though the seat's collapsed
      no | no, runs on regardless
      none | it did last harvest
    to_yes_is_fault: |
      no | no, it disengages
      no | nope, quit right away
      yes | yeah, on and on
      none | want me to try it?
  - type: yes_no
    yes_is_ok: |
      Is the engine bay free of chaff?
      Engine blown down?
    yes_is_fault: |
      Any chaff built up in the engine bay?
      Trash around the engine?
    described: |
      ok | blew it all out, spotless
      ok | not a wisp
      ok | manifold's clean, so's the rest
      ok | No dust, no straw.
      ok+ | it's clean but the fan belt's cracking
      fault | thick layer on the turbo
      fault | like a bird's nest up here
      fault | fluff packed behind the exhaust
      fault | clean this morning, buried now
      fault | too much dust and straw here
      none | the boy was told to do it
      none | compressor's just building up
      none | cab filter's clean
    to_yes_is_ok: |
      yes | yes, airlined it myself
      yes | yeah, all gone
      no | no, it's smothered
      none | can't see from the ground
    to_yes_is_fault: |
      yes | yep, heaps
      yes | some, by the alternator
      no | no, we blew it off
      none | no, it's inches deep
  - type: number
    name: grain moisture
    unit: percent
    said: |
      value | testing at [fourteen point five]
      value | [17], dew's not off yet
      value | meter in the pickup says [15.2]
      value | she's coming in at [thirteen]
      value | {16}, hang on, [16.4]
      value | wheat is [twelve] percent moisture
      value+ | [18] and the elevator's slipping
      value | {19} first thing, it's [15] now
      value | ground a sample, got [14.8]
      value | [13.5] or so
      value | monitor reckons [16.1]
      none | mill wants {15}
      none | neighbour's cutting at {14}
      none | dropped {two} points
      none | doing {nine} tonne a hectare
      none | under {sixteen} I'd hope
  - type: number
    name: drum speed
    unit: rpm
    said: |
      value | turning at [eight fifty]
      value | armrest screen has [900]
      value | [600], we're in beans
      value | she's doing [1050]
      value | {700}, sorry, [780] actual
      value | drum go [820]
      value+ | [880] with a nasty vibration
      value | target's {950}, it's running [940]
      value | round about [seven hundred]
      value | holding [760] under load
      value | I've got [1000] showing
      none | fan's at {1100}
      none | book gives {900} for barley
      none | slowed it by {fifty}
      none | we ran {800} last year
      none | alarm's set at {500}
  - type: number
    name: concave clearance
    unit: mm
    said: |
      value | measures [twelve]
      value | [15] with the gauge bar
      value | gap's [ten] mil
      value | [25], opened up for rape
      value | {eight}, no, [nine]
      value | is [14] millimetres the gap
      value+ | [13], but a rasp bar's chipped
      value | supposed to be {10}, I measure [11]
      value | comes out at [18]
      value | about [twenty] through the hatch
      value | I get [7] dead
      none | sieves are on {twelve}
      none | Grandad always used {ten}
      none | {ten} or {twelve}
      none | close it {two} more
      none | {16} on the old combine
  - type: choice
    name: grain sample quality
    choices: clean, chaffy, cracked
    said: |
      clean | lovely, nothing but whole grain
      clean | not a husk in it
      clean | was chaffy, more wind sorted it, perfect now
      chaffy | full of husks
      chaffy | bits of straw all through it
      chaffy+ | lot of trash in it, I think a sieve's broken
      cracked | loads of split kernels
      cracked | grains are smashed
      cracked | many broken seed
      none | hardly what I'd call clean
      none | the store said it was cracked
      none | I'll grab a handful shortly
