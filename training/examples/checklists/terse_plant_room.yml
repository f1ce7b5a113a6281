title: Plant room round
steps:
  - type: yes_no
    yes_is_ok: |
      Belts OK?
      Fan belts sound and tight?
    yes_is_fault: |
      Belts worn or slack?
      Check the belts. Any problems?
    described: |
      ok | good tension
      ok | new set on
      ok | nice and taut
      ok | no cracks
      ok | pair of them fine
      ok | running true
      ok | nothing to report
      ok+ | good, pulley guard's loose
      fault | slack
      fault | glazed
      fault | one's snapped
      fault | squealing
      fault | starting to fray
      fault | seen better days
      fault | come off
      fault | okay-ish, few cracks
      none | cover's on, can't see
      none | changed last spring
      none | first one's fine
      none | filters are clean
      none | isolating first
      none+ | drain's blocked
    to_yes_is_ok: |
      yes | yeah, grand
      no | nah, shredded
      no | not really
      clash | yes, slipping badly
    to_yes_is_fault: |
      no | neither
      yes | both, yeah
      no+ | no, bearing's hot though
      none | can't say yet
  - type: yes_no
    yes_is_ok: |
      Panel clear of alarms?
      No alarms?
    yes_is_fault: |
      Any alarms?
      Alarms showing on the panel?
    described: |
      ok | all clear
      ok | nothing active
      ok | system healthy
      ok | list's empty
      ok | zero faults
      ok | all quiet
      ok | reads normal
      ok+ | none showing, door hinge is broken
      fault | one active
      fault | pump two tripped
      fault | common fault's up
      fault | it's beeping
      fault | muted but still in
      fault | high temp warning
      fault | just the usual one
      fault | won't reset
      none | screen's loading
      none | had one overnight
      none | helpdesk says clear
      none | page one's clear
      none | belts are tight
      none+ | smells of drains
    to_yes_is_ok: |
      yes | yes, clean screen
      no | no, two in
      no | not quite
      clash | yep, frost alarm's on
    to_yes_is_fault: |
      no | nope, nothing
      yes | yeah, filter
      yes | a few
      none | what's the password
  - type: yes_no
    yes_is_ok: |
      Door locked?
      Plant room door secure?
    yes_is_fault: |
      Door unlocked?
      Plant room door left insecure?
    described: |
      ok | locked up
      ok | needed my key
      ok | shut and bolted
      ok | tugged it, solid
      ok | padlock's snapped shut
      ok | secure
      ok | deadlocked
      ok+ | locked, sign's fallen off
      fault | wedged open
      fault | on the latch
      fault | lock's broken
      fault | ajar
      fault | shut, not locked
      fault | walked straight in
      fault | won't close
      fault+ | open, and the light's blown
      none | always is normally
      none | security do that
      none | not tried the handle
      none | window's shut
      none | who's got the key
      none+ | rat droppings here
    to_yes_is_ok: |
      yes | yep, tried it
      no | no, propped
      yes | it is sir
      clash | yes, wide open
    to_yes_is_fault: |
      no | no, locked
      yes | it is, again
      yes | yeah, anyone could get in
      none | front or back?
  - type: yes_no
    yes_is_ok: |
      Drip tray dry?
      Condensate tray empty?
    yes_is_fault: |
      Water in the drip tray?
      Condensate tray wet?
    described: |
      ok | dry as dust
      ok | empty
      ok | not a drop
      ok | nothing in there
      ok | no water
      ok | dried out now
      ok | tissue came out dry
      ok+ | dry, valve above's corroded
      fault | brimming
      fault | bit damp
      fault | inch of water
      fault | overflowing
      fault | wet in the corner
      fault | not draining
      fault | like a pond
      fault+ | full, wiring's bare beside it
      none | need a torch
      none | dry on Tuesday
      none | near end's dry
      none | most likely empty
      none | fan's running
      none+ | ceiling tile's down
    to_yes_is_ok: |
      yes | completely
      no | no, sloshing
      no | nearly, small puddle
      clash | yeah, half full
    to_yes_is_fault: |
      no | no, parched
      yes | some, yes
      no | not today
      none | can't reach
  - type: number
    name: filter pressure drop
    unit: Pa
    said: |
      value | [120] pascals
      value | gauge is at [ninety]
      value | [one fifty] across it
      value | [180], change at {250}
      value | unit {3}, [140]
      value | {200} before, [75] now
      value | near enough [110]
      value+ | [240], frame's collapsed
      none | below {200}
      none | clean is {60}
      none | {four} bags
      none | risen {30}
      none | sticker says {130}
      none | a {hundred} and something
      none+ | tube {2} is split
  - type: number
    name: supply air temperature
    unit: °C
    said: |
      value | [eighteen] on the probe
      value | blowing [16.5]
      value | set {19}, actual [20]
      value | [21] flat
      value | supply [17], outside {4}
      value | erm [nineteen]
      value | {15}, I mean [25]
      value+ | [28], actuator's hanging off
      none | setpoint {18}
      none | extract's {22}
      none | {17} to {20}
      none | {forty} percent humidity
      none | Raj had {19}
      none | is it {18}?
      none | {two} degrees warmer
  - type: choice
    name: panel lamp colour
    choices: green, amber, red
    said: |
      green | nice steady green
      green | red's cleared, green
      green | the go colour
      amber | orange
      amber | sort of yellow
      amber+ | yellowy, lens is smashed
      red | it's gone red
      red | bright scarlet
      none | not green
      none | amber yesterday
      none | red or amber, dunno
      none+ | panel's buzzing badly
