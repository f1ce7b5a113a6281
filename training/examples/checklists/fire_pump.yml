title: Fire pump
steps:
  - type: yes_no
    yes_is_ok: |
      Did the pump start automatically?
      Auto start OK?
    yes_is_fault: |
      Did the pump fail to start automatically?
      Any trouble with the auto start?
    described: |
      ok | fired on the first crank
      ok | Bled the line and she came in by herself.
      ok | cut in right on cue
      ok | it start alone, no problem
      ok | no hesitation, straight up to speed
      fault | cranked and cranked, never caught
      fault | had to use the manual button
      fault | Just a click.
      fault | pressure fell right away and it sat there
      none | it went last Tuesday
      none | the jockey started
      ok+ | started itself fine, exhaust lagging's hanging off
      none | ringing the monitoring centre first
      none+ | battery terminals are furred up badly
    to_yes_is_ok: |
      yes | yep, first go
      no | no, I had to hand start it
      yes | sure did
      none | yes control, we're on test
    to_yes_is_fault: |
      no | no, went like a dream
      yes | it did, stone dead
      no | nope, came on by itself
      none | wasn't in the room
  - type: yes_no
    yes_is_ok: |
      Is the suction valve fully open?
      Suction valve open?
    yes_is_fault: |
      Is the suction valve shut or part shut?
      Suction valve closed at all?
    described: |
      ok | stem's all the way out
      ok | Open and strapped.
      ok | wound right back, full bore
      ok | indicator's on open
      ok | was shut for the repair, fully open again now
      fault | somebody's closed it
      fault | only half way open
      fault | Flag says shut.
      fault | is few turns closed
      none | discharge is open
      none | it's always meant to be open
      ok+ | wide open, handwheel's cracked though
      none | can't see the indicator from here
      none | Gary says he opened it
    to_yes_is_ok: |
      yes | yes, chained that way
      no | no, it's throttled
      yes | all the way, yeah
      none | yes, it's shut
    to_yes_is_fault: |
      no | no, wide open
      yes | yeah, wound right in
      yes | partly, yes
      none | is that the big red one
  - type: yes_no
    yes_is_ok: |
      Is the controller in auto?
      Selector on auto?
    yes_is_fault: |
      Has the controller been left out of auto?
      Selector in off or manual?
    described: |
      ok | key's pointing at auto
      ok | Auto lamp's lit.
      ok | I've put it back to automatic
      ok | sitting in auto like always
      ok | on auto mode only sir
      fault | it's in hand
      fault | switched to off
      fault | Some clown's left it on manual.
      fault | not-in-auto light is flashing
      none | log has it as auto
      none | panel's locked, can't see the switch
      ok+ | in auto, but there's a charger fail lamp on
      none | it was when I left Friday
      fault+ | on manual and the door's hanging by one hinge
    to_yes_is_ok: |
      yes | yep, just checked the key
      no | no, it's off
      yes | affirmative, auto
      none | the jockey's is
    to_yes_is_fault: |
      no | no, still in auto
      yes | yes, on test position
      no | nah, you're good
      none | no Dan, don't touch it
  - type: yes_no
    yes_is_ok: |
      Is cooling water flowing?
      Cooling flow visible?
    yes_is_fault: |
      Has the cooling water stopped?
      Cooling line dry?
    described: |
      ok | good stream into the cone
      ok | Gushing out.
      ok | plenty coming through
      ok | cleaned the strainer and it's running strong
      ok | water is come nicely
      fault | nothing at the outlet
      fault | tundish is bone dry with her running
      fault | Ran for a bit then quit.
      fault | not a drop coming out
      none | outlet's outside, I'll go round
      none | should be, the valve's open
      ok+ | flowing well, top hose is bulging mind
      none | it blocked once last year
      none+ | fan belt's frayed
    to_yes_is_ok: |
      yes | yeah, full pipe
      no | no, it's dried up
      yes | it is, lukewarm
      none | can't hear you over the engine
    to_yes_is_fault: |
      no | no, still pouring
      yes | yes, completely
      no | nope, steady flow
      none | no, there's nothing coming out
  - type: number
    name: discharge pressure
    unit: psi
    said: |
      value | churning at [145]
      value | [one fifty] on the nose
      value | suction {20}, discharge [138]
      value | she's holding [a hundred and forty]
      value | about [135] boss
      value | {124}, correction, [142]
      value | Controller screen gives [148].
      value | is make [130]
      value | [125], test valve's open
      value+ | [105] but the needle's jumping everywhere
      value | rated {140}, doing [141]
      none | nameplate says {150}
      none | cuts in at {110}
      none | {105}, Dave reckons
      none | suction's {eighteen}
      none | {160} at most
  - type: number
    name: battery voltage
    unit: V
    said: |
      value | [twenty six point four] across the posts
      value | meter reads [27.1]
      value | floating at [27]
      value | [24.8], just been cranking
      value | dipped to {19}, back at [26]
      value | I've got [25.5] volts
      value | voltage is showing [26.8]
      value | Round about [twenty seven].
      value | {25}, sorry, [26.5]
      value+ | [24], and the case is swollen
      value | charger display, [27.3]
      none | it's a {24} volt system
      none | charging at {two} amps
      none | {26.9} on last week's card
      none | above {25}
      none | where's my multimeter
  - type: number
    name: test run time
    unit: minutes
    said: |
      value | we did [thirty] today
      value | ran her for [32]
      value | [35], I got chatting
      value | a full [thirty] by the clock
      value | only [twenty], we had to free up the line
      value | it run [31] minute
      value | needs {30}, got [33]
      value | About [forty] all told.
      value | {25}, no, [28]
      value+ | [twelve], shut it down because it was overheating
      value | stopwatch says [30.5]
      none | I'm going to give it {thirty}
      none | hour meter's on {412}
      none | started at {nine}
      none | standard says {30}
      none | {five} more to go
  - type: choice
    name: diesel tank level
    choices: full, three quarters, half, low
    said: |
      full | brimmed
      full | needle's hard on F
      full | half yesterday, topped right up since
      three quarters | a quarter down from the top
      three quarters | about seventy five percent
      half | Bang in the middle.
      half+ | halfway, and the fuel line's chafing
      low | running on fumes
      low | I can't see any in the tube
      none | not full, anyway
      none | the water tank's full
      none | sheet says half
