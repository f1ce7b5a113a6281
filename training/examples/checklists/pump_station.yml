title: Pump station
steps:
  - type: yes_no
    yes_is_ok: |
      Are the wet well hatches locked?
      Hatches secure?
    yes_is_fault: |
      Are any wet well hatches unlocked?
      Any hatch left unsecured?
    described: |
      ok | padlocks on and snapped shut
      ok | Yanked on all three, going nowhere.
      ok | locked them myself a minute ago
      ok | both lids down and bolted
      fault | lock's been cropped
      fault | The far one lifts straight up.
      fault | padlock's just hooked through, not closed
      fault | all done up bar the middle one
      none | the compound gate's locked
      none | last crew would've locked up surely
      none | near one's on, walking over to the other
      ok+ | all locked but the frame's rusted thin, I wouldn't stand on it
      none+ | kids have cut a hole in the fence again
    to_yes_is_ok: |
      yes | they are, like Fort Knox
      no | nah one's wide open
      clash | Yes, the padlocks are missing.
      none | they were when I left Friday
    to_yes_is_fault: |
      no | no, tried every one
      yes | yeah number two
      none | no Baz, leave it in the ute
      no | None of them, all fast.
  - type: yes_no
    yes_is_ok: |
      Does the high level float raise an alarm?
      High level alarm OK?
    yes_is_fault: |
      Does the high level float fail to raise an alarm?
      High level alarm dead?
    described: |
      ok | tipped it and the beacon came on
      ok | Siren nearly took my head off.
      ok | lifted it with the pole, up it popped on the screen
      ok | triggers every time
      fault | had it upside down a full minute, nothing
      fault | works one go in three
      fault | Float's so ragged up it can't tilt.
      fault | no signal's reaching the panel
      none | need the hook out of the van first
      none | it called us out in the storm last month
      none | the stop float's working
      fault+ | no alarm, and the ladder's got a rung gone
      none | Can I do that one last?
    to_yes_is_ok: |
      yes | yep loud and clear
      no | only if you wiggle the cable
      none | it's meant to, yeah
      yes+ | It does, but there's water inside the junction box.
    to_yes_is_fault: |
      yes | correct, total silence
      no | no it came through grand
      clash | no, it just doesn't go off
      none | couldn't tell you
  - type: yes_no
    yes_is_ok: |
      Is the valve chamber dry?
      Valve pit free of water?
    yes_is_fault: |
      Is there water in the valve chamber?
      Valve pit flooded?
    described: |
      ok | dust and cobwebs, that's all
      ok | You could sit down there in your suit.
      ok | pumped out yesterday and it's stayed dry
      ok | not so much as a puddle
      fault | up to my shins
      fault | the valves are submerged
      fault | Couple of inches lying in the bottom.
      fault | great if you fancy a swim
      none | there's a car parked on the cover
      none | it generally fills after rain
      none | Shaz reckons it's dry
      ok+ | floor's dry. Big crack opening up in the wall, mind.
      none+ | I've done my back in a bit, it's been sore all week
    to_yes_is_ok: |
      yes | for once, yes
      no | not even close
      clash | yeah about a foot of water
      none | bound to be in this weather
    to_yes_is_fault: |
      no | no, I can see the concrete all over
      yes | There is, brown and smelly.
      none | there's water in the wet well obviously
      yes+ | yes and the sump pump's burnt out
  - type: yes_no
    yes_is_ok: |
      Does the non-return valve close quietly?
      Check valve shuts without slamming?
    yes_is_fault: |
      Does the non-return valve slam?
      Check valve banging on stop?
    described: |
      ok | soft little thud, barely hear it
      ok | Arm comes down nice and gentle.
      ok | stopped both pumps in turn, no hammer
      ok | used to bang but the new weight's cured it
      fault | goes off like a shotgun
      fault | whole main jumps when it shuts
      fault | That's a fair old wallop.
      fault | big noise when the pump is stop, boom
      none | pump hasn't cut out yet
      none | neighbours say they hear it at night
      none | it's a six inch swing type
      ok+ | closes sweetly, the flange next to it is dripping
      none | shush a minute I'm listening
    to_yes_is_ok: |
      yes | yeah just a whisper
      no | You're joking, it's deafening.
      clash | yes with an almighty crash
      none | on pump one, haven't tried two
    to_yes_is_fault: |
      yes | every single time
      no | doesn't, no
      none | it did years ago
      yes+ | it does and it's shaken the pipe support loose
  - type: number
    name: duty pump current
    unit: amps
    said: |
      value | pulling [fourteen] amps
      value | Clamp meter says [22.6].
      value | pump {1} is drawing [18]
      value | spiked to {60} on start, running at [nineteen point five]
      value | plate's {21}, actual [17.8]
      value | call it [sixteen]
      value | [15.2] off the drive keypad
      value+ | [27], think she's ragged up, needs lifting
      none | overload's set to {25}
      none | {three} amps more than the other
      none | under {twenty} anyway
      none | telemetry had {18} last night
      none | it's done {42} starts
      none+ | ammeter's full of condensation and not moving
      none | it'll be {17} or thereabouts when it kicks in
  - type: number
    name: wet well level
    unit: m
    said: |
      value | ultrasonic reads [1.4]
      value | [Two point one] metres and falling.
      value | taped it at [0.85]
      value | starts at {1.8}, we're at [1.2] just now
      value | {1.6}, hang on, it's refreshed, [1.5]
      value | bang on [two] metres
      value | level is [one point seven five] sir
      value+ | [1.9] with a fat raft on top that needs a tanker
      none | well's {six} metres deep
      none | Overflow's at {3.2}.
      none | come up {half} a metre
      none | control told me {1.3}
      none | {one} point something
      none | flow's {35} litres a second
      none+ | display just says echo loss, it's faulty
  - type: choice
    name: pump on duty
    choices: east, west, both, neither
    said: |
      east | Just the east running.
      east | west is resting, east's doing the work
      west | it's swapped from east over to west
      west | the westerly one
      both | the pair of them are going
      both | East and west together.
      both+ | two of them flat out and the level's still rising, that worries me
      neither | nothing's running at all
      neither | they're each stopped
      none | one of them is, can't tell which
      none | rota says west this week
      none | Which side's east?
