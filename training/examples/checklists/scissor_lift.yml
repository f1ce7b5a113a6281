title: Scissor lift pre-use
steps:
  - type: yes_no
    yes_is_ok: |
      Does the emergency lowering work?
      Manual descent OK?
    yes_is_fault: |
      Is the emergency lowering inoperative?
      Any fault with the manual descent?
    described: |
      ok | pulled the red handle and down she came
      ok | sinks nice and gently
      ok | Brought it all the way to stowed on the cable.
      ok | bit of a tug, lowers like it should
      fault | handle came off in my hand
      fault | yanking away and the deck's still up there
      fault | you'd need pliers and a prayer
      fault | comes down a foot and sticks
      none | where is it on a Skyjack
      none | comes down fine on the joystick
      none | delivery guy said he demoed it
      none | got to raise it first
      ok+ | lowers okay but there's oil pooling in the tray
      none+ | one of the scissor pins is working its way out
    to_yes_is_ok: |
      yes | it does, tested from two metres
      no | nope, cable's snapped
      none | I'd like to think so
      yes | yeah dude, came right down
    to_yes_is_fault: |
      no | no, it operates fine
      yes | it is, seized up
      clash | no, nothing happens when I pull
      yes | totally, yeah
  - type: yes_no
    yes_is_ok: |
      Does the platform gate close and latch by itself?
      Gate self-closing?
    yes_is_fault: |
      Does the platform gate fail to close by itself?
      Gate sticking open?
    described: |
      ok | let go and it clanged shut
      ok | swings to and clicks every time
      ok | spring's strong, latches on its own
      ok | oiled the hinge, shuts itself fine now
      fault | just hangs there
      fault | Sparkies have wired it back.
      fault | shuts if you give it a boot
      fault | stops an inch short of the catch
      none | I'm not up there yet
      none | site gate's locked
      none | the other lift's one was dodgy
      none | Marek, let go of it a second
      ok+ | gate snaps shut, the mid rail's missing a pin though
      fault+ | spring's gone, and the deck's rotten in that corner
    to_yes_is_ok: |
      yes | yep, nearly had my heel
      no | not by itself, no
      clash | yes, you have to pull it closed
      yes | it does, from any angle
    to_yes_is_fault: |
      no | no, it shuts on its own
      yes | most times, yeah
      none | not according to the tag
      no | never, tried it five times
  - type: yes_no
    yes_is_ok: |
      Do the pothole guards drop when you raise the deck?
      Pothole protection deploying?
    yes_is_fault: |
      Do the pothole guards stay up when you raise the deck?
      Pothole protection stuck?
    described: |
      ok | both bars flipped down as it lifted
      ok | clunk clunk, down they go
      ok | Watched each side, fully deployed.
      ok | they fold out like they're meant to
      fault | left one's jammed with plaster
      fault | neither of them moved
      fault | one drops, the other's bent up under the chassis
      fault | they only go halfway and it throws a code
      none | the side I'm on dropped
      none | no potholes here, it's a slab
      none | ceiling's too low to lift in this room
      none | what are they when they're at home
      ok+ | guards come down, but the tilt alarm never sounded on the ramp
      none | they did on Friday
    to_yes_is_ok: |
      yes | they do, the pair of them
      no | just the one does
      none | can't see from the basket
      no | no, something's wedged in there
    to_yes_is_fault: |
      no | no, they came straight down
      yes | they do, yeah, tucked right in
      clash | no, they never come down
      no+ | nah they drop, but a tyre's got a big chunk out
  - type: yes_no
    yes_is_ok: |
      Is the operator's manual in its box?
      Manual on board?
    yes_is_fault: |
      Is the operator's manual missing?
      Handbook gone?
    described: |
      ok | in the black case, bit dog-eared
      ok | I'm flicking through it now
      ok | present and it's for the right model
      ok | For once it's actually there.
      fault | only a crisp packet in here
      fault | box is empty
      fault | there's a book but it's for a boom lift
      fault | foreman took it to the office and it's not come back
      none | lid's zip tied, need my knife
      none | they always ship with one
      none | I've got my licence on me
      none | do I really need to check that
      ok+ | book's here, the control decals are all worn off though
      none+ | charger lead's got bare copper showing
    to_yes_is_ok: |
      yes | it is, in a plastic sleeve
      no | no such luck
      none | rental company says yes
      yes | si, yes, I have it here
    to_yes_is_fault: |
      no | no it's right here
      yes | yeah, box and all
      no | thought so but no, it was at the bottom
      none | beats me
  - type: number
    name: wind speed
    unit: m/s
    said: |
      value | anemometer's on [six]
      value | [4.2] up at deck height
      value | limit's {12.5} and I'm reading [seven]
      value | dead calm, [zero]
      value | it was {ten} first thing, eased to [five]
      value+ | [eight], and those roof sheets are lifting, somebody should tie them down
      value | about [three] metres a second
      value | Held it up for {thirty} seconds, [5.5].
      none | forecast gives {nine}
      none | rated to {12.5}
      none | feels like {five} but I've no meter
      none | anything from {4} to {11}
      none | we're going up {eight} metres
      none | bit breezy
      none+ | wind meter's broken, can we get another
  - type: number
    name: platform load
    unit: kg
    said: |
      value | load display says [one eighty]
      value | me plus tools weighs in at [115]
      value | {two} of us and the duct, [210] on the readout
      value | max {230}, actual [160]
      value | took a box off, from {240} down to [205]
      value+ | [150], and the deck's leaning to the left, that's not right
      value | nothing on it, shows [0]
      value | total comes to [ninety five] kilos
      none | plate says {227}
      none | I'm {85} on my own, then there's the gear
      none | under {200} for definite
      none | extension takes {113}
      none | lift plan allows {190}
      none | we'll be adding {forty} more
      none+ | overload light flashes with nobody on it
  - type: choice
    name: key switch position
    choices: ground, platform, off
    said: |
      ground | turned to the base controls
      ground | on lower, so I can run it from down here
      ground | flicked from platform to ground
      platform | set for the basket
      platform | upper controls
      platform+ | Platform, but the barrel's loose and spins.
      off | centre, everything dead
      off | powered down and key's in my pocket
      off | that's off
      none | ground's nice and level
      none | where do you want it, platform?
      none | it isn't off
