title: Raw milk line wash
steps:
  - section: Wash
    steps:
      - {id: temp, name: caustic temperature, jargon: [wash temp, TT-301], unit: °C, possible: [0, 100], normal: [70, 85], where: It's on the return line.}
      - {id: strength, name: caustic strength, jargon: [concentration], unit: "%", possible: [0, 10], normal: [0.8, 2.5]}
      - {id: flow, name: flow rate, unit: L/min, possible: [0, 3000], normal: [150, null]}
      - {id: pressure, name: supply pressure, jargon: [PT-302], unit: bar, possible: [0, 10], normal: [1.5, 4.5]}
      - {id: relief, name: bypass open, ask: "Is the bypass open?", when: {pressure: {above: 4}}}
  - section: Rinse
    steps:
      - {id: ph, name: rinse pH, unit: pH, possible: [0, 14], normal: [6.5, 8]}
      - {id: water, name: rinse water, choices: [clear, cloudy, foamy], normal: [clear]}
      - {id: again, name: second rinse done, normal: yes, when: {water: [cloudy, foamy]}}
  - section: Strip down
    steps:
      - {id: ball, name: spray ball blocked, ask: "Is the spray ball blocked?", normal: no}
      - gaskets
      - {name: drips, normal: no}
      - {id: residue, name: residue, choices: [milk stone, fat, protein film, none], multiple: true, normal: [none]}
      - {name: sanitizer, choices: [peracetic acid, chlorine, hot water]}
      - {name: comments, type: text}
