title: Heat pump
steps:
  - type: yes_no
    yes_is_ok: |
      Is the outdoor coil free of ice?
      Coil ice free?
    yes_is_fault: |
      Any ice on the outdoor coil?
      Coil iced up?
    described: |
      ok | bare fins top to bottom
      ok | Just wet, no ice.
      ok | defrost has cleared the lot
      ok | not a flake on it
      ok | no have ice
      fault | it's a solid block
      fault | bottom third's frozen
      fault | Like a bloody igloo.
      fault | clear apart from a slab in the corner
      none | tenant says it froze
      none | front's clear, can't get behind
      ok+ | no frost anywhere, fins are badly crushed mind
      fault+ | iced over and the casing's hanging off
      none | it's icy on the path
    to_yes_is_ok: |
      yes | yep, all melted
      no | no, white all over
      yes | it is now it's defrosted
      none | yes, thick with it
    to_yes_is_fault: |
      no | nah, clean as a whistle
      yes | yeah, along the base
      yes | a fair bit
      none | there was at six this morning
  - type: yes_no
    yes_is_ok: |
      Is the fan running quietly?
      Fan sound normal?
    yes_is_fault: |
      Is the fan noisy?
      Listen to the fan. Any odd noise?
    described: |
      ok | purring away
      ok | can barely hear it
      ok | Just a gentle whoosh.
      ok | no rattles, no squeaks
      ok | sweet since the new bearing went in
      fault | sounds like a bag of spanners
      fault | blade's clipping something, tick tick tick
      fault | There's a nasty drone.
      fault | is making too much sound
      none | it's not running just now so can't say
      none | neighbours complained last year
      ok+ | fan's quiet, the compressor's knocking though
      none | let me get my ear defenders off
      none+ | there's oil on the flare nut
    to_yes_is_ok: |
      yes | yeah, whisper quiet
      no | no, it's screeching
      no | if you call a jet engine quiet
      none | yeah mate, two sugars
    to_yes_is_fault: |
      no | no, smooth as
      yes | yes, grinding
      yes | only at full speed
      none | noisy compared to what
  - type: yes_no
    yes_is_ok: |
      Is the pipe insulation intact?
      Lagging OK?
    yes_is_fault: |
      Is any pipe insulation damaged or missing?
      Lagging damaged?
    described: |
      ok | all wrapped and taped
      ok | Good as new.
      ok | followed both pipes, no gaps
      ok | covered right to the wall
      ok | we relagged it and it's perfect
      fault | birds have pecked it to bits
      fault | bare copper at the elbow
      fault | Sun's turned it to crumbs.
      fault | return one's split
      none | first metre's alright, rest is boxed in
      none | spec calls for nineteen mil
      ok+ | lagging's sound, one of the feet has rotted through
      none | installer reckons it's fine
      none | which pipes
    to_yes_is_ok: |
      yes | yes, the whole run
      no | no, chunk missing
      yes | yes is all good covered
      none | should be, it's fairly new
    to_yes_is_fault: |
      no | nope, all there
      yes | yes, by the valve
      no | none that I can find, been over all of it
      none | no, it's in tatters
  - type: yes_no
    yes_is_ok: |
      Is the controller clear of fault codes?
      No alarms showing?
    yes_is_fault: |
      Any fault codes on the controller?
      Alarms showing?
    described: |
      ok | just the normal home screen
      ok | alarm list's empty
      ok | Says system OK.
      ok | had one yesterday, nothing today
      ok | display is not showing any error
      fault | flashing E7
      fault | low flow alarm's up
      fault | Got a red triangle and a code.
      fault | cleared it and it came straight back
      none | I haven't got the PIN
      none | there was one in October
      ok+ | no codes but half the buttons don't respond
      none | scrolling through now
      none | the boiler next to it has a code
    to_yes_is_ok: |
      yes | yep, nothing listed
      no | no, there's two
      no | nope, high pressure lockout
      none | Sam said it was
    to_yes_is_fault: |
      no | no, all green
      yes | yeah, sensor error
      no | not a one
      none | no Ali, the other panel
  - type: number
    name: leaving water temperature
    unit: °C
    said: |
      value | controller's got [45]
      value | she's chucking out [forty eight]
      value | only [twenty nine], I think it's on defrost
      value | {forty}, beg your pardon, [forty-six]
      value | in at {38}, out at [43]
      value | roughly [fifty]
      value | water go out [44] degree
      value | [52.5] on my pipe clamp
      value | target {45}, actual [44]
      value | The live app reading is [41].
      value+ | [39] and it keeps short cycling
      none | curve's asking for {47}
      none | max is {sixty}
      none | {42} according to yesterday's sheet
      none | it's come up {five}
      none | cylinder's at {51}
  - type: number
    name: compressor current
    unit: A
    said: |
      value | pulling [twelve] amps
      value | clamp says [9.6]
      value | [fourteen], she's flat out
      value | I get [11.2]
      value | kicked to {30} then settled at [10]
      value | it is drawing [eight point five] only
      value | about [13] give or take
      value | plate says {16}, we're on [12.4]
      value | Ticking over at [six].
      value+ | [15] but the contactor's chattering
      value | um {seven}, [seven point eight]
      none | it's on a {32} amp breaker
      none | {230} volts
      none | {eleven} on unit {two}, not this unit
      none | I'd guess {ten} without clamping it
      none | somewhere north of {twelve}
  - type: number
    name: glycol freeze point
    unit: °C
    said: |
      value | refractometer shows [minus fifteen]
      value | good to [minus twenty] on the tester
      value | line's at [-18]
      value | it's only [minus eight], they topped up with water
      value | I make that [minus twelve]
      value | {minus ten}, no, [minus fourteen]
      value | Sample came out at [-22].
      value | is [minus sixteen] in the prism
      value | last year {-20}, now [-17]
      value+ | [minus eleven] and the fluid's gone black and smelly
      value | more or less [minus nineteen]
      none | drum says {minus twenty five}
      none | needs to be {-15}
      none | it's a {thirty} percent mix
      none | {minus twelve}, the plumber told me
      none | still drawing a sample
  - type: choice
    name: operating mode
    choices: heating, cooling, defrost, standby
    said: |
      heating | it's warming the house
      heating | came out of defrost, heating now
      heating+ | on heat, and the circulator's leaking
      cooling | making chilled water
      cooling | It's in cool.
      defrost | melting the ice off its coil
      defrost | just gone into a de-ice cycle
      standby | sat idle waiting for a call
      standby | powered up but doing nothing
      none | it should be heating
      none | not cooling anyway
      none | can't make out the icon
