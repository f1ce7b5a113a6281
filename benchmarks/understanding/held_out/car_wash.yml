title: Car wash opening check
steps:
  - {id: pump_pressure, name: pump pressure, type: number, unit: psi, possible: [0, 3000], normal: [900, 1200]}
  - {id: brush_debris, name: debris in brushes, type: yes_no, ask: "Anything caught in the brushes?", normal: no}
  - {id: photo_eye, name: entry sensor, type: yes_no, ask: "Does the entry sensor pick up a vehicle?", normal: yes}
  - {id: water_temp, name: wash water temperature, type: number, unit: degrees, possible: [0, 95], normal: [35, 50]}
  - {id: hose_leaks, name: hose leaks, type: yes_no, normal: no}
  - {id: soap, name: soap level, type: choice, choices: [full, half, low, empty], normal: [full, half]}
  - {id: drains, name: drains clear, type: yes_no, normal: yes}
  - {id: ph, name: reclaim water pH, type: number, possible: [0, 14], normal: [6.5, 8.5]}
  - {id: dryers, name: dryers, type: yes_no, ask: "Are all the dryers running?", normal: yes}
  - {id: notes, name: notes, type: text}
