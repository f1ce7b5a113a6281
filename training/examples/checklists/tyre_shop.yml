title: Tyre shop opening check
steps:
  - type: yes_no
    yes_is_ok: |
      Do the lift's safety locks engage?
      Ramp locks catching?
    yes_is_fault: |
      Are the lift's safety locks failing to engage?
      Any fault with the ramp locks?
    described: |
      ok | clack clack all the way up, both posts
      ok | set it down on the dogs and it sat level
      ok | catching on every notch
      ok | They were sticky, I freed them, both drop in now.
      fault | only one side's clicking
      fault | some clown's bungeed the release
      fault | slides straight past the teeth
      fault | they hold if you poke them in with a bar
      none | there's a Golf on it, can't run it up
      none | insurance man passed it
      none | I'll do that after the compressor
      none | arm pads are good
      ok+ | locks are fine, the cable's got broken strands though
      fault+ | left pawl's dead and a floor bolt's lifting
    to_yes_is_ok: |
      yes | they do, nice and positive
      no | not above waist height
      none | always have done
      yes | yup, both columns
    to_yes_is_fault: |
      no | no, they're going in sweet
      yes | the far one is, yeah
      clash | no, they don't catch
      none | Lee hasn't said so
  - type: yes_no
    yes_is_ok: |
      Has the compressor tank been drained?
      Receiver drained today?
    yes_is_fault: |
      Does the compressor tank still need draining?
      Receiver drain missed?
    described: |
      ok | blew it down till it ran dry
      ok | got a mugful out of it just now
      ok | first thing I did when I came in
      ok | Done, only air coming out.
      fault | tap's seized so it hasn't been
      fault | nobody's touched it all week
      fault | slipped my mind
      fault | still sloshing, not got round to it
      none | apprentice reckons he has
      none | not sure, I came in late
      none | I emptied the line filter
      none | Mo, did you drain the tank?
      ok+ | drained it, came out thick with rust which can't be good
      none+ | compressor's not cutting out, it just runs and runs
    to_yes_is_ok: |
      yes | it has, soaked my shoe doing it
      no | not today it hasn't
      none | there's a tick on the sheet
      yes | yeah man, by me
    to_yes_is_fault: |
      no | no, I've seen to it
      yes | it does, I'll get there
      none | possibly
      no | nope, emptied at eight, did it myself
  - type: yes_no
    yes_is_ok: |
      Is the torque wrench calibration in date?
      Torque wrench cert valid?
    yes_is_fault: |
      Is the torque wrench overdue for calibration?
      Torque wrench cert lapsed?
    described: |
      ok | label gives it another five months
      ok | back from the lab last week, new sticker on
      ok | well within date
      ok | Cert's in my hand and it's current.
      fault | due two Christmases ago
      fault | it's never been calibrated in its life
      fault | sticker ran out on the first
      fault | was valid till last week
      none | sticker's covered in grease
      none | tool truck guy says it's okay
      none | the pressure gauge is in date
      none | who's had the wrench
      ok+ | in date, but the ratchet's slipping
      fault+ | expired, and the impact gun hose is split too
    to_yes_is_ok: |
      yes | it is, just read it
      no | no, a month out
      clash | yeah it's overdue
      no | will be when it's been sent off
    to_yes_is_fault: |
      no | not for a good while
      yes | way overdue
      none | I'd have to dig out the folder
      no | no mate, freshly done
  - type: yes_no
    yes_is_ok: |
      Is the fire exit clear of tyres?
      Back exit unobstructed?
    yes_is_fault: |
      Are tyres blocking the fire exit?
      Anything in front of the back exit?
    described: |
      ok | straight run to the door, clear outside too
      ok | scrap man's been, it's all open
      ok | nothing within six feet of it
      ok | I rolled them away, completely free now
      fault | casings stacked to the ceiling in front of it
      fault | delivery's been dumped right there
      fault | You could get out if you're a ferret.
      fault | door opens a foot and hits the scrap pile
      none | inside's clear, not looked behind
      none | it was rammed on Saturday
      none | front shutter's clear
      none | we're not supposed to stack there
      ok+ | path's clear but the push bar's really stiff
      none+ | that racking's leaning, it's going to come down
    to_yes_is_ok: |
      yes | it is, just walked out through it
      no | not with forty part-worns there
      none | yes we do tracking, be with you in a sec
      yes | totally, both sides
    to_yes_is_fault: |
      no | no, there's nothing there
      yes | a few truck ones are
      clash | nah you just have to climb them
      yes | they are again, yeah
  - type: number
    name: air line pressure
    unit: psi
    said: |
      value | wall gauge is at [one twenty]
      value | [145] on the line
      value | tank's {170}, regulated to [110]
      value | came up from {60} and it's steady on [130]
      value | I see [ninety] here
      value+ | [125], with a leak whistling at the reel
      value | Bay {two} reads [118].
      value | ought to be {150}, actually [140]
      none | cuts in at {100}
      none | put {32} in the fronts
      none | gun needs {ninety}
      none | still filling, not at {80} yet
      none | it had {135} at closing
      none | {two hundred} litre tank
      none+ | gauge glass is smashed and the needle's gone
  - type: number
    name: balancer test wheel imbalance
    unit: g
    said: |
      value | spun up to [zero]
      value | it's asking for [five] grams
      value | [10] out on the test wheel
      value | first spin {15}, recalibrated, [2]
      value | tolerance is {5}, showing [3]
      value+ | [five], and it spins with the hood up which it shouldn't
      value | on the {sixteen} inch master I get [4]
      value | {twenty}, hang on, cone was loose, it's [zero]
      none | calibration weight's {100}
      none | we're out of {ten} gram stick-ons
      none | less than {five}
      none | Jay got {0} yesterday
      none | flips between {5} and {15}
      none | takes {seven} seconds a spin
      none+ | shaft's wobbling, get the engineer in
  - type: choice
    name: tyre changer head condition
    choices: good, worn, broken
    said: |
      good | smooth, inserts like new
      good | broken one's in the bin, this is mint
      good | nothing the matter with it
      worn | plastic's rubbed really thin
      worn | seen better days, ground down at the lip
      worn+ | worn, and the bead breaker pedal's sticking
      broken | duck head's snapped in two
      broken | tip has sheared off
      broken | It's broken, cracked right through.
      none | good morning, be right there
      none | not broken, anyhow
      none | probably worn by now, I've not looked
