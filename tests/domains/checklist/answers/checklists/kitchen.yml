title: Kitchen
steps:
  - {id: fridge, name: walk-in cooler, type: number, unit: °C, possible: [-10, 40]}
  - {id: freezer, name: freezer, type: number, unit: °C, possible: [-40, 30], normal: [null, -18]}
  - {id: body, name: body temperature, type: number, unit: °F, possible: [90, 110]}
  - {id: pests, name: pests, ask: "Any signs of pests?", normal: no}
  - {id: floor, name: floor, ask: "Is the floor clean and dry?", normal: yes}
  - {id: stock, name: soap stock, type: choice, choices: [very low, low, enough, not checked]}
  - {id: oil, name: fryer oil, type: choice, choices: [clear, cloudy, dark brown, light brown]}
  - {id: visitors, name: visitors, ask: "Any visitors today?"}
  - {id: rating, name: hygiene rating, type: choice, choices: ["1", "2", "3", "4", "5"]}
  - {id: meals, name: meals served, type: number}
  - {id: ph, name: sanitizer pH, type: number, possible: [0, 14]}
