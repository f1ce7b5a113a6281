- focus: {step: well}
  cases:
    well=60: ["60%", sixty percent, sixty per cent, "60 percent full", the wet well is at 60, level 60]
    well=50: [half full]
    well=75?: [three quarters]
    pump_2.pressure=60: [pump two pressure sixty, "pump 2, pressure 60", pump number two pressure is 60,
      the pressure on pump 2 is 60, "60 bar on pump two", pressure 60 on pump 2, second pump pressure 60,
      pump to pressure 60]
    pump_2.pressure=6 pump_2.temp=45: [pump two pressure six temperature forty five, "pump 2: pressure 6, bearing 45"]
    pump_1.pressure=6 pump_3.pressure=7: [pump one pressure six pump three pressure seven]
    flow=300: [FT-204 300, F T two oh four is three hundred, flow 300 gallons a minute, "300 gpm outlet flow"]
    tank_b=12: [tank B twelve feet, tank b is 12]
    tank_a=12 tank_b=9: ["tank A 12, tank B 9"]
    which_step: [pressure 6, tank 12 feet]
  free:
    unsure: [pump 2, pump two, FT-204, pump 4 pressure 6, pump 7, pump two hundred]
- focus: {step: pump_2.pressure, last: pump_1.mode, values: {pump_1.pressure: 5, pump_1.temp: 40, pump_1.seal: yes, pump_1.mode: auto}}
  cases:
    pump_2.pressure=6: [six, pressure six, pump two pressure six, pump 2 is at 6, pump two six, "600 kPa"]
    pump_2.pressure=2: [two, pressure two, two bar]
    pump_2.pressure=0.5: [half a bar]
    pump_2.pressure=6 pump_2.temp=45 pump_2.seal=yes pump_2.mode=auto: ["six, bearing 45, no leaks, selector in auto"]
    pump_1.pressure=6*: [change pump one pressure to six, "sorry, pump 1 pressure was 6", "not five, six"]
    pump_1.mode=hand*: ["no, it's in hand", "sorry, manual"]
    pump_3.seal=no: [pump three seal is leaking, pump 3 is leaking]
  free:
    unsure: [pump 2, pump 2 pressure]
- focus: {step: pump_1.seal}
  cases:
    pump_1.seal=yes: ["yes", no leaks, all good, it's dry, "yes, no leaks", none, it isn't leaking]
    pump_1.seal=no: ["no", it's leaking, "no, it's leaking", it's dripping a bit, there's a leak, the seal is weeping]
  free:
    unsure: ["leaks, no", "yes, it's leaking"]
- focus: {step: pump_1.mode}
  cases:
    pump_1.mode=off: ["off", it's off, switched off, it's in the off position]
    pump_1.mode=auto: [auto, automatic, it's on auto, all good]
    pump_1.mode=hand: [hand, manual]
  free:
    unsure: [give me a hand, turn it off, ok]
- focus: {step: alarms}
  cases:
    alarms=yes: ["yes", no alarms, none, all clear, "no, no alarms"]
    alarms=yes?: ["no"]
    alarms=no: [there's an alarm, "yes, there's an alarm"]
- focus: {step: bypass}
  cases:
    bypass=yes: [closed, it's shut, "yes, closed", the valve is not open]
    bypass=no: [it's open, "no, open", not closed]
  free:
    unsure: [all good, it's partly closed, almost closed]
