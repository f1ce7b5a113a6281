title: Pool opening checks
steps:
  - {id: chlorine, name: free chlorine, type: number, unit: ppm, possible: [0, 15], normal: [1, 4]}
  - {id: ph, name: pH, type: number, possible: [0, 14], normal: [7.0, 7.8]}
  - {id: temp, name: water temperature, type: number, unit: °C, possible: [0, 50], normal: [26, 31]}
  - {id: clarity, name: clarity, type: choice, choices: [clear, hazy, cloudy], normal: [clear]}
  - {id: debris, name: debris, ask: "Any debris in the pool?", normal: no}
  - {id: drains, name: drain covers, ask: "Are the drain covers secure?", normal: yes}
  - {id: filter, name: filter pressure, jargon: [PG-3], type: number, unit: psi, possible: [0, 60], normal: [8, 22]}
  - {id: alarm, name: alarm, ask: "Does the alarm work?", normal: yes}
  - {id: tiles, name: broken tiles, ask: "Any broken tiles?", normal: no}
  - {id: tile_place, name: tile location, type: text, when: {tiles: yes}}
  - {id: meter, name: top-up meter, type: number, unit: litres, possible: [0, null]}
