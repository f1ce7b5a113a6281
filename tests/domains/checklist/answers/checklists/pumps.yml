title: Pump station
steps:
  - {id: well, name: wet well level, type: number, unit: "%", possible: [0, 100]}
  - section: Pumps
    for_each: [pump 1, pump 2, pump 3]
    steps:
      - {id: pressure, name: pressure, type: number, unit: bar, possible: [0, 100]}
      - {id: temp, name: bearing temperature, type: number, unit: °C, possible: [-20, 150]}
      - {id: seal, name: seal leaks, ask: "Is the seal free of leaks?", normal: yes}
      - {id: mode, name: selector, type: choice, choices: [hand, "off", auto], normal: [auto]}
  - {id: flow, name: outlet flow, jargon: [FT-204], type: number, unit: gpm}
  - {id: alarms, name: alarms, ask: "No alarms showing?", normal: yes}
  - {id: bypass, name: bypass valve, ask: "Is the bypass valve closed?"}
  - {id: tank_a, name: tank A level, type: number, unit: ft}
  - {id: tank_b, name: tank B level, type: number, unit: ft}
