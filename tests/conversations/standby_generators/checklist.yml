title: Standby generator check
steps:
  - {id: outside, name: outside temperature, jargon: [ambient], unit: °F, possible: [-60, 130]}
  - {id: fuel, name: fuel level, jargon: [day tank], unit: "%", possible: [0, 100], normal: [50, null]}
  - section: Sets
    for_each: [generator 1, generator 2]
    steps:
      - {id: mode, name: selector switch, choices: [auto, manual, off], normal: [auto]}
      - {id: lockout, name: lockout tag fitted, normal: yes, when: {mode: off}}
      - {id: volts, name: battery voltage, unit: V, possible: [0, 40], normal: [24, 28.5]}
      - {id: amps, name: charger current, unit: A, possible: [-20, 20]}
      - {id: hours, name: hour meter, unit: hours, possible: [0, null], rising: true}
  - {id: vacuum, name: room pressure, unit: inches of water, possible: [-5, 5]}
  - {id: alarms, name: alarms, ask: "Any alarms on the panel?", normal: no}
  - {id: alarm_text, name: alarm message, type: text, when: {alarms: yes}}
  - {id: guard, name: fan guard fitted, normal: yes}
  - unusual noise
  - check belts for wear
  - {id: smoke, name: exhaust smoke, choices: [none, white, blue, black], normal: [none]}
