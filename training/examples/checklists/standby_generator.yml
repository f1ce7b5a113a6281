title: Standby generator
steps:
  - type: yes_no
    yes_is_ok: |
      Did the engine start on test?
      Starts OK?
    yes_is_fault: |
      Did the engine fail to start on test?
      Failed start?
    described: |
      ok | fired up first crank
      ok | You can hear her, she's away.
      ok | caught straight off, no bother at all
      ok | wouldn't go last month but went like a dream today
      fault | turns over and over and won't catch
      fault | Just a click.
      fault | three attempts then it locked out
      fault | well that was a roaring success, not a peep
      none | about to press the button
      none | it ran in the power cut in March
      none | Stand clear lads, starting up.
      ok+ | started right up but it's chucking out blue smoke
      fault+ | no life in it and the battery case is bulging
    to_yes_is_ok: |
      yes | it did, aye
      no | did it heck
      none | security say it did
      clash | yes, it cranked and never fired
    to_yes_is_fault: |
      no | No, running as we speak.
      yes | unfortunately it did
      none | we've not tested yet
      no+ | no it went, the exhaust is blowing into the room mind you
  - type: yes_no
    yes_is_ok: |
      Is the selector switch in auto?
      Left in auto?
    yes_is_fault: |
      Is the selector switch out of auto?
      Selector left in off or manual?
    described: |
      ok | key's pointing at auto
      ok | I've just turned it back to automatic.
      ok | auto lamp lit, ready to take over
      ok | on auto, same as always
      fault | It's sat in manual.
      fault | somebody's switched it off
      fault | not-in-auto light is blinking at me
      fault | was in auto earlier, it's on hand now
      none | we always leave it in auto
      none | the fuel transfer pump's in auto
      none | cabinet's locked, can't see the switch
      none | Do you want it in auto?
      ok+ | auto selected, the knob's cracked and wants replacing
    to_yes_is_ok: |
      yes | yep I'm looking right at it
      no | no, engineer's left it off
      clash | yes it's on manual
      none | I expect so
    to_yes_is_fault: |
      no | nope, where it should be
      yes | It is, it's at stop.
      none | it was during the service
      yes | yeah twelve o'clock, which is off
  - type: yes_no
    yes_is_ok: |
      Are the battery terminals free of corrosion?
      Battery terminals clean?
    yes_is_fault: |
      Is there corrosion on the battery terminals?
      Terminals corroded?
    described: |
      ok | shiny and greased
      ok | No fur, no crust.
      ok | did all four posts, spotless
      ok | bright metal mate
      fault | white fluffy stuff all over the positive
      fault | growing a cauliflower
      fault | Bit of green creeping on one clamp.
      fault | they aren't exactly corrosion free
      none | first battery's good, second's under the cover
      none | they're only a year old so I doubt it
      none | charger says twenty seven volts
      ok+ | clean enough, but the negative lead turns by hand
      none+ | the charger's making a horrible buzz
    to_yes_is_ok: |
      yes | they are now, I wire brushed them
      no | No, quite crusty.
      clash | yes they're all furred up
      none | the ones facing me are
    to_yes_is_fault: |
      yes | some, on the earth side
      no | not a trace
      none | Let me lift the caps.
      clash | no, only a load of blue crust eating the post
  - type: yes_no
    yes_is_ok: |
      Is the block heater keeping the engine warm?
      Jacket heater OK?
    yes_is_fault: |
      Has the block heater stopped working?
      Engine block cold?
    described: |
      ok | toasty when I put my hand on
      ok | Hose is good and warm.
      ok | heat gun says it's doing its thing
      ok | warm enough for the cat to sleep on
      fault | stone cold
      fault | Heater's unplugged, block's freezing.
      fault | lamp is on but no heat is coming
      fault | element's packed in
      none | can't tell, she's just been run
      none | the room heater's on
      none | Lou told me it got replaced
      ok+ | nice and warm, top hose is perished and weeping
      none | remind me to feel it before I go
    to_yes_is_ok: |
      yes | sure is, I can feel it
      no | it would if it had power
      clash | yeah it's like ice
      yes+ | Yes. Mice have been at the wiring though.
    to_yes_is_fault: |
      yes | looks like it, no warmth anywhere
      no | no that's cooking away
      none | not that anybody's mentioned
      none | which bit's the heater
  - type: number
    name: fuel level
    unit: "%"
    said: |
      value | gauge has it at [85]
      value | [Seventy] percent in the belly tank.
      value | dipped it, works out [62]
      value | was {40} before the delivery, [95] now
      value | brimmed, [a hundred]
      value | we reorder at {50} and it's [fifty five]
      value | roughly [78] I'd say from the sight tube
      value+ | [60], and there's diesel lying in the bund
      none | more than {half}
      none | they put {400} litres in
      none | good for {eight} hours or so
      none | The tanker driver said {90}.
      none | policy is {75} minimum
      none+ | stuck on {100} like always, that sender's broken so ignore it
      none | used {five} percent on the test
  - type: number
    name: output frequency
    unit: Hz
    said: |
      value | [fifty point one] hertz
      value | Meter's showing [49.9].
      value | {415} volts, [50] cycles
      value | overshot to {53} then settled on [50.2]
      value | should be {sixty}, is [sixty]
      value | my Fluke gives [59.8]
      value | on load it's [49.5], a shade low
      value+ | [51] but the governor's surging
      value+ | Frequency [50]. The ammeter's dead on {one} phase.
      none | she's doing {1500} revs
      none | it's a {50} hertz set
      none | anywhere from {48} to {52}
      none | test report had {50.3}
      none | not running so there's nothing to read
      none | Did you get {fifty} your end, Col?
  - type: choice
    name: coolant level
    choices: full, low, empty
    said: |
      full | right up to the neck
      full | On the max line.
      full | it was low, I topped it up to the mark
      low | an inch under the minimum
      low | wants a litre or two
      low | not empty but definitely low
      empty | Nothing in the bottle whatsoever.
      empty+ | dry, and there's a green puddle under the rad
      none | not taking the cap off while it's hot
      none | fuel tank's full
      none | either low or empty, can't see in
      none+ | radiator cap seal's crumbling
