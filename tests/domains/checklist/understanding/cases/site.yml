- focus: {step: gate}
  cases:
    gate=yes: [it's padlocked, all good]
    gate=no: [not padlocked, unpadlocked]
    belt_aligned=no: [the belt is not aligned]
    fire_alarm=yes: [fire alarm ok, fire alarm works]
    fire_alarm=no: [fire alarm is broken]
    fire_alarm=yes estop=yes: [fire alarm and e-stop work]
    fire_alarm=no estop=no: [the fire alarm and the emergency stop don't work]
    estop=no: [E stop won't work, the e-stop stopped working]
    exits=no?: [an exit is blocked]
    pump=no: [sump pump is off]
    noise=no: [no unusual noise]
    co2=400: [CO2 400, C O two is four hundred, CO2 level 400 parts per million]
    supply=23.8: [24 volt supply is 23.8]
    back=12: [back pressure 12]
    speed=1450: [fan speed 1450]
    switch=on: [the switch is on]
- focus: {step: pills}
  cases:
    pills=yes: [I took them, yes I did, I have, done]
    pills=no: [I forgot, not yet, I haven't]
- focus: {step: exits}
  cases:
    exits=yes: ["yes", no obstructions, they're clear, nothing blocking them]
    exits=no: ["no", one's blocked, "no, blocked"]
- focus: {step: pump}
  cases:
    pump=yes: [it's running, it is running fine]
    pump=no: [it's off, not running, it stopped]
    pump=yes?: [all good]
- focus: {step: noise}
  cases:
    noise=no: [it's quiet, nothing unusual, no noise or vibration, sounds normal, I haven't heard any noise, haven't found any vibration]
    noise=yes: [there's a rattle, it's vibrating]
    unsure: [no noise but some vibration, it was rattling but it's fixed, I doubt it's vibrating]
- focus: {step: back, last: speed, values: {speed: 1450}}
  cases:
    nothing: [go back two, back one, volume up]
    unsure: [two of them, there are two, in five, two gauges here, the bad one, "not 6, 7"]
- focus: {step: pain}
  cases:
    pain=3: [about a three, three out of ten]
    pain=0: [none]
- focus: {step: switch}
  cases:
    switch=on: ["on", it's switched on]
    switch=off: ["off", not on]
    nothing: [hold on, go on, on the left]
