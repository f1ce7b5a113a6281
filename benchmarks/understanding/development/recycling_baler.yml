title: Recycling baler pre-start check
steps:
  - {id: interlock, name: door interlock, type: yes_no, ask: "Does the ram stop when the door is opened?", normal: yes}
  - {id: pressure, name: hydraulic pressure, type: number, unit: bar, possible: [0, 400], normal: [160, 210]}
  - {id: oil_level, name: oil level, type: choice, choices: [low, normal, overfilled], normal: [normal]}
  - {id: hose_damage, name: hoses damaged, type: yes_no, normal: no}
  - {id: cover, name: rear cover in place, type: yes_no, normal: yes}
  - {id: cycle_time, name: cycle time, type: number, unit: seconds, possible: [5, 180], normal: [35, 55]}
  - {id: jam, name: material behind ram, type: yes_no, ask: "Is any material stuck behind the ram?", normal: no}
  - {id: bale_weight, name: bale weight, type: number, unit: kg, possible: [20, 1200], normal: [350, 500]}
  - {id: labels, name: warning labels, type: yes_no, ask: "Can you read all the warning labels?", normal: yes}
  - {id: notes, name: notes, type: text}
