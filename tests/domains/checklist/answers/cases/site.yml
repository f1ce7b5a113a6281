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
    pump=no: [sump pump is off]
    noise=no: [no unusual noise]
    co2=400: [CO2 400, C O two is four hundred, CO2 level 400 parts per million]
    supply=23.8: ["24 volt supply is 23.8"]
    back=12: [back pressure 12]
    speed=1450: [fan speed 1450]
    switch=on: [the switch is on]
  free:
    exits=no: [an exit is blocked]
- focus: {step: pills}
  cases:
    pills=yes: [yes I did, I have, done]
    pills=no: [not yet, I haven't]
  free:
    pills=yes: [I took them]
    pills=no: [I forgot]
- focus: {step: exits}
  cases:
    exits=yes: ["yes", no obstructions, they're clear]
    exits=no: ["no", one's blocked, "no, blocked"]
  free:
    exits=yes: [nothing blocking them]
- focus: {step: pump}
  cases:
    pump=yes: [it's running]
    pump=no: [it's off, not running, it stopped]
  free:
    pump=yes: [it is running fine]
    unsure: [all good]
- focus: {step: noise}
  cases:
    noise=no: [it's quiet, nothing unusual, no noise or vibration, sounds normal]
    noise=yes: [there's a rattle, it's vibrating]
  free:
    noise=no: [I haven't heard any noise, haven't found any vibration]
    unsure: [no noise but some vibration, it was rattling but it's fixed, I doubt it's vibrating]
- focus: {step: back, last: speed, values: {speed: 1450}}
  free:
    unsure: [go back two, back one, volume up, two of them, there are two, two gauges here, the bad one,
      "not 6, 7"]
- focus: {step: pain}
  cases:
    pain=3: [about a three, three out of ten]
    pain=0: [none]
- focus: {step: switch}
  cases:
    switch=on: ["on"]
    switch=off: ["off", not on]
  free:
    switch=on: [it's switched on]
    unsure: [hold on, go on, on the left]
