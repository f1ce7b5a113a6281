title: Dog kennels
steps:
  - type: yes_no
    yes_is_ok: |
      Has every dog got water?
      Water bowls filled?
    yes_is_fault: |
      Is any dog without water?
      Any dry bowls?
    described: |
      ok | all brimming
      ok | just topped everyone up
      ok | they've all got plenty
      ok | every dog is have water
      ok | been down both rows, full bowls
      ok+ | all watered, but the spaniel's limping
      fault | Rex has kicked his over
      fault | end pen's bowl is empty
      fault | lurcher hasn't got a drop
      fault | two are bone dry
      fault | no bowl in with the pug at all
      none | yes, good boy, yes you are
      none | filled them last night
      none | A block have, not been to B
    to_yes_is_ok: |
      yes | yep, fresh this minute
      yes | they have, all of them
      no | no, the lab's drunk his
      none | Kayleigh said so
    to_yes_is_fault: |
      no | nope, everyone's sorted
      yes | yeah, the collie
      yes | yes, pen six
      none | no! Bruno, get down
  - type: yes_no
    yes_is_ok: |
      Is the run fencing free of holes?
      Mesh intact?
    yes_is_fault: |
      Any holes in the run fencing?
      Mesh broken anywhere?
    described: |
      ok | sound right round
      ok | a chihuahua couldn't get out
      ok | couldn't find a gap
      ok | patched it Saturday and it's holding everywhere
      ok | wire's all good mate
      fault | husky's chewed through
      fault | gap you could get your head in
      fault | it's come away at the post
      fault | rusted out along the bottom
      fault+ | there's a hole, and the gate latch is dodgy too
      none | brambles are hiding it, can't tell
      none | one got out through it last year
      none | I'll walk it after feeds
      none+ | roof sheet's flapping loose
    to_yes_is_ok: |
      yes | yeah, all solid
      yes | it is, I walked the lot
      no | no, torn in the corner
      none | the front is, dunno about the back
    to_yes_is_fault: |
      no | no, none anywhere
      yes | yeah, a biggish one
      yes | yes, behind the shed
      none | no, there's a massive hole
  - type: yes_no
    yes_is_ok: |
      Is the feed store free of signs of rats?
      No rodents in the feed store?
    yes_is_fault: |
      Any signs of rats in the feed store?
      Rodents in the feed store?
    described: |
      ok | traps are empty
      ok | bait's not been touched
      ok | no droppings, no chewing
      ok | neither hide nor hair
      ok | haven't seen any, and I moved every sack
      fault | dead one in the trap
      fault | kibble bag's been gnawed
      fault | rat shit on the pallets
      fault | one just ran over my boot
      fault | rat is eating the bag
      none | pest man's due Wednesday
      none | we were overrun in the winter
      ok+ | no trace of them, but the damp's getting at the biscuits
      none | light's off, wait a sec
    to_yes_is_ok: |
      yes | yes, nothing in the boxes
      yes | it is, clean as a whistle
      no | no, fresh droppings
      none | I'd hope so
    to_yes_is_fault: |
      no | nah, not a whisker
      yes | yeah, tooth marks on the bin
      yes | yes, by the door
      none | boss says there's none
  - type: yes_no
    yes_is_ok: |
      Have the pens been cleaned out?
      Pens washed down?
    yes_is_fault: |
      Do any pens still need cleaning out?
      Pens still dirty?
    described: |
      ok | hosed and disinfected, every one
      ok | finished the last just now
      ok | all done and dusted
      ok | scrubbed within an inch of their lives
      ok | I clean all already
      fault | not started them
      fault | three still to muck out
      fault | puppy pen's plastered in poo
      fault | they will be once I find the hose
      fault+ | still filthy, and the beagle's had the runs all night
      none | rota has Dean down for it
      none | they got done yesterday
      none | does that include isolation?
      ok+ | all washed, gully's backing up though
    to_yes_is_ok: |
      yes | yeah, we did them first thing
      yes | they have, floors are still wet
      no | not yet, running late
      none | should've been by now
    to_yes_is_fault: |
      no | no, all spick and span
      yes | yes, the back row
      yes | a couple do
      none | yes madam, pick-up's at five
  - type: number
    name: sleeping area temperature
    unit: °C
    said: |
      value | [sixteen] at bed height
      value | thermometer on the post has [18]
      value | nippy, [eleven]
      value | [14], hatches are all up
      value | round about [seventeen]
      value | {13} first thing, [19] now
      value+ | [nine], heat lamp's blown, needs replacing
      value | {fifty}, ha, [fifteen]
      value | inside is [20] degrees
      value | zapped it with the gun, [17.5]
      value | we're on [twenty one]
      none | licence says above {ten}
      none | heaters are set on {18}
      none | cattery's {20}
      none | forecast is {six} tonight
      none | {two} degrees warmer than before
  - type: number
    name: dog's weight
    unit: kg
    said: |
      value | he's [thirty two] kilos
      value | scales say [14.6]
      value | tips it at [twenty eight], the porker
      value | [9.2] once she stood still
      value | came in at {25}, now [24.3]
      value+ | [18], and I can feel a lump on her side
      value | {21}, my foot was on it, [19]
      value | dog is weigh [twelve] kilo
      value | a whopping [forty five]
      value | [7.5], he's just had breakfast
      value | I make her [22]
      none | owner says {thirty}
      none | she's {seven} years old
      none | lost {two} kilos
      none | he gets {300} grams a day
      none | must be {forty}, won't get on the scales
  - type: number
    name: dogs boarding
    said: |
      value | [twenty three] in at the moment
      value | counted [17] noses
      value | quiet day, [eight]
      value | [thirty], we're chocka
      value | {14}, forgot the whippet, [15]
      value | [nineteen] dogs across {16} pens
      value+ | [21] and I think kennel cough's going round
      value | today we are having [twelve]
      value | gone round and it's [26]
      value | was {20} till the Smiths came, [18] now
      value | [eleven] of the little beggars
      none | diary shows {22} booked
      none | {four} going home later
      none | can take {35} tops
      none | {twenty} odd
      none | we've {six} cats
  - type: choice
    name: breakfast eaten
    choices: all, some, nothing
    said: |
      all | licked the bowl clean
      all | wolfed the lot
      all | not a biscuit left
      some | picked at it, left half
      some | had a few mouthfuls
      some+ | ate a bit, and he's scratching his ear raw
      nothing | hasn't touched it
      nothing | turned her nose up, bowl's as I left it
      nothing | he no eat anything
      none | ate it all yesterday
      none | she normally finishes
      none | someone's taken the bowl so I don't know
