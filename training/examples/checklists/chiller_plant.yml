title: Chiller plant
steps:
  - type: yes_no
    yes_is_ok: |
      Is the control panel free of active alarms?
      Panel clear of alarms?
    yes_is_fault: |
      Are there any active alarms on the control panel?
      Alarms showing?
    described: |
      ok | all green on the display
      ok | Screen just says running, no messages.
      ok | there's old stuff in the history, nothing live
      ok | alarm list's empty bud
      fault | got a low suction warning flashing
      fault | Red bell icon, circuit B.
      fault | I reset it and it came right back
      fault | all quiet except for a flow switch alarm
      none | front desk says nothing's come through
      none | it threw a high pressure code over the weekend
      none | what's the password for this thing
      none | still scrolling, nothing on page one
      ok+ | Nothing active, but the touchscreen only responds half the time.
    to_yes_is_ok: |
      yes | sure is, clean slate
      no | No, two of them up.
      clash | yep, it's showing an oil pressure alarm
      none | ought to be
    to_yes_is_fault: |
      no | none whatsoever
      yes | just the one, sensor fault
      none | none on the boiler panel
      no+ | nope, although the cabinet fan has died
  - type: yes_no
    yes_is_ok: |
      Is the compressor running smoothly?
      Listen to the compressor. Sound OK?
    yes_is_fault: |
      Is the compressor running rough?
      Any odd noise from the compressor?
    described: |
      ok | purring away
      ok | Same old steady hum.
      ok | no knocks no rattles
      ok | you could balance a coin on her
      fault | sounds like a bag of spanners
      fault | There's a nasty graunching when it loads up.
      fault | it was sweet this morning, now it's hammering
      fault | too much vibration is there
      none | it's cycled off so I can't judge
      none | The night guard heard banging apparently.
      none | hang on till I take my ear defenders off
      ok+ | smooth as silk, there's oil pooling under the separator though
      none+ | that condenser pump is screaming its head off
    to_yes_is_ok: |
      yes | oh yeah, like a sewing machine
      no | hardly, listen to it
      clash | Yes, it's knocking badly.
      no | only at part load, then it shudders
    to_yes_is_fault: |
      yes | big time
      no | Nah, she's happy.
      none | no idea, I'm still on the stairs
      clash | no it's just grinding and shaking the floor
  - type: yes_no
    yes_is_ok: |
      Is the chilled water pipe insulation intact?
      Lagging in good order?
    yes_is_fault: |
      Is any chilled water pipe insulation damaged or missing?
      Lagging damaged?
    described: |
      ok | walked flow and return, all wrapped up tight
      ok | Not a tear in it.
      ok | the bit that was missing's been redone, looks mint
      ok | every joint's sealed, no bare metal
      fault | big chunk gone at the elbow
      fault | it's hanging off in strips
      fault | Someone's stood on it and split it open.
      fault | only done the first run and already there's bare pipe
      none | what I can see from the floor is okay, the rest is above the ceiling
      none | contractor claims they finished it
      none | it's the black foam kind
      fault+ | ripped by the valve, and one of the pipe hangers has pulled out of the slab
      none | Read me that one again.
    to_yes_is_ok: |
      yes | yes end to end
      no | not by the strainer it's not
      none | so far, I'm about halfway
      yes+ | It is. Can someone fix the lights back here?
    to_yes_is_fault: |
      no | can't fault it, no
      yes | yeah the rats have had some
      none | not on the supply side
      none | there was before the refit
  - type: yes_no
    yes_is_ok: |
      Is the refrigerant detector within its calibration date?
      Gas detector in date?
    yes_is_fault: |
      Is the refrigerant detector overdue for calibration?
      Gas detector calibration expired?
    described: |
      ok | sticker's good till next summer
      ok | Got another four months on it.
      ok | fresh label, not due for a year
      ok | it had lapsed but I watched them recalibrate it Tuesday
      fault | ran out last month
      fault | That's two years past due.
      fault | missed it by a week
      fault | the due date's been and gone
      none | label's too faded to read
      none | they come every year so it must be
      none | extinguisher next to it is in date
      ok+ | cal's current but the beacon's smashed
      none+ | somebody's put a glove over the sensor head
    to_yes_is_ok: |
      yes | just about, a fortnight left
      no | Negative, it's lapsed.
      clash | yes it expired in the spring
      none | facilities told me it is
    to_yes_is_fault: |
      yes | by a mile
      no | no, ages to go
      none | Where's the date on these?
      yes | it is, tag's from three years back
  - type: number
    name: leaving chilled water temperature
    unit: °F
    said: |
      value | we're making [44] degree water
      value | [Forty three point six] on the display.
      value | entering {54} leaving [45]
      value | setpoint's {42}, actual is [46.2]
      value | looks like [forty four]
      value | uh {54}, no that's return, [44.5]
      value | Chiller {3}, [41] even.
      value+ | [49], it can't keep up and somebody needs to look at it
      none | it's set for {44}
      none | mid {forties} I guess
      none | it's {92} outside
      none | Carlos radioed {45}
      none | dropped {two} degrees since lunch
      none | {43} or {48}, the digit's hard to see
      none+ | the sensor wire's chewed through
  - type: number
    name: compressor oil pressure
    unit: psi
    said: |
      value | holding steady at [62]
      value | [fifty eight] pounds
      value | Oil's [65], pretty typical.
      value | I'd say [60] off the little gauge
      value | started out {40} cold and she's up to [sixty one]
      value | minimum's {35}, we have [55]
      value | right, that's [70] psi there
      value+ | [48] and the oil's foaming in the glass
      value+ | reads [fifty two], capillary's rubbing on the frame and nearly through
      none | discharge is {135}
      none | It trips below {30}.
      none | at least {fifty}
      none | had {63} on the last round
      none | which of these {three} gauges is oil
      none | I'll have it in {one} second
  - type: choice
    name: moisture indicator colour
    choices: green, yellow
    said: |
      green | nice shade of emerald
      green | matches the dry colour on the ring
      green | It was yellow before the drier change, green now.
      green | like grass
      yellow | gone the colour of custard
      yellow | Sort of lemon.
      yellow | should be green but it's yellow
      yellow+ | mustardy, and the flare nut's oily like it's losing gas
      none | halfway between green and yellow
      none | I'm colour blind mate
      none | the run lamp's green
      none | does yellow mean wet?
