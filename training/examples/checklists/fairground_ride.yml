title: Fairground ride
steps:
  - type: yes_no
    yes_is_ok: |
      Do all the lap bars lock?
      Restraints locking?
    yes_is_fault: |
      Do any lap bars fail to lock?
      Any restraints not holding?
    described: |
      ok | heaved on every one, solid
      ok | all click and hold
      ok | couldn't lift any of them
      ok | Car six had a new pawl, they all lock now.
      ok+ | all locking, padding's split on a few
      fault | car four's pops up
      fault | one lifts straight off the ratchet
      fault | blue car bar is not lock
      fault | only holds if you slam it
      fault+ | two won't latch and a seat's cracked
      none | done half, good so far
      none | the lad went round them
      none | they held last night
    to_yes_is_ok: |
      yes | yep, every car
      yes | they do, tight
      no | no, one's slipping
      none | yes darling, three tokens
    to_yes_is_fault: |
      no | no, all holding
      yes | yeah, the back seat
      yes | one does
      none | no, number two just opens
  - type: yes_no
    yes_is_ok: |
      Does the ride stop when the gate is opened?
      Gate interlock working?
    yes_is_fault: |
      Does the ride keep going with the gate open?
      Gate interlock faulty?
    described: |
      ok | drive dropped out straight away
      ok | brakes came on
      ok | cracked the gate and she stopped
      ok | open gate, ride finish, is good
      ok+ | It cuts out. The hinge is nearly off, mind.
      fault | gate's wide and it's still spinning
      fault | switch is taped down
      fault | never even slowed
      fault | carried on round
      fault+ | didn't stop, and the fence panel's loose
      none | genny's not running yet
      none | inspector passed it in spring
      none | e-stop works
    to_yes_is_ok: |
      yes | yeah, pulls right up
      yes | yes, every time
      no | no, round it goes
      none | it's wired to
    to_yes_is_fault: |
      no | no, it shut off
      no | nah, stops quick
      yes | yes, full speed
      none | open it for us, Billy
  - type: yes_no
    yes_is_ok: |
      Are all the R-clips fitted?
      Safety clips in?
    yes_is_fault: |
      Are any R-clips missing?
      Any pins without clips?
    described: |
      ok | one in every pin
      ok | touched each one, all there
      ok | not one missing
      ok | Clipped them all myself at build up.
      ok+ | all in, but there's a crack in a sweep arm
      fault | top pin's bare
      fault | found one lying in the grass, its pin's got nothing
      fault | there's a nail in place of one
      fault | we ran out, three short
      fault | clip is miss on arm two
      none | low ones are in, need the ladder for the rest
      none | Dad says they're in
      none+ | this cable's lying in a puddle
    to_yes_is_ok: |
      yes | yes, the full set
      yes | aye, top and bottom
      no | no, one's out
      none | should all be
    to_yes_is_fault: |
      no | nope, all present
      yes | yeah, on the tie bar
      yes+ | one is, and the pin's worn
      none | can't see that high
  - type: yes_no
    yes_is_ok: |
      Is the packing under the jacks firm?
      Packing blocks solid?
    yes_is_fault: |
      Has any packing under the jacks shifted?
      Packing loose or sinking?
    described: |
      ok | hasn't moved a hair
      ok | hit each with the hammer, all tight
      ok | sat square on hard ground
      ok | Repacked the corner, all firm now.
      ok+ | blocks are good, the steps are wobbly
      fault | back corner's sunk in the mud
      fault | one block kicks out
      fault | daylight under a jack
      fault | timber's split and slid
      fault+ | it's walked a bit and the jack's leaking
      none | front's fine, not crawled to the back
      none | was solid before the rain
      none | got to lift the skirts first
    to_yes_is_ok: |
      yes | yep, like concrete
      yes | it is, all round
      no | no, one's rocking
      none | I expect so
    to_yes_is_fault: |
      no | no, dead where we put it
      yes | yes, downhill side
      yes | a touch, yeah
      none | no lads, we're not open
  - type: number
    name: ride cycle time
    unit: seconds
    said: |
      value | ran for [ninety]
      value | stopwatch says [118]
      value | start to stop took [150]
      value | [85], it's running empty
      value | {hundred}, no, [105]
      value | is take [120] second
      value+ | [130] and the brakes squealed badly
      value | timer's set to {120}, I clocked [124]
      value | about [ninety five]
      value | we did [110] that go
      value | I timed [140]
      none | it's set for {120}
      none | we cut it to {sixty} on busy nights
      none | {ten} longer than before
      none | Jonjo got {100}
      none | it seats {24}
  - type: number
    name: generator frequency
    unit: Hz
    said: |
      value | sat on [fifty]
      value | genny panel reads [50.3]
      value | [49], all the lights are on
      value | I've got [51.2]
      value | {fifteen}, I mean [fifty]
      value | it show [49.8] hertz
      value+ | [48] and she's belching black smoke
      value | {415} volts, [50.1] cycles
      value | pretty much [50]
      value | meter in the paybox has [49.5]
      value | crept up to [52]
      none | needs to be {fifty}
      none | shuts down at {45}
      none | it's a {150} kVA set
      none | {50} on the dodgems' genny
      none | wandering between {48} and {52}
  - type: number
    name: wind speed at the top
    unit: mph
    said: |
      value | mast's reading [twelve]
      value | [five], hardly a breath
      value | readout in the cabin says [18]
      value | blowing [22] up there
      value | {nine}, oh, [eleven] now
      value | wind have [fourteen] mile
      value+ | [25] and the sign's working loose
      value | was {30} earlier, it's [16]
      value | I make it [eight]
      value | around [20] on the meter
      value | a steady [ten]
      none | we close at {35}
      none | forecast gives {28}
      none | under {twenty}
      none | yesterday touched {40}
      none | tower's {sixty} foot
  - type: choice
    name: test run result
    choices: pass, fail
    said: |
      pass | ran like a dream
      pass | not a thing wrong, good to open
      pass | failed first go, sailed through this time
      pass | that's a pass from me
      pass+ | passed, but some bulbs need changing
      fail | no good, we can't open
      fail | tripped out halfway, so no
      fail | flunked it
      fail | I'm failing it
      none | it's still going round
      none | it passed at the last fair
      none | should pass, I reckon
