title: Tram
steps:
  - type: yes_no
    yes_is_ok: |
      Do the doors reopen on an obstruction?
      Door sensitive edges working?
    yes_is_fault: |
      Do any doors fail to reopen on an obstruction?
      Any door edges dead?
    described: |
      ok | all bounced straight back
      ok | every one let go of the test bar
      ok | Touch the block and they spring open.
      ok | all door is open again, good
      ok+ | they all retract, middle one's got cracked glass though
      fault | rear one clamped the stick
      fault | it just kept closing
      fault | door three squashed my block and stayed shut
      fault | fine except the front pair
      fault+ | one doesn't react and its chime's gone too
      none | done this side, they're fine, other side next
      none | no driver's reported anything
      none | where's the test piece got to
    to_yes_is_ok: |
      yes | yes, each of them
      yes | yeah they pop right open
      no | no, one grips it
      none | yes control, receiving
    to_yes_is_fault: |
      no | no, they all backed off
      yes | yeah, by the cab
      yes | one does
      none | haven't powered up yet
  - type: yes_no
    yes_is_ok: |
      Are the sanders delivering sand?
      Sanders OK?
    yes_is_fault: |
      Are any sanders blocked?
      Any sander not delivering?
    described: |
      ok | neat little pile at each wheel
      ok | pouring out nicely
      ok | sand on both rails
      ok | Left was clogged, cleared it, they all run now.
      ok | good flow all round
      fault | only air coming out
      fault | right hand pipe's plugged
      fault | sand is wet, not falling
      fault | not a grain
      fault+ | one's blocked, and the lifeguard's hanging low
      none | night shift tested them
      none | press it again Ola, I missed it
      none+ | there's a flat on this wheel
    to_yes_is_ok: |
      yes | yep, plenty coming out
      yes+ | they are, but a hose clip's rusted through
      no | no, rail's bare
      none | they ought to be
    to_yes_is_fault: |
      no | nope, all running
      yes | yes, leading bogie
      yes | ja, one is block
      none | no, the left one's choked
  - type: yes_no
    yes_is_ok: |
      Is the saloon free of graffiti?
      No graffiti inside?
    yes_is_fault: |
      Any graffiti in the saloon?
      Has the interior been tagged?
    described: |
      ok | not a scribble
      ok | clean end to end
      ok | didn't spot any, walked the whole car
      ok | Cleaners got it all off, I've looked.
      ok+ | no tags, a grab pole's wobbly though
      fault | marker pen on the back seats
      fault | somebody's sprayed the ceiling
      fault | name scratched in a window
      fault | Oh we've got a proper art gallery in here.
      fault+ | tags by the door, plus a seat's slashed
      none | front section's clean so far
      none | the shelter outside is covered
      none | it got done over at Halloween
    to_yes_is_ok: |
      yes | yes, for once
      yes | yeah all clean
      no | no, there's a rude drawing
      none | lights are off, can't say
    to_yes_is_fault: |
      yes | yeah, a small tag
      yes | loads
      no | no, none anywhere
      none | no sir, we're not in service
  - type: yes_no
    yes_is_ok: |
      Does the tram brake when you release the dead man's handle?
      Dead man's device working?
    yes_is_fault: |
      Does the tram keep moving when you release the dead man's handle?
      Dead man's device faulty?
    described: |
      ok | let go and it slammed the anchors on
      ok | pulled up sharp
      ok | buzzer, then full stop
      ok | Power dropped out and we stopped.
      ok+ | stops alright but the driver's seat won't lock
      fault | hand's off and we're still rolling
      fault | no brake came on
      fault | just beeps and carries on
      fault | i leave handle, tram is still going
      fault | sticks down so it never trips
      none | it's supposed to after a few seconds
      none | waiting for the signal to move
      none | passed at its last exam
    to_yes_is_ok: |
      yes | oh yes, hard
      yes | it does, right away
      no | no, it coasts on
      none | which cab do you want
    to_yes_is_fault: |
      no | no, dead stop
      no | nah it braked
      yes | yes, didn't even slow
      none | I'd hope not
  - type: number
    name: line voltage
    unit: V
    said: |
      value | [750] on the desk
      value | we're getting [seven twenty]
      value | [690], another car's pulling away
      value | meter's sat on [765]
      value | {700}, sorry, [740]
      value | overhead gives [755] volt
      value+ | [730] but the pan's arcing a lot
      value | nominal {750}, actual [772]
      value | roughly [seven sixty]
      value | I can see [745]
      value | it's back up to [710]
      none | drops out at {500}
      none | battery's {24}
      none | control room say {750}
      none | this is car {207}
      none | anywhere from {680} to {790}
  - type: number
    name: pantograph carbon thickness
    unit: mm
    said: |
      value | [fourteen] at the thinnest
      value | calipers say [11.5]
      value | there's [nine] mil of carbon
      value | [18], it's a fresh strip
      value | is remain [twelve] millimetre
      value | {eight}, no, [eight and a half]
      value+ | [10] though there's a chip out of the horn
      value | was {15} in June, [13] now
      value | I make it [7]
      value | a nice fat [sixteen]
      value | [6.5] in the centre
      none | scrap size is {five}
      none | more than {ten}
      none | worn {two} since last time
      none | card says {12}
      none+ | {one} of the shunts is frayed
  - type: number
    name: saloon temperature
    unit: °C
    said: |
      value | [twenty one] in here
      value | cab display has the saloon at [19]
      value | [twelve], doors have been open
      value | a toasty [26]
      value | my probe reads [20.5]
      value | set to {21}, reading [18]
      value+ | [29], aircon's making a grinding noise
      value | inside is [22] degree
      value | [seventeen] I think it says
      value | {thirteen}, pardon me, [fifteen]
      value | hovering at [23]
      none | stat's on {20}
      none | {four} degrees outside
      none | a passenger said it was {30}
      none | {twenty} something
      none | due out at {six}
  - type: choice
    name: pantograph position
    choices: raised, lowered
    said: |
      raised | it's up
      raised | on the wire
      raised | touching the overhead
      raised | was lowered, I've just put it up
      raised+ | up, but it's leaning to one side
      lowered | folded flat on the roof
      lowered | pan's down
      lowered | dropped and latched
      lowered | lowered it myself
      none | shall I raise it?
      none | can't see the roof from here
      none | shunter says it's down
