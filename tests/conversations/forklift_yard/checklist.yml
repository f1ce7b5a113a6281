title: Forklift and yard check
steps:
  - section: Truck
    steps:
      - {id: hours, name: hour meter, jargon: [clock], unit: hours, possible: [0, null], rising: true}
      - tyres
      - horn
      - brakes
      - hydraulic leaks
      - {id: where, name: leak position, type: text, when: {hydraulic_leaks: yes}}
      - check chains for wear
      - seat belt working
      - {id: charge, name: battery charge, unit: "%", possible: [0, 100], normal: [30, null]}
      - {id: fork, name: fork thickness, unit: mm, possible: [10, 80], normal: [36, null]}
      - {id: coolant, name: coolant level, choices: [empty, low, ok, overfull], normal: [ok]}
  - section: Doors
    for_each: [dock A, dock B]
    steps:
      - {id: door, name: door, choices: [open, closed, jammed], normal: [open, closed]}
      - {id: air, name: leveler pressure, unit: psi, possible: [0, 300], normal: [60, 140]}
  - {id: ppe, name: protective gear, jargon: [PPE], choices: [hard hat, vest, gloves, safety boots], multiple: true}
  - {id: gate, name: gate, ask: "Is the yard gate locked?", normal: yes}
  - {id: ice, name: ice, ask: "Is there any ice on the ramp?", normal: no}
  - {id: remarks, name: remarks, type: text}
