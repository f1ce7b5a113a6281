title: Road sweeper
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the water jets spraying?
      Dust sprays working?
    yes_is_fault: |
      Are any water jets blocked?
      Any dust sprays not working?
    described: |
      ok | nice fan off every nozzle
      ok | all squirting
      ok | Both sides going, soaked my boots.
      ok | poked the blocked one and they're all away now
      ok+ | spraying fine, pump's knocking a bit mind
      fault | gutter one's just dribbling
      fault | nothing from the middle jet
      fault | water no come out
      fault | furred up with limescale
      fault+ | two are dead and the tank strap's snapped
      none | left's spraying, can't see the right
      none | Gaz cleaned them, supposedly
      none | I'll just switch the pump on
    to_yes_is_ok: |
      yes | yep, full blast
      yes | they are, good mist
      no | no, front one's clogged
      none | yes love, you can park there
    to_yes_is_fault: |
      no | no, all flowing
      yes | yeah, the outer one
      yes | aye, a couple
      none | they were last week
  - type: yes_no
    yes_is_ok: |
      Is the suction hose intact?
      Suction tube sound?
    yes_is_fault: |
      Any holes in the suction hose?
      Suction tube split?
    described: |
      ok | not a hole in it
      ok | felt all round, it's whole
      ok | good as the day it went on
      ok | pipe is perfect condition
      ok+ | Hose is sound. Nozzle wheel's seized, though.
      fault | I can see daylight through it
      fault | worn through on the bend
      fault | grit's spitting out a tear
      fault | great, other than the massive gash
      fault | ripped at the clamp
      none | the wander hose is alright
      none | need to drop the nozzle to see
      none+ | brush arm's bent
    to_yes_is_ok: |
      yes | yeah, all in one piece
      no | no, it's holed
      no | not any more
      none | yes, there's a big rip
    to_yes_is_fault: |
      no | nah, it's solid
      no+ | no holes but the fan's vibrating badly
      yes | yes, thumb sized
      none | workshop didn't mention any
  - type: yes_no
    yes_is_ok: |
      Is the hopper mesh clean?
      Screens washed out?
    yes_is_fault: |
      Is the hopper mesh clogged?
      Screens dirty?
    described: |
      ok | I've just jet washed it
      ok | can see straight through
      ok | not a leaf on it
      ok | Sparkling, both panels.
      ok+ | mesh is clear but the body prop won't latch
      fault | caked solid
      fault | matted with leaves
      fault | is full of mud and plastic
      fault | top half's bunged up
      fault+ | filthy, and the door ram's leaking
      none | afternoon driver's meant to do it
      none | it gets bad in autumn
      none | wait till the door's up
    to_yes_is_ok: |
      yes | yes, hosed it myself
      yes | it is, lovely
      no | no, it's minging
      none | it will have been, I expect
    to_yes_is_fault: |
      yes | yeah, with crisp packets
      yes | very much so
      no | no, it's wide open
      none | what mesh, where's that
  - type: yes_no
    yes_is_ok: |
      Does the reversing alarm sound?
      Reverse beeper OK?
    yes_is_fault: |
      Is the reversing alarm silent?
      Reverse beeper broken?
    described: |
      ok | beeping its head off
      ok | loud and clear
      ok | you'd hear it across the yard
      ok | Starts up soon as I select reverse.
      ok | it make good noise
      fault | not a peep
      fault | I'm backing up and there's no sound
      fault | packed in
      fault | only goes if you wiggle the wire
      fault+ | can't hear anything from it, and a rear lamp's out
      none | horn works
      none | Sean heard it yesterday
      none | someone's parked behind me, hang on
    to_yes_is_ok: |
      yes | yeah, deafening
      yes+ | it does, but the gearstick's sloppy
      no | no, dead quiet
      none | does what sound?
    to_yes_is_fault: |
      no | no, it's bleeping away
      no | far from it
      yes | yep, nothing at all
      none | no, it makes no sound whatsoever
  - type: number
    name: side brush bristle length
    unit: cm
    said: |
      value | [eighteen] on the tape
      value | there's [12] left
      value | [25], only fitted Tuesday
      value | worn down to [nine]
      value | bristle is [fourteen] centimetre
      value | {ten}, tell a lie, [eleven]
      value+ | [15], and the motor's weeping oil
      value | new they're {28}, this is [16]
      value | round about [twenty]
      value | ruler says [13.5]
      value | I measure [17] from the plate
      none | swap them at {eight}
      none | main broom's {22}
      none | not even {ten}
      none | we go through {two} a week
      none | Dean put {14} on the sheet
  - type: number
    name: fan speed
    unit: rpm
    said: |
      value | spinning at [three thousand]
      value | cab screen shows [2850]
      value | [2200], I'm in eco mode
      value | she's pulling [3200] revs
      value | [2600] near as dammit
      value | {2400}, oh, it's settled, [2500]
      value+ | [2900] but there's a burning rubber smell
      value | now is [2750]
      value | asked for {3000} and getting [2950]
      value | I've got [3100] here
      value | counter's reading [2700]
      none | dial's set to {2800}
      none | maxes out at {3400}
      none | engine's doing {1500}
      none | {200} down on normal
      none | likely {3000}, I've not started it
  - type: number
    name: payload
    unit: kg
    said: |
      value | onboard scale says [1800]
      value | [nine hundred], mostly leaves
      value | we've picked up [2400] kilos
      value | [zero], just tipped
      value | {1500}, beg your pardon, [1550]
      value | load is [1200] kg sir
      value+ | [3100] and the back spring's sagging badly
      value | about [750] on the readout
      value | I had {2000} first run, [1650] this time
      value | weighs in at [2150]
      value | that's [1320] on her
      none | plated for {4000}
      none | a few {hundred}
      none | Monday's ticket was {2200}
      none | route {sixteen} today
      none | {1900} on Barry's sweeper
  - type: choice
    name: water tank level
    choices: empty, half, full
    said: |
      empty | can't see any water in the tube
      empty | run dry
      empty | we're out of water
      empty+ | nothing left, I think the tank's cracked
      half | float's bang in the middle
      half | about halfway
      half | started full, it's at half now
      full | brimmed it at the hydrant
      full | right up to the neck
      full | can't get another drop in
      none | not full, anyway
      none | I'm off to fill it
