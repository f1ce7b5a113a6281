title: Rail wagon pre-departure
steps:
  - type: yes_no
    yes_is_ok: |
      Is the handbrake fully released?
      Handbrake off?
    yes_is_fault: |
      Is the handbrake still applied?
      Handbrake left on?
    described: |
      ok | wound right off, blocks are hanging loose
      ok | chain's slack and the shoes are clear
      ok | it was on, I've just knocked it all the way off
      ok | Kicked the blocks and they rattle.
      fault | screwed down hard
      fault | couple of turns still on it
      fault | wheel's seized and the blocks are biting
      fault | car's still tied down
      none | conductor says he got it
      none | the wheel's on the other side
      none | wagon behind is off
      none | driver, hold it there, I'm going in
      ok+ | released, but there's a hell of a flat on this wheel
      fault+ | still dragging, and a buffer's hanging by two bolts
    to_yes_is_ok: |
      yes | it is, right to the stop
      no | only partway
      clash | yeah it's wound on tight
      yes | roger, fully
    to_yes_is_fault: |
      no | no, free as a bird
      yes | it is, can't shift it
      none | it was overnight
      no | not now, I spun it off
  - type: yes_no
    yes_is_ok: |
      Are all the hopper doors closed and locked?
      Discharge doors secure?
    yes_is_fault: |
      Are any hopper doors open or unlocked?
      Any discharge door insecure?
    described: |
      ok | all three over centre with the catches in
      ok | shut tight, indicators home both sides
      ok | every gate's closed and pinned
      ok | not one ajar, locks all dropped
      fault | stone's trickling out the middle one
      fault | closed but the catch hasn't gone over
      fault | Lump of coal's jammed it open.
      fault | B end gate's gaping
      none | done two of the three
      none | quarry signed for them
      none | they close automatically so they should be
      none | can't get down there, the next road's live
      ok+ | doors are locked up, side sheet's rusted into holes though
      none+ | there's a broken spring on the leading bogie
    to_yes_is_ok: |
      yes | yep, each one
      no | all save the last
      none | cess side they are
      yes | they are boss, hand checked
    to_yes_is_fault: |
      no | nil, all fastened
      yes | one's unlocked, yeah
      clash | no, just the one swinging
      no | nope, been under and seen them all
  - type: yes_no
    yes_is_ok: |
      Is the tail lamp fitted and flashing?
      Tail lamp OK?
    yes_is_fault: |
      Is the tail lamp missing or dark?
      Any problem with the tail lamp?
    described: |
      ok | on the bracket and winking
      ok | FRED's hung and blinking away
      ok | good bright red, could see it from the shunt signal
      ok | Fresh battery, flashing nicely.
      fault | bare lamp iron
      fault | it's there but flat as a pancake
      fault | so dim you'd need a match to find it
      fault | someone's nicked it
      none | I'm still twenty wagons from the back
      none | signaller saw one on the way in
      none | loco headlight's on
      none | has anybody got a spare
      ok+ | lamp's going, but the end hose is dragging on the ballast
      none+ | walkway light's out down here, I keep tripping
    to_yes_is_ok: |
      yes | it is, put it on myself
      no | fitted, not flashing
      none | it left the port with one
      no | only when I shake it
    to_yes_is_fault: |
      no | no, present and lit
      yes | dark, yes
      none | I doubt it
      yes | aye there's nowt on the back
  - type: yes_no
    yes_is_ok: |
      Are the axle bearings free of grease leaks?
      Axleboxes dry?
    yes_is_fault: |
      Any grease leaking from the axle bearings?
      Axleboxes throwing grease?
    described: |
      ok | all eight dry and dusty
      ok | seals are clean, nothing flung on the wheels
      ok | been down both sides, not a smear
      ok | Just road dirt on them, no grease.
      fault | fresh grease sprayed round the wheel plate
      fault | oozing from behind the end cap
      fault | R3's slinging it all over the sideframe
      fault | first one I looked at is wet
      none | this truck's good, other one to go
      none | that grease is off the buffers
      none | it was carded for that last year
      none | they're under snow, can't make them out
      ok+ | no leakage but one's running a lot hotter than its mates
      fault+ | seal's weeping and the step's bent under as well
    to_yes_is_ok: |
      yes | they are, the full set
      no | no, trailing axle's a mess
      clash | yes, grease is coming out
      yes | yes sir all are dry
    to_yes_is_fault: |
      no | not a trace
      yes | a little from one, yes
      none | not on the four I've seen
      no+ | no, though an end cap bolt's missing
  - type: number
    name: brake pipe pressure
    unit: bar
    said: |
      value | bang on [five] at the rear
      value | test gauge reads [4.9]
      value | driver's got {5}, I've got [4.8] back here
      value | recharged, up to [five point one]
      value | on wagon {22} it's [4.7]
      value+ | [4.6] and there's a coupling blowing somewhere
      value | Only [three and a half].
      value | {4.5}, no wait, it's settled, [5.0]
      none | needs to be {5} for the test
      none | drop it to {3.5} please driver
      none | main res is {seven}
      none | leaks off {0.2} a minute
      none | cab radioed {five}
      none | not reached {four} yet
      none+ | angle cock handle's sheared off
  - type: number
    name: brake block thickness
    unit: mm
    said: |
      value | thinnest point's [twenty two]
      value | [35] mil of meat on it
      value | scrap at {ten}, this is [eighteen]
      value | rule says [40]
      value | Nearly new, [fifty five].
      value+ | [25] but it's cracked across the middle
      value | last exam {30}, today [26]
      value | I'd put it at [fifteen] on the gauge
      none | they come as {60}
      none | {sixteen} blocks on this wagon
      none | well above {20}
      none | it'll do another {two} trips
      none | examiner chalked {14} on the side
      none | flange is {28}
      none+ | the block key's fallen out, wants a fitter
  - type: choice
    name: load changeover lever
    choices: empty, loaded, isolated
    said: |
      empty | over to the tare side
      empty | set for running light
      empty | It was at loaded so I've thrown it to empty.
      loaded | in the laden position
      loaded | pointing at the heavy setting
      loaded+ | loaded, and the linkage is bent, report that
      isolated | cut out
      isolated | it's been isolated
      isolated | tied off in the cut-out position
      none | the wagon itself is empty, I've not seen the lever
      none | consist says loaded
      none | can't make out which way it points
