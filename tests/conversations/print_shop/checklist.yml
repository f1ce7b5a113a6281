title: Press start-up
steps:
  - {id: humidity, name: humidity, type: number, unit: percent, possible: [0, 100], normal: [40, 60]}
  - {id: air, name: air pressure, type: number, unit: bar, possible: [0, 12], normal: [5, 8]}
  - {id: guards, name: guards, ask: "Are the guards in place?", normal: yes}
  - {id: ink, name: ink level, type: choice, choices: [empty, low, half, full], normal: [half, full]}
  - {id: blanket, name: blanket condition, type: choice, choices: [good, worn, damaged], normal: [good]}
  - {id: spills, name: spills, ask: "Any spills?", normal: no}
  - {id: chiller, name: chiller temperature, type: number, unit: °C, possible: [-10, 40], normal: [-2, 12]}
  - {id: noise, name: unusual noise, ask: "Any unusual noise?", normal: no}
  - {id: stop, name: emergency stop, jargon: [e-stop], ask: "Does the emergency stop work?", normal: yes}
  - {id: speed, name: press speed, type: number, possible: [0, 18000], normal: [1000, 15000]}
  - {id: remarks, name: remarks, type: text}
