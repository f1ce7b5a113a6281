title: Lorry daily walk-round
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the wheel nuts tight?
      Wheel nuts secure?
    yes_is_fault: |
      Any loose wheel nuts?
      Check the nut indicators. Any moved?
    described: |
      ok | pointers all lined up, unit and trailer
      ok | tapped the lot and they ring true
      ok | No rust trails, no movement, every axle.
      ok | put the bar on each one, couldn't shift them
      fault | one of the yellow arrows has swung round
      fault | I can turn this one with my fingers
      fault | two backing off on the nearside drive
      fault+ | nut's wound halfway off and that tyre's got a bulge and all
      none | offside's good, walking round now
      none | tyre bloke says he torqued them
      none | too dark, let me fetch my torch
      none | lost one on the M6 years ago
      ok+ | all nipped up, but the mudwing's flapping about
      none | what's the torque meant to be on these
    to_yes_is_ok: |
      yes | every last one, drive
      no | all bar one
      none | the ones I've got to so far are
      yes | aye, retorqued them myself just now
    to_yes_is_fault: |
      no | nah mate, tight as a drum
      yes | yep, steer axle, kerb side
      clash | nope, just the one that spins
      no | there aren't, I did the full lap
  - type: yes_no
    yes_is_ok: |
      Is the air system free of leaks?
      No air leaks?
    yes_is_fault: |
      Can you hear any air leaks?
      Air lines leaking?
    described: |
      ok | engine off and it's dead silent
      ok | held the pedal a full minute, needles never dropped
      ok | suzies are tight, not a whisper front to back
      ok | the hiss I had has gone with the new seal
      fault | red line's hissing like a snake
      fault | It's pissing air from under the cab.
      fault | gladhand's blowing by
      fault | quiet till you press the brake then you hear it escaping
      none | can't hear a thing over that fridge motor
      none | still building pressure
      none | that hissing's the wagon next door
      none+ | there's diesel dripping off the tank strap
      none | last driver never mentioned any
      ok+ | Airtight. ABS lamp's staying on, could the workshop look?
    to_yes_is_ok: |
      yes | it is, holding steady
      no | no, losing it at the yellow coupling
      clash | yeah it's hissing away
      no | it will be when I get a new coil
    to_yes_is_fault: |
      no | not a sausage
      yes | faintly, yeah, back axle somewhere
      none | none on the unit, trailer's still to do
      yes | I can, near the dryer
  - type: yes_no
    yes_is_ok: |
      Is the fifth wheel locked with the safety clip in?
      Coupling secure?
    yes_is_fault: |
      Is the fifth wheel unlocked or the clip missing?
      Anything wrong with the coupling?
    described: |
      ok | two good tugs and the dog clip's in
      ok | jaws are round the pin, handle home, clip on
      ok | Crawled under, bar's across and it's pinned.
      ok | shunter coupled it but I've checked it myself and it's locked and clipped
      fault | handle's still sticking out
      fault | clip won't go through the hole
      fault | kingpin's sat on top of the jaws
      fault | somebody's used a cable tie instead of a clip
      none | shunter coupled it so it must be right
      none | not picked up my trailer yet
      none | I heard a clunk, going to have a look
      none | legs are wound up
      ok+ | locked and clipped, only the catwalk's slick with grease, someone'll go flying
      none | say again, a wagon went past
    to_yes_is_ok: |
      yes | yes to both
      no | locked, but no, there's no clip
      yes | it is now, took a second go
      none | yeah go on mate, you pull out first
    to_yes_is_fault: |
      no | neither, it's all buttoned up
      yes | clip is, yeah, just the chain dangling
      none | I'd hope not
      no | No, tug test passed and it's clipped.
  - type: yes_no
    yes_is_ok: |
      Are the mirrors clean and intact?
      Mirrors OK?
    yes_is_fault: |
      Are any mirrors dirty or broken?
      Any mirror defects?
    described: |
      ok | all six gleaming
      ok | perfect view down both flanks
      ok | they were filthy, gave them a wipe, spotless now
      ok | glass is whole and clean on all of them
      fault | kerb mirror's like a spider's web
      fault | Nearside's held together with gaffer tape.
      fault | caked in road salt can't see a bloody thing
      fault | a branch has had the wide angle off
      none | driver's side is grand anyway
      none | windscreen's nice and clean
      none | wash lad said he did them
      none | give me a tick to climb up
      fault+ | main glass is cracked, plus the wipers are shredded
      none+ | cab step's come loose, nearly had me over
    to_yes_is_ok: |
      yes | they are indeed, could shave in them
      no | clean, sure, intact not so much
      clash | yes, the left is smashed
      yes+ | yeah, although I've a stone chip spreading across the screen
    to_yes_is_fault: |
      no | no, all present and shiny
      yes | the front one is
      none | they were on Tuesday
      no | not a mark on any of 'em
  - type: number
    name: steer tyre tread depth
    unit: mm
    said: |
      value | gauge gives me [nine] mil
      value | [6.5] in the centre groove
      value | legal's {one}, this has got [seven]
      value | Axle {1}, I'm measuring [11].
      value | call it [four], getting on a bit
      value+ | [eight] but there's a cut down to the cords
      value | {five}, no, hadn't pushed it in, [six]
      value | brand new boot, [fifteen] millimetres
      none | they're {315}s
      none | more than {five} easily
      none | inspection sheet has it at {7}
      none | company pulls them at {three}
      none | probably {ten}, I've not got a gauge
      none+ | I've found a bolt stuck in it, {two} inches long
      none | lost {2} mil since October
  - type: number
    name: brake air pressure
    unit: bar
    said: |
      value | built up to [ten and a half]
      value | both needles on [9]
      value | dryer's just sneezed at [12.1]
      value | came in to {four}, she's now on [eleven]
      value | Dash readout, [8.5] bar.
      value+ | got [eight] but it took ages, I think that compressor's dying
      value | tank {two} same as tank {one}, [ten]
      value | steady [9.8] driver
      none | buzzer stops at {six}
      none | climbing, past {seven} and still going
      none | give it {five} minutes
      none | oil pressure's {4} bar
      none | {nine} or {ten}, hard to tell
      none | had {11} when I parked up
      none+ | the gauge is stuck, wants looking at
  - type: choice
    name: AdBlue level
    choices: full, half, low, empty
    said: |
      full | brimmed it at the pump just now
      full | was low last night, needle's on the top stop now
      half | smack in the middle
      half | about half a tank
      half+ | midway, and the blue cap's gone missing
      low | just dipping into the red
      low | only a drop left, I'll top up on the way out
      empty | bone dry
      empty | Nothing in it whatsoever, empty.
      none | diesel's full
      none | well it isn't empty
      none | night man normally leaves it full
