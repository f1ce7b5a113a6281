title: Site
steps:
  - {id: gate, name: gate, ask: "Is the gate padlocked?", normal: yes}
  - belt aligned
  - fire alarm
  - {id: pills, name: morning pills, ask: "Did you take your pills?", normal: yes}
  - {id: exits, name: emergency exits, ask: "Are the exits free of obstructions?", normal: yes}
  - {id: pump, name: sump pump, ask: "Is the sump pump running?"}
  - {id: noise, name: unusual noise, ask: "Any unusual noise or vibration?", normal: no}
  - {id: estop, name: e-stop, jargon: [emergency stop], ask: "Does the emergency stop work?", normal: yes}
  - {id: co2, name: CO2 level, type: number, unit: ppm}
  - {id: supply, name: 24 volt supply, type: number, unit: V}
  - {id: back, name: back pressure, type: number, unit: psi}
  - {id: speed, name: fan speed, type: number, unit: rpm}
  - {id: volume, name: tank volume, type: number, unit: L}
  - {id: pain, name: pain score, type: number, possible: [0, 10]}
  - {id: switch, name: transfer switch, type: choice, choices: ["on", "off"]}
