title: Care home night round
steps:
  - type: yes_no
    yes_is_ok: |
      Does the call bell sound when pressed?
      Call bell working?
    yes_is_fault: |
      Does the call bell stay silent when pressed?
      Call bell out of order?
    described: |
      ok | rang through to the desk
      ok | my pager went straight off
      ok | loud enough to wake the dead
      ok | I press and is ringing
      ok | beeping away
      ok+ | buzzer's grand, her bed rail's loose though
      fault | not a dicky bird
      fault | pressed it three times, nothing
      fault | only rings if you waggle the lead
      fault | it's given up the ghost
      fault | no sound is coming
      none | day staff said it was okay
      none | yes Edith, I'll bring you a tea
      none | don't want to wake him, I'll try later
    to_yes_is_ok: |
      yes | yes, heard it down the corridor
      yes | it does so
      no | no, it's dead
      none | it did last night
    to_yes_is_fault: |
      no | no, it's chiming
      yes | yeah, completely quiet
      yes | it does, battery maybe
      none | no, I can't get a sound from it
  - type: yes_no
    yes_is_ok: |
      Are the corridors clear?
      Corridors free of obstructions?
    yes_is_fault: |
      Anything blocking the corridors?
      Corridors obstructed?
    described: |
      ok | empty end to end
      ok | nothing to trip on
      ok | shifted the hoist so it's all clear now
      ok | you could drive a bus down them
      ok | both floors, nothing in the way
      fault | wheelchair parked right across
      fault | laundry bags everywhere
      fault | there's a mattress outside room nine
      fault | had to squeeze past a commode
      fault+ | trolley's in the way and the carpet's lifting by the lift
      none | ground floor's good, going up next
      none | it was chaos at teatime
      none+ | Mr Doyle's cough sounds a lot worse
      ok+ | all clear. I'm feeling a bit dizzy myself
    to_yes_is_ok: |
      yes | yes, walked them all
      yes | yeah, we tidied up
      no | no, Zimmer frames by the exit
      none | Blessing says they are
    to_yes_is_fault: |
      no | no, not a thing
      yes | yes, a pile of boxes
      yes | yeah the linen cart
      none | which wing?
  - type: yes_no
    yes_is_ok: |
      Are the night lights on?
      Night lights lit?
    yes_is_fault: |
      Are any night lights out?
      Any night lights not working?
    described: |
      ok | all glowing
      ok | every single one's lit
      ok | lit up the whole way along
      ok | bulb's been changed, they're all on
      ok | all light is working good
      fault | landing one's blown
      fault | pitch black by the toilets
      fault | two have gone
      fault | all on bar the stairs
      fault+ | one's out, and there's a window won't shut in the lounge
      none | timer should bring them on at nine
      none | this end's lit, can't see round the corner
      none | telly's still on
      none | give us a minute pet
    to_yes_is_ok: |
      yes | yep, the lot
      yes | they are, nice and soft
      no | no, the far one's dark
      none | I imagine they are
    to_yes_is_fault: |
      no | nope, all shining
      yes | yes, outside the sluice
      yes | just one, by the office
      none | no Arthur, it's not morning yet
  - type: yes_no
    yes_is_ok: |
      Is the medicine trolley locked?
      Drugs trolley locked?
    yes_is_fault: |
      Is the medicine trolley unlocked?
      Drugs trolley left open?
    described: |
      ok | locked and tethered
      ok | lid won't lift, keys are on me
      ok | done it up after the ten o'clocks and just tried it
      ok | safe and secure
      ok | nobody's getting in there
      ok+ | it's locked, but a wheel's coming off
      fault | lid's up
      fault | drawer slid right out
      fault | key just spins, won't lock
      fault | somebody forget to lock
      fault | was locked earlier, it's not now
      none | nurse has taken it upstairs
      none | it's always meant to be
      none | front door's locked
    to_yes_is_ok: |
      yes | yes, double checked
      yes | it is indeed
      no | no, catch is broken
      none | handover sheet says yes
    to_yes_is_fault: |
      no | no, I turned the key myself
      yes | yeah, wide open
      yes | it is, I'll tell the nurse
      none | haven't got that far
  - type: number
    name: bedroom temperature
    unit: °C
    said: |
      value | [twenty one] by her bed
      value | wall thing says [22]
      value | bit stuffy, [twenty five]
      value | [19], he likes the window open
      value+ | only [sixteen] and the radiator's stone cold, it needs fixing
      value | {twelve}, what am I saying, [twenty two]
      value | room is having [23] degree
      value | [20] now, was {22} at midnight
      value | about [twenty] in here
      value | shining my torch on it, [21.5]
      value | toasty [24]
      none | her temperature's {36.8}
      none | this is room {21}
      none | we aim for {22}
      none | at least {twenty}
      none | Grace wrote down {21}
  - type: number
    name: residents accounted for
    said: |
      value | all [twenty six] tucked up
      value | seen [31] with my own eyes
      value | I've got [nineteen]
      value | [24], since Peg's in hospital
      value | {22}, no [23] with Bill in the lounge
      value | total [thirty] resident
      value+ | [28], Joan's very confused tonight, I'm concerned
      value | register has {27} and I counted [27]
      value | been in every room, [eighteen]
      value | headcount comes to [25]
      value | that's [forty], everybody
      none | we have {32} beds
      none | {ten} so far, still going round
      none | evening shift had {26}
      none | next check's at {four}
      none | ought to be {29}
  - type: number
    name: oxygen concentrator flow
    unit: L/min
    said: |
      value | ball's floating at [two]
      value | [1.5] litres on the tube
      value | it's delivering [three]
      value | prescribed {2} and the ball's on [2]
      value | more or less [two and a half]
      value+ | [2] but the machine's getting really hot
      value | {three}, oh I was looking from above, [two]
      value | meter it say [4]
      value | just [one] litre showing
      value | [3], she's sleeping nicely
      value | got down level with it, [2.5]
      none | care plan says {2}
      none | his sats are {94}
      none | goes up to {five}
      none | {two} or {three}
      none | daughter thinks it's {2}
  - type: choice
    name: resident state
    choices: asleep, awake, out of room
    said: |
      asleep | snoring his head off
      asleep | out like a light
      asleep | was awake at one, she's dropped off now
      asleep+ | sleeping, but her ankles look very swollen
      awake | sat up in bed doing the crossword
      awake | lying there chatting to me
      awake | she no sleep, watching TV in bed
      out of room | nobody in here
      out of room | he's wandered down to the dining room
      none | can't tell if she's asleep or not
      none | usually asleep by now
      none | about to pop my head in
