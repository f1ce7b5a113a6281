title: Theatre stage pre-show check
steps:
  - {id: curtain, name: safety curtain, type: yes_no, ask: "Does the safety curtain come all the way down?", normal: yes}
  - {id: descent, name: curtain descent time, type: number, unit: seconds, possible: [5, 120], normal: [20, 30]}
  - {id: trap, name: trapdoor locked, type: yes_no, normal: yes}
  - {id: trip_hazards, name: trip hazards, type: yes_no, ask: "Are there any trip hazards in the wings?", normal: no}
  - {id: bar_load, name: lighting bar load, type: number, unit: kg, possible: [0, 1000], normal: [0, 350]}
  - {id: ropes, name: fly ropes frayed, type: yes_no, normal: no}
  - {id: floor, name: stage floor, type: choice, choices: [dry, damp, wet], normal: [dry]}
  - {id: exit_signs, name: exit signs lit, type: yes_no, normal: yes}
  - {id: dimmer_temp, name: dimmer room temperature, type: number, unit: degrees, possible: [0, 60], normal: [15, 28]}
  - {id: comments, name: comments, type: text}
