title: Works round
steps:
  - {id: free, name: free chlorine, unit: ppm}
  - {id: total, name: total chlorine, unit: ppm}
  - {id: burner, name: burner shuts off, ask: "Burner shuts off?", normal: yes}
  - {id: limit, name: limit switch works, normal: yes}
  - {id: rise, name: temperature rise, unit: °F}
  - {id: lamp, name: status lamp, ask: "Is it green?", normal: yes}
  - {id: belt, name: seat belt, ask: "Does the seat belt latch?", normal: yes, if_abnormal: Park it.}
  - {id: horn, name: horn works}
  - {id: fuel, name: fuel level, unit: "%", possible: [0, 100]}
  - {id: door, name: fire door, ask: "Is the fire door shut?", normal: yes}
  - {id: chest, name: chest pain, ask: "Any chest pain?", normal: no}
