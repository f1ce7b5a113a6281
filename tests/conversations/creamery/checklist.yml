title: Creamery round
steps:
  - {name: silo temperature, unit: °C, possible: [-5, 40], normal: [1, 5], if_abnormal: Call the lab.}
  - {name: milk level, unit: litres, possible: [0, 30000], normal: [500, 25000]}
  - {name: agitator running, normal: yes}
  - {name: leaks, ask: "Any leaks?", normal: no}
  - {name: leak location, type: text, when: {leaks: yes}}
  - {name: sight glass, choices: [clear, cloudy, cracked], normal: [clear]}
  - {name: pest signs, choices: [none, droppings, flies, gnaw marks], multiple: true, normal: [none]}
  - section: Pumps
    for_each: [pump 1, pump 2]
    steps:
      - {name: pressure, unit: bar, possible: [0, 10], normal: [2, 4]}
      - {name: guard fitted, normal: yes, critical: true}
  - section: Wash
    steps:
      - {name: wash time, unit: minutes, possible: [0, 300], normal: [20, 150]}
      - {name: rinse pH, unit: pH, possible: [0, 14], normal: [6, 8]}
      - {name: drain blocked, normal: no}
  - {name: comments, type: text}
