title: Lifeboat station
steps:
  - type: yes_no
    yes_is_ok: |
      Are the flares in date?
      Pyros all current?
    yes_is_fault: |
      Are any flares out of date?
      Any pyros expired?
    described: |
      ok | two years left on all of them
      ok | whole box is new stock
      ok | read every stamp, all good
      ok | Old ones went back, these are fresh.
      ok+ | dates are fine but the canister's let damp in
      fault | the smokes ran out in June
      fault | one red's expired
      fault | rockets are past it
      fault | this one is too old, date is gone
      fault+ | two have lapsed and the locker hinge is broken
      none | register shows them as current
      none | handhelds are okay, not got to the rockets
      none | print's too small for me
    to_yes_is_ok: |
      yes | aye, well within
      yes | yes, till next winter
      no | no, one's over
      none | yes cox, be right there
    to_yes_is_fault: |
      no | no, all valid
      yes | yeah, the parachutes
      yes | three of them are
      none | no, these expired last year
  - type: yes_no
    yes_is_ok: |
      Does the kill cord stop the engines?
      Kill cord working?
    yes_is_fault: |
      Do the engines run on with the kill cord pulled?
      Kill cord faulty?
    described: |
      ok | both died instantly
      ok | yanked it, silence
      ok | they cut clean out
      ok | Pull the cord, motors finish, very good.
      ok+ | stops them both, port one was smoking a lot though
      fault | cord's in my hand and they're still running
      fault | starboard didn't stop
      fault | made no difference
      fault | switch is stuck so they keep going
      fault+ | ran on, and the throttle's stiff as well
      none | can't run them, no water on
      none | helm tried it Sunday
      none | there's a spare cord in the pouch
    to_yes_is_ok: |
      yes | yep, stone dead
      yes | it does, the pair
      no | no, still ticking over
      none | it had better
    to_yes_is_fault: |
      no | no, they stalled at once
      yes | yes, one does
      yes | afraid they do
      none | about to find out
  - type: yes_no
    yes_is_ok: |
      Is the slipway clear?
      Slip free of obstructions?
    yes_is_fault: |
      Is anything obstructing the slipway?
      Slip blocked?
    described: |
      ok | clear run to the water
      ok | nothing on it
      ok | we shovelled the shingle off, it's all open
      ok | Empty top to toe.
      ok+ | no obstructions, the winch wire's looking rusty mind
      fault | tree trunk's washed up on it
      fault | some eejit's parked across it
      fault | heap of kelp at the bottom
      fault | jet ski trailer in the way
      fault+ | boulders on the toe, and the concrete's undermined
      none | top's clear, the rest is under water
      none | it was a mess after the gale
      none | doors are shut, one sec
    to_yes_is_ok: |
      yes | yes, all the way down
      yes | it is, good to launch
      no | no, there's a van
      none | Morag says so
    to_yes_is_fault: |
      no | no, we cleared it
      no | nothing whatsoever
      yes | yeah, a load of driftwood
      none | no, the shop opens at ten, sorry
  - type: yes_no
    yes_is_ok: |
      Is the VHF radio working?
      Radio check OK?
    yes_is_fault: |
      Any problem with the VHF radio?
      Radio faulty?
    described: |
      ok | coastguard came back loud and clear
      ok | five by five
      ok | sends and receives fine
      ok | Got an answer first call.
      ok+ | radio's perfect, plotter keeps rebooting though
      fault | nothing but hiss
      fault | I hear them, they can't hear me
      fault | won't power up
      fault | voice is breaking too much
      fault+ | keeps cutting out, and my pager's flat too
      none | channel's busy, I'll wait
      none | it was okay on exercise
      none+ | my drysuit's leaking at the neck
    to_yes_is_ok: |
      yes | yeah, strong signal
      yes | yes is work fine
      no | no, it's dead
      none | yes Falmouth, go ahead, over
    to_yes_is_fault: |
      no | none, clear as a bell
      yes | yes, the mic's crackling
      yes | yeah it won't transmit
      none | the handheld or the fixed set?
  - type: number
    name: sponson pressure
    unit: millibar
    said: |
      value | [two fifty] on the gauge
      value | tubes are at [230]
      value | [200], boathouse is freezing
      value | pumped her up to [245]
      value | {210}, beg pardon, [220]
      value | tube is [240] millibar
      value+ | [170], and I can hear a valve hissing
      value | found it at {190}, it's [250] now
      value | reading near enough [235]
      value | I've [225] here
      value | dial's steady on [260]
      none | manual wants {240}
      none | relief blows at {320}
      none | {230} off the whiteboard
      none | lost {twenty} overnight
      none | barometer's {1012}
  - type: number
    name: wind speed
    unit: knots
    said: |
      value | blowing [twenty five]
      value | display in the crew room says [18]
      value | [eight] knots, lovely morning
      value | anemometer's on [32]
      value | about [fifteen] on the handheld
      value | {twelve}, no, [fourteen]
      value+ | [35] and the roof sheet's flapping loose
      value | forecast was {30}, we've only [21]
      value | wind is coming [ten] knot
      value | steady [27] from the west
      value | I read [six]
      none | they're giving {40} for tonight
      none | {twenty} to {thirty}
      none | launch limit's {33}
      none | pilot boat reported {28}
      none | swell's {two} metres
  - type: number
    name: lifejackets on the pegs
    said: |
      value | there's [twelve]
      value | [ten], the others are away for service
      value | counted [fourteen] hanging up
      value | all [eight]
      value | {nine}, and this, [ten]
      value | we are having [eleven] jackets
      value+ | [12] but a buckle's cracked on mine
      value | list says {16}, I've got [15]
      value | I make it [thirteen]
      value | [six] just now
      value | [9] by my reckoning, just counted
      none | meant to be {twelve}
      none | they're {275} newton
      none | {seven} helmets
      none | Ewan counted {ten}
      none | more than {eight}
  - type: choice
    name: boat status
    choices: on service, restricted, off service
    said: |
      on service | fully operational
      on service | ready for anything
      on service | was off service, she's back on now
      on service+ | ready to go, but the tractor's leaking oil
      restricted | daylight launches only
      restricted | available with limits
      restricted | we're on restricted today
      off service | out of action
      off service | she can't launch at all
      off service | stood down, engine's in bits
      none | she'll be off service next week
      none | that's the coxswain's call
