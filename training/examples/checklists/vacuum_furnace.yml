title: Vacuum furnace
steps:
  - type: yes_no
    yes_is_ok: |
      Is the door seal in good condition?
      Door O-ring OK?
    yes_is_fault: |
      Any damage to the door seal?
      Door O-ring nicked or perished?
    described: |
      ok | smooth and supple right round
      ok | no cuts, no flats
      ok | Fitted a new one, it's flawless.
      ok | rubber is like new
      ok+ | seal's lovely, the door hinge has dropped though
      fault | gouge at the bottom
      fault | gone hard and crazed
      fault | basket's taken a slice out of it
      fault | Scorched near the top.
      none | lower half's fine, need steps for the rest
      none | it's under vacuum, can't open up
      none | lates said it was okay
      none+ | water hose on the door is bulging
    to_yes_is_ok: |
      yes | yes, felt all round it
      yes | yeah, spot on
      no | no, it's split
      none | I'd hope so
    to_yes_is_fault: |
      no | no, unmarked
      yes | yeah, a tiny cut
      yes | yes, by the clamp
      none | yes Gary, load's ready
  - type: yes_no
    yes_is_ok: |
      Does the overtemperature trip cut the heat?
      Overtemp trip working?
    yes_is_fault: |
      Does the heat stay on past the overtemperature trip?
      Overtemp trip failed?
    described: |
      ok | wound it down and the power dropped
      ok | amps fell to nothing
      ok | Contactor banged out right on cue.
      ok | heating is switch off, correct
      fault | alarm came up but it kept heating
      fault | went straight through the limit
      fault | it's been wired out
      fault | no reaction at all
      ok+ | it cuts out, its display's losing segments mind
      none | calibration firm proved it in April
      none | not during a customer load, I won't
      none | the water flow trip works
    to_yes_is_ok: |
      yes | yep, killed it
      yes | it does, just proved it
      no | no, elements stayed live
      none | that's the theory
    to_yes_is_fault: |
      no | no, shuts off
      no | nope, tripped properly
      yes | yes, still climbing
      none | how would I simulate that
  - type: yes_no
    yes_is_ok: |
      Are all the heating elements intact?
      Elements OK?
    yes_is_fault: |
      Any broken heating elements?
      Elements cracked?
    described: |
      ok | every band's in one piece
      ok | tapped them all, they ring true
      ok | No cracks front to back.
      ok | broken one's been renewed, all whole now
      fault | rear one's snapped
      fault | there's a piece lying on the hearth
      fault | arced through at the joint
      fault | graphite is broke on top
      fault+ | one's cracked and the felt's falling off the roof
      ok+ | elements are sound but a hearth rail's warped
      none | front zone's good, load's hiding the back
      none | it heated okay so probably
    to_yes_is_ok: |
      yes | yeah, the full set
      yes | they are, had the torch on them
      no | no, one's in bits
      none | yes perfect, one's snapped in half
    to_yes_is_fault: |
      no | no, none broken
      yes | yes, down the left
      yes | just the one, yeah
      none | too hot to stick my head in
  - type: yes_no
    yes_is_ok: |
      Is cooling water flowing from every return?
      All water returns flowing?
    yes_is_fault: |
      Is any cooling water return not flowing?
      Any dry returns?
    described: |
      ok | all gushing into the tundish
      ok | each paddle's spinning
      ok | Good flow from the lot.
      ok | water come from all pipe
      fault | door circuit's dry
      fault | end pipe has stopped
      fault | nothing from the feedthroughs
      fault | all running except the jacket
      ok+ | they're all flowing, the manifold's leaking on the floor though
      none | top row's going, not checked underneath
      none | they were at the start of the run
      none | Anders had a look, he says fine
    to_yes_is_ok: |
      yes | yep, full bore
      yes | it is, each one
      no | no, one's blocked
      none | must be or it'd alarm
    to_yes_is_fault: |
      no | no, all pouring
      no | nah, they're grand
      yes | yes, the middle pipe
      none | I'll nip round and see
  - type: number
    name: leak up rate
    unit: microns per hour
    said: |
      value | test finished at [five]
      value | [twelve], it's been open all weekend
      value | works out to [3.5]
      value | screen gives [four]
      value | leak rate is having [eight] micron
      value | we did [six] today
      value | {20} before the bake out, [seven] after
      value+ | [forty], we need the helium detector on it
      value | {two}, sorry, [2.8]
      value | About [nine] by my sums.
      value | she's rising [ten] an hour
      none | spec allows {twenty}
      none | last week's test was {5}
      none | {fifteen} minutes still to run
      none | better than {ten}
      none | Rob got {six}, he says
  - type: number
    name: load temperature
    unit: °C
    said: |
      value | work couple's on [1040]
      value | [eight fifty], it's still ramping
      value | recorder's showing [1065] now
      value | soaking at [ten twenty]
      value | charge is [980] degree
      value | roughly [six hundred] on the display
      value | setpoint {1050}, load's [1047]
      value+ | [1010] but the trace is spiking, dodgy thermocouple I think
      value | {915}, I mean [950]
      value | Cooled to [65].
      value | [1032] in the core
      none | recipe goes to {1080}
      none | we unload below {eighty}
      none | furnace {two} is at {760}
      none | lagging by {thirty}
      none | {1040} on the traveller
  - type: number
    name: pump down time
    unit: minutes
    said: |
      value | took [eighteen] to get there
      value | [thirty], it's a damp day
      value | door shut to crossover, [14]
      value | it is take [twenty two] minute
      value | I clocked [16]
      value | [twenty] more or less
      value | normally {15}, this run [19]
      value+ | [45] and the booster's rattling
      value | {twelve}, no, [thirteen]
      value | Timer stopped at [17].
      value | she pulled down in [eleven]
      none | it aborts after {sixty}
      none | brochure claims {ten}
      none | started it at {nine} o'clock
      none | {twenty} at least
      none | yesterday's took {25}
  - type: choice
    name: vacuum pump oil colour
    choices: clear, amber, milky, black
    said: |
      clear | like water
      clear | was black, changed it, colourless now
      amber | sort of honey coloured
      amber | golden, like lager
      amber+ | amber, and the exhaust filter's smoking
      milky | white and creamy
      milky | looks like mayonnaise
      black | like tar
      black | jet black
      none | not clear, put it that way
      none | it goes milky in wet weather
      none | glass faces the wall
