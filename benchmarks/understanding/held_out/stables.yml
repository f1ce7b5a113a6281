title: Stables morning round
steps:
  - {id: water, name: drinkers working, type: yes_no, normal: yes}
  - {id: horse_temp, name: horse temperature, type: number, unit: degrees, possible: [33, 43], normal: [37.2, 38.5]}
  - {id: lameness, name: lameness, type: yes_no, ask: "Any sign of lameness?", normal: no}
  - {id: bedding, name: bedding condition, type: choice, choices: [clean, soiled, soaked], normal: [clean]}
  - {id: bolts, name: stable door bolts, type: yes_no, ask: "Do the stable doors bolt securely?", normal: yes}
  - {id: hay_bales, name: hay bales in store, type: number, unit: bales, possible: [0, 500], normal: [30, 300]}
  - {id: mould, name: mould in feed, type: yes_no, normal: no}
  - {id: fence_voltage, name: electric fence voltage, type: number, unit: kilovolts, possible: [0, 12], normal: [3, 8]}
  - {id: rodents, name: signs of rodents, type: yes_no, ask: "Have you seen any signs of rats or mice?", normal: no}
  - {id: remarks, name: remarks, type: text}
