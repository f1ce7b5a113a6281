title: Ski lift pre-opening inspection
steps:
  - {id: wind_speed, name: wind speed, type: number, unit: km/h, possible: [0, 180], normal: [0, 45]}
  - {id: stop_button, name: emergency stop, type: yes_no, ask: "Does the emergency stop halt the lift?", normal: yes}
  - {id: sheave_ice, name: ice on sheaves, type: yes_no, ask: "Is there any ice on the sheaves?", normal: no}
  - {id: guard, name: bullwheel guard fitted, type: yes_no, normal: yes}
  - {id: tension, name: tensioner pressure, type: number, unit: bar, possible: [0, 300], normal: [120, 150]}
  - {id: noise, name: unusual drive noise, type: yes_no, normal: no}
  - {id: battery, name: backup battery voltage, type: number, unit: volts, possible: [0, 40], normal: [24, 28]}
  - {id: ramp, name: unloading ramp surface, type: choice, choices: [groomed, rutted, icy], normal: [groomed]}
  - {id: bars, name: safety bars, type: yes_no, ask: "Do all the safety bars come down freely?", normal: yes}
  - {id: remarks, name: remarks, type: text}
