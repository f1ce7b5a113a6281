title: Boiler
steps:
  - {id: steam, name: steam pressure, jargon: [header pressure, PI-101], type: number, unit: psi,
     possible: [0, 200], normal: [80, 125], where: "It's the upper right gauge, in the green frame."}
  - {id: stack, name: stack temperature, jargon: [flue temp], type: number, unit: °F, possible: [50, 1000]}
  - {id: leaks, name: leaks, ask: "Any leaks?", normal: no}
  - {id: place, name: leak location, type: text, when: {leaks: yes}}
  - {id: oil, name: oil level, type: choice, choices: [low, normal, high], normal: [normal]}
  - {id: guard, name: guard, ask: "Guard fitted?", normal: yes}
  - {id: gas, name: gas pressure, type: number, unit: inches of water, possible: [0, 60]}
  - {id: cutoff, name: low water cutoff, ask: "Did the low water cutoff test pass?", normal: yes}
  - {id: hours, name: run time, jargon: [hour meter], type: number, unit: hours}
