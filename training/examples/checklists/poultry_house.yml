title: Poultry house
steps:
  - type: yes_no
    yes_is_ok: |
      Is water reaching all the drinker lines?
      Nipples all flowing?
    yes_is_fault: |
      Is any drinker line dry?
      Any lines without water?
    described: |
      ok | flicked the end nipple on each, all wet
      ok | balls are up in every sight tube
      ok | Chooks are drinking right down the shed, every line.
      ok | bled the airlock and it's through to all of them now
      fault | nothing on line three past halfway
      fault | birds are pecking at it and getting nowt
      fault | someone's left the tap off on the wall side
      fault | far end is not getting water
      none | two lines good, two to walk
      none | they drank plenty yesterday
      none | feed's getting round
      none | Dad said he flushed them
      ok+ | water's everywhere it should be, lot of birds are sneezing though
      fault+ | middle one's dry and the winch cable's fraying
    to_yes_is_ok: |
      yes | aye, right to the ends
      no | all but the outside one
      none | meter's turning so I guess so
      clash | yeah one's bone dry
    to_yes_is_fault: |
      no | no, got a drop off each
      yes | number two is, regulator's stuck
      none | not this half of the house
      no | none of them
  - type: yes_no
    yes_is_ok: |
      Does the standby generator start?
      Genny fires up OK?
    yes_is_fault: |
      Does the standby generator fail to start?
      Any problem starting the genny?
    described: |
      ok | first turn of the key
      ok | dropped the mains and she kicked in
      ok | puff of smoke and away she went
      ok | That's it you can hear, running like a top.
      fault | click click click and nothing
      fault | cranks forever, won't catch
      fault | only with jump leads off the tractor
      fault | battery's flat as a tack
      none | we run it Fridays
      none | started alright in the last outage
      none | I'll do that when I'm out of these overalls
      none | it's a sixty kVA Perkins
      ok+ | starts grand, there's diesel dripping off the filter
      none | quad wouldn't start this morning
    to_yes_is_ok: |
      yes | she does, no hesitation
      no | not today it doesn't
      none | always has
      yes+ | yes, but the exhaust's blowing into the shed
    to_yes_is_fault: |
      no | no, went straight off
      yes | yep, three tries and nothing
      clash | no, it won't go
      none | want me to try it now?
  - type: yes_no
    yes_is_ok: |
      Is the boot dip fresh?
      Foot bath clean and topped up?
    yes_is_fault: |
      Does the boot dip need changing?
      Foot bath dirty or low?
    described: |
      ok | mixed it ten minutes ago
      ok | bright pink and up to the mark
      ok | test strip came up full strength
      ok | no muck, no straw, plenty in it
      fault | more like gravy than disinfectant
      fault | rain's got in and watered it down
      fault | barely covers your soles
      fault | you'd come out dirtier than you went in
      none | gets done Mondays and Thursdays
      none | the lad's supposed to have seen to it
      none | wheel wash is full
      none | what rate do I mix Virkon
      ok+ | new batch, lovely, but sparrows are getting in over the door
      none+ | rat run along the wall here
    to_yes_is_ok: |
      yes | it is, made it up myself
      no | far from it
      clash | yes, it's filthy
      none | was on Sunday
    to_yes_is_fault: |
      no | nah it's good as new
      yes | badly
      none | haven't lifted the lid
      no | doesn't, no, just been done
  - type: yes_no
    yes_is_ok: |
      Are the birds spread evenly through the house?
      Flock well spread?
    yes_is_fault: |
      Are the birds huddling or crowding?
      Any bunching?
    described: |
      ok | like a carpet wall to wall
      ok | using the whole floor, nice and content
      ok | no clumps, no bare patches
      ok | They were bunched at dawn but they've scattered out lovely.
      fault | all piled under the heaters
      fault | they're hugging the side walls
      fault | door end's deserted, they've packed up the top
      fault | tight little knots of them all over
      none | lights are off, can't see them
      none | house two's nice and even
      none | wife looked in and said they're settled
      none | twenty eight thousand went in
      ok+ | good even spread, I'm seeing quite a few lame ones
      none | the near end looks normal
    to_yes_is_ok: |
      yes | they are, picture perfect
      no | not really, they're off the middle
      clash | yep, all in one corner
      yes | yes sir, front to back
    to_yes_is_fault: |
      no | no, well scattered
      yes | a bit, away from the inlets
      none | they were last night
      yes+ | they are, and a brooder's gone out
  - type: number
    name: ammonia level
    unit: ppm
    said: |
      value | meter at bird height, [twelve]
      value | tube's changed up to [15]
      value | was {25} before I upped the fans, it's [14]
      value | house {4} has [eight] parts per million
      value | [ten], well inside the {twenty}
      value+ | [28], and it's catching my chest
      value | reading [6] in the centre
      value | I get roughly [eighteen]
      none | carbon dioxide's {2500}
      none | mustn't top {20}
      none | by the smell I'd guess {fifteen}
      none | vet measured {22} last visit
      none | they're day {31}
      none | doubled, up {ten} at least
      none | sensor takes {two} minutes to warm up
  - type: number
    name: dead birds collected today
    said: |
      value | picked up [seventeen]
      value | [9] in the bucket
      value | {twenty} yesterday, [eleven] today
      value | [six] dead and I culled {four} besides
      value | {12}, plus this fella, [13]
      value+ | [forty five], heads all swollen, I want the vet out
      value | only [three], best day yet
      value | Finished the walk with [22].
      none | {five} so far, half the shed left
      none | running total for the crop's {340}
      none | normally about {ten}
      none | Sean thinks he lifted {fifteen}
      none | {thirty} plus
      none | they're weighing {1.8} kilos
      none+ | fan {six} has thrown its belt
  - type: choice
    name: litter condition
    choices: friable, capped, wet
    said: |
      friable | crumbles in your hand
      friable | loose and dry, they're dust bathing in it
      friable | wet patch has gone, it's all friable
      capped | hard crust on top
      capped | caked over like pavement
      capped | mostly capped
      wet | squelching under my boots
      wet | squeeze it and water runs out
      wet+ | sodden, and their feet are getting burnt
      none | not what you'd call friable
      none | we use wood shavings
      none | it tends to get capped by week four
