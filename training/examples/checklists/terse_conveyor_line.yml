title: Conveyor line round
steps:
  - type: yes_no
    yes_is_ok: |
      Guards all on?
      Guarding OK?
    yes_is_fault: |
      Any guards off?
      Guards missing or broken?
    described: |
      ok | all fitted
      ok | every panel on
      ok | buttoned up
      ok | none off
      ok | head and tail covered
      ok | secure throughout
      ok | refitted, all bolted
      ok+ | all on, roller's screaming
      fault | one's off
      fault | tail's open
      fault | mesh is torn
      fault | hanging by a bolt
      fault | cover's missing
      fault | can reach the nip
      fault | most are on
      fault+ | one gone, belt's ripped too
      none | drive end's on
      none | only seen half
      none | maintenance say so
      none | were at start-up
      none | tracking's fine
      none+ | gearbox is dripping
    to_yes_is_ok: |
      yes | yup, every one
      no | not the chain guard
      no | all but one
      none | yes, on this side
    to_yes_is_fault: |
      no | nope, all on
      yes | two, yeah
      no+ | no, walkway's slippy though
      none | none so far
  - type: yes_no
    yes_is_ok: |
      Gate interlock trips?
      Line stops when the gate opens?
    yes_is_fault: |
      Gate interlock defeated or faulty?
      Line keeps going with the gate open?
    described: |
      ok | opened it, line stopped
      ok | stops at once
      ok | drops out
      ok | tripped okay
      ok | kills it
      ok | everything halted
      ok | working properly
      ok+ | trips, hinge is sagging
      fault | still running
      fault | magnet taped on
      fault | cheated
      fault | doesn't stop
      fault | spare key jammed in
      fault | stops eventually, way too late
      fault | switch is smashed
      fault | not tripping
      none | can't, we're in production
      none | not been checked
      none | passed on nights
      none | pull cord works
      none | designed to
      none+ | sensor cable's crushed on the outfeed
    to_yes_is_ok: |
      yes | yes, immediately
      no | no, runs on
      no | if you slam it
      none | want me to open it?
    to_yes_is_fault: |
      no | no, trips right
      yes | yeah, jumpered
      yes | it is, I'm afraid
      clash | no, line doesn't stop
  - type: yes_no
    yes_is_ok: |
      Belt tracking straight?
      Belt running central?
    yes_is_fault: |
      Belt wandering?
      Belt off track?
    described: |
      ok | dead centre
      ok | straight as a die
      ok | even both sides
      ok | true
      ok | no drift
      ok | tweaked it, central now
      ok | down the middle
      ok+ | straight, joint's lifting
      fault | drifting left
      fault | rubbing the frame
      fault | all over the shop
      fault | way off
      fault | snaking
      fault | fine until loaded
      fault | riding up the edge
      fault | bit to one side
      none | it's stopped, can't tell
      none | top run's okay
      none | wandered last week
      none | operator's happy with it
      none | motor's cool
      none+ | scraper's worn out
    to_yes_is_ok: |
      yes | aye, bang on
      no | no, off right
      yes | it is indeed
      clash | yeah, it's veering
    to_yes_is_fault: |
      no | no, steady
      yes | a fair bit
      no | not since the fix
      none | which belt
  - type: yes_no
    yes_is_ok: |
      Bearings quiet?
      No odd noises?
    yes_is_fault: |
      Bearings noisy?
      Any odd noises?
    described: |
      ok | whisper quiet
      ok | sound normal
      ok | nothing untoward
      ok | no squeaks
      ok | ticking over nicely
      ok | greased, silent now
      ok | sweet
      ok+ | quiet, beacon's not flashing
      fault | squeaky
      fault | rumbling
      fault | one's grinding
      fault | clunk every turn
      fault | like a banshee
      fault | slight chirp
      fault | getting louder
      fault | not exactly quiet
      none | can't hear over the press
      none | this one's quiet
      none | Jo heard a squeal
      none | line's off
      none | floor's swept
      none+ | leg's come unbolted
    to_yes_is_ok: |
      yes | yeah, very
      no | no, droning
      no | hardly, listen
      clash | yes, screeching
    to_yes_is_fault: |
      no | nah, normal
      yes | tail one is
      yes+ | yeah, motor smells hot too
      none | say again
  - type: number
    name: belt speed
    unit: m/min
    said: |
      value | doing [thirty]
      value | [24] a minute
      value | tacho gives [28.5]
      value | target {30}, running [27]
      value | line {4} is at [22]
      value | slowed to [fifteen]
      value | [32], was {35}
      value+ | [20], keeps jerking
      none | tops out at {40}
      none | {sixty} boxes
      none | {25} to {30}
      none | knock it down to {20}, Lee
      none | recipe says {26}
      none | {five} slower
      none+ | roller {nine} has collapsed
  - type: number
    name: gearbox temperature
    unit: °C
    said: |
      value | gun says [55]
      value | [sixty one] on the casing
      value | about [48]
      value | box [58], motor {65}
      value | [fifty], warmish
      value | {62}, nope, [52]
      value | shot it, [66]
      value+ | [78], oil's seeping out
      none | motor's {70}
      none | limit {80}
      none | mid {fifties}
      none | {57} last round
      none | less than {60}
      none | {twenty} to {one} ratio
      none | reckon {50}, not measured
  - type: choice
    name: stack light
    choices: green, amber, red, off
    said: |
      green | on green
      green | gone from amber to green
      amber | yellow
      amber | flashing orange
      red | solid red
      red+ | red, buzzer's broken
      off | nothing lit
      off | all dark
      off | no lamps at all
      none | not red
      none | line two's is green
      none | hidden from here
