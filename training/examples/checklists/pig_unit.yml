title: Pig unit
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the drinkers working?
      Nipples flowing?
    yes_is_fault: |
      Any drinkers not working?
      Any dry nipples?
    described: |
      ok | pressed every one, all squirting
      ok | Water at the lot.
      ok | got a wet sleeve off each of them
      ok | unblocked pen two, they're all going now
      ok | all drinker give water
      fault | pen five's dry
      fault | one's bunged with meal
      fault | Whole left side's got nothing.
      fault | end one's seized
      none | done the first row, fine so far
      none | they ran yesterday
      ok+ | all running, there's a gilt hopping lame though
      none | get back, you daft pig
      none+ | slat's broken in the corner pen
    to_yes_is_ok: |
      yes | aye, every pen
      no | no, two are blocked
      yes | yep, tried them all
      none | the lad says so
    to_yes_is_fault: |
      no | no, all good
      yes | yeah, the low one
      yes | one, by the door
      none | no girl, get off my boot
  - type: yes_no
    yes_is_ok: |
      Are the pigs free of tail biting?
      Tails OK?
    yes_is_fault: |
      Any sign of tail biting?
      Any bitten tails?
    described: |
      ok | all curly and whole
      ok | Not a mark on any.
      ok | walked every pen, clean tails
      ok | haven't seen any and I've been right through
      ok | tails is all normal
      fault | couple chewed in pen three
      fault | one's down to a stump
      fault | Fresh nibbles on a few.
      fault | they've started at it again
      none | last batch was terrible for it
      none | they're all lying down, can't see
      ok+ | tails are fine but there's a lot of coughing
      fault+ | one bitten, and the next pen's scouring
      none | vet mentioned something
    to_yes_is_ok: |
      yes | yeah, all intact
      no | no, one's been got at
      yes | they are, thank goodness
      none | this pen is
    to_yes_is_fault: |
      no | nope, none
      yes | yes, the runt
      no | not since we hung the chains, all clean
      none | no, half of them are chewed
  - type: yes_no
    yes_is_ok: |
      Is there feed in every hopper?
      Feeders filled?
    yes_is_fault: |
      Any hoppers empty?
      Any feeder run out?
    described: |
      ok | all topped up
      ok | Plenty in each.
      ok | auger's just filled the lot
      ok | pellets right along the line
      ok | all have food inside
      fault | last one's licked clean
      fault | it's run out
      fault | Nothing's reached the far pens.
      fault | two bare and they're squealing for it
      none | timer should have filled them
      none | the silo's half full
      ok+ | feed in all of them, smells mouldy mind
      none | I'll climb in and see
      none | they were full last night
    to_yes_is_ok: |
      yes | yep, to the brim
      no | no, number four's out
      no | all bar one
      none | must be, they're quiet
    to_yes_is_fault: |
      no | no, they've all got some
      yes | yes, both end ones
      no | nah, loads
      none | not got that far
  - type: yes_no
    yes_is_ok: |
      Are the creep lamps lit?
      Heat lamps on?
    yes_is_fault: |
      Any creep lamps out?
      Any heat lamp off?
    described: |
      ok | all glowing
      ok | Red all down the row.
      ok | every crate's lit and warm
      ok | changed a bulb and now they're all on
      ok | each lamp is shining
      fault | crate six is dark
      fault | bulb's blown
      fault | Sow's pulled one down and it's off.
      fault | two not lighting
      none | house lights are on
      none | Anya checked at five
      ok+ | all lit, but rats have been at the cable
      none | room one's are, not been in two
      none+ | that sow's off her feed
    to_yes_is_ok: |
      yes | yes, all ten
      no | no, one's gone
      yes | they are, piglets under them
      none | yes Dad, nearly done
    to_yes_is_fault: |
      no | no, all burning
      yes | yeah, middle crate
      no | none today
      none | can't tell from the passage
  - type: number
    name: room temperature
    unit: °C
    said: |
      value | box in the passage says [twenty two]
      value | [21] at pig height
      value | it's [26], warm day out
      value | set {20}, actual [20.5]
      value | about [nineteen]
      value | in room is [23] grad
      value | {eighteen}, oops, [twenty-eight]
      value | got to {15} overnight, [20] now
      value | Probe's showing [24].
      value+ | [27] and a fan's stopped
      value | I'm seeing [22.5]
      none | curve says {21}
      none | alarm rings at {thirty}
      none | {25} in the other shed
      none | there's {two hundred} in here
      none | {twenty} odd
  - type: number
    name: ammonia
    unit: ppm
    said: |
      value | tube's stained to [ten]
      value | strip looks like about [15]
      value | [seven] on the handheld
      value | [eighteen], we're due to pull the slurry plug
      value | sensor say [12]
      value | was {20}, fans up and it's [11]
      value | Just [five].
      value | {six}, climbing, settled at [nine]
      value | I get [8] over the slats
      value+ | [16], inlet flap's jammed shut
      value | roughly [thirteen]
      none | limit is {twenty}
      none | vet measured {14}
      none | {ten} at most
      none | humidity's {70}
      none | doesn't smell too bad
  - type: number
    name: piglets in the litter
    said: |
      value | she's got [thirteen]
      value | [twelve] on her
      value | {fourteen} born, [thirteen] now
      value | counted [11]
      value | [nine], we fostered some off
      value | {ten}, hold on, [eleven]
      value | this sow have [15] baby
      value | A nice even [twelve].
      value | sow {42} has [ten]
      value+ | [eight] and her udder's hard and hot
      value | I make it [14]
      none | card says {13}
      none | she had {sixteen} last time
      none | they're {three} days old
      none | {11} or {12}, they won't keep still
      none | we average {12.5}
  - type: choice
    name: bedding
    choices: dry, damp, soaked
    said: |
      dry | crisp and dusty
      dry | No wet in it at all.
      dry | was soaked, fresh dry straw down now
      damp | a bit moist
      damp | slightly clammy underneath
      damp+ | dampish, and the gate's off its hinge
      soaked | sopping
      soaked | It's a swamp.
      soaked | squelching over my boots
      none | it's not dry
      none | weather's been damp
      none | we bed up on Mondays
