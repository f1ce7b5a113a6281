title: Kitchen daily checks
steps:
  - section: Cold store
    steps:
      - {id: fridge, name: Dairy fridge, unit: °C, normal: [0, 5]}
      - {id: freezer, name: Chest freezer, unit: °C, normal: [null, -18]}
      - {id: dates, name: Food in date, normal: yes}
      - {id: binned, name: Items thrown away, type: text, when: {dates: no}}
  - section: Service
    steps:
      - {id: core, name: Core temperature, unit: °C, normal: [75, null]}
      - {id: trolley, name: Hot trolley, unit: °C, normal: [63, null]}
      - {id: meals, name: Meals served, type: number}
      - {id: texture, name: Puree texture, choices: [smooth, lumpy, too thin], normal: [smooth]}
  - section: Cleaning
    steps:
      - {id: pests, name: "Any signs of pests?", normal: no}
      - {id: soap, name: "Is there soap at the hand basin?", normal: yes}
      - {id: floor, name: Floor clean and dry, normal: yes}
      - {id: probe, name: Probe calibration, choices: [Pass, Fail], normal: [Pass]}
      - {id: bins, name: Bins, choices: [empty, half full, full]}
      - {id: handover, name: Handover notes, type: text}
