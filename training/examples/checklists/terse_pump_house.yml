title: Pump house round
steps:
  - type: yes_no
    yes_is_ok: |
      Pump sounds normal?
      Running quietly?
    yes_is_fault: |
      Any unusual noise?
      Pump noisy?
    described: |
      ok | running normal
      ok | purring
      ok | sweet as a nut
      ok | just the usual hum
      ok | no knocks
      ok | smooth and quiet
      ok | rattle's gone
      ok+ | quiet, gland's pouring though
      fault | rattling
      fault | bit of a whine
      fault | like gravel
      fault | cavitating
      fault | bearing's growling
      fault | louder than usual
      fault | quiet till it loads up
      fault+ | knocking, guard's off too
      none | it's not running, can't tell
      none | nights heard something
      none | ear defenders on, wait
      none | was noisy Monday
      none | floor's dry
      none+ | cable's chewed
    to_yes_is_ok: |
      yes | yeah, same as ever
      no | no, squealing
      no | not to me
      clash | yes, horrible racket
    to_yes_is_fault: |
      no | nothing odd
      yes | slight tick, yeah
      no+ | no, motor's roasting though
      none | what counts as unusual
  - type: yes_no
    yes_is_ok: |
      Guard fitted?
      Coupling guard on and secure?
    yes_is_fault: |
      Guard missing?
      Coupling guard off or loose?
    described: |
      ok | bolted on
      ok | in place
      ok | on and tight
      ok | back on now
      ok | present and correct
      ok | won't budge
      ok | fully covered
      ok+ | fitted, oil's milky
      fault | on the floor
      fault | gone
      fault | shaft's exposed
      fault | hanging off
      fault | someone's had it off
      fault | not there
      fault | leaning on the wall
      fault | never refitted
      none | fitter says it's on
      none | was on earlier
      none | can't get round there
      none | should be
      none | valve's shut
      none+ | sump's overflowing
    to_yes_is_ok: |
      yes | it is, solid
      no | no, removed
      no | will be tomorrow
      clash | yes, it's in the skip
    to_yes_is_fault: |
      no | no, it's on
      yes | yep, vanished
      no | nope, all there
      none | which guard's that
  - type: yes_no
    yes_is_ok: |
      Suction valve open?
      Suction fully open?
    yes_is_fault: |
      Suction valve shut?
      Suction closed or throttled?
    described: |
      ok | wide open
      ok | wound right out
      ok | locked open
      ok | handle's in line
      ok | open all the way
      ok | just opened it
      ok | not shut, full bore
      ok+ | open, spindle's leaking
      fault | closed
      fault | shut tight
      fault | handle's across the pipe
      fault | still isolated
      fault | wound right in
      fault | somebody's shut it
      fault | seized shut
      fault+ | closed, and the gauge is bust
      none | discharge is open
      none | normally open
      none | can't tell
      none | tag says open
      none | about to try it
      none+ | handrail's wobbly
    to_yes_is_ok: |
      yes | yes sir, fully
      no | nope, shut
      no | it isn't
      clash | yes, closed
    to_yes_is_fault: |
      no | no, open
      yes | yeah, valved off
      yes | it is, oddly
      none | dunno, no indicator
  - type: yes_no
    yes_is_ok: |
      High level alarm works?
      Sump alarm sounds on test?
    yes_is_fault: |
      High level alarm faulty?
      Sump alarm fail its test?
    described: |
      ok | went off
      ok | sounded straight away
      ok | lifted the float, rang
      ok | screaming its head off on test
      ok | tested good
      ok | came through fine
      ok | passed
      ok+ | works, ladder's rusted through
      fault | not a peep
      fault | didn't go off
      fault | disconnected
      fault | works sometimes
      fault | float's jammed
      fault | no response
      fault | failed
      fault | lamp only, no siren
      none | not tried it
      none | due Thursday
      none | signed off last round
      none | presumably
      none | lights work
      none+ | roof's letting in
    to_yes_is_ok: |
      yes | yep, heard it
      no | no, mute
      yes+ | it does, hatch is broken though
      none | shall I test it
    to_yes_is_fault: |
      no | no, rings fine
      yes | yes, dead as a dodo
      no | not any more
      clash | no, never sounds
  - type: number
    name: discharge pressure
    unit: bar
    said: |
      value | [4.2] steady
      value | making [five]
      value | suction {1}, discharge [4]
      value | call it [three point eight]
      value | pump {two}, [5.5]
      value | [3], down from {4}
      value | it is showing [6] only
      value+ | [4.4], shaking like mad
      none | suction's {0.5}
      none | rated {6}
      none | above {three}
      none | control room said {4}
      none | {4} to {5}
      none | {thirty} amps
      none+ | {two} bolts sheared
  - type: number
    name: motor current
    unit: A
    said: |
      value | pulling [eighteen]
      value | [22] amps
      value | clamp reads [19.6]
      value | plate {25}, actual [21]
      value | settled at [twenty]
      value | {16}, correction, [17]
      value | looks like [23]
      value+ | [27], contactor's chattering
      none | trips at {30}
      none | {415} volts
      none | {twenty} odd
      none | up {two}
      none | typically {19}
      none | {18} on Sunday
      none | bring the {ten} mil spanner
  - type: choice
    name: selector position
    choices: hand, off, auto
    said: |
      auto | in automatic
      auto | back to auto
      auto | on float control
      auto+ | auto, knob's cracked
      hand | on manual
      hand | left in hand
      hand | manual override
      off | switched out
      off | at zero, stopped
      none | not in auto
      none | should be auto
      none | give us a hand, Joe
