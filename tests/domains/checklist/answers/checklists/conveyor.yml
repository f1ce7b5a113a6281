title: Conveyor
steps:
  - {id: speed, name: speed, type: number, possible: [0, 9999], normal: [1000, 6000]}
  - {id: load, name: load, type: number, possible: [0, 9999], normal: [10, 90]}
  - {id: air, name: air pressure, type: number, unit: psi, possible: [0, 200]}
  - {id: belt, name: belt, type: choice, choices: [good, worn, cracked], normal: [good]}
  - {id: oil, name: oil level, type: choice, choices: [low, normal, high], normal: [normal]}
  - {id: leaks, name: leaks, ask: "Any leaks?", normal: no}
