title: Truck
steps:
  - tyres
  - horn works
  - {id: belt, name: fan belt, ask: "Is the fan belt worn?"}
  - damage
  - {id: fuel, name: fuel gauge, type: choice, choices: [empty, 1/4, 1/2, 3/4, full]}
  - {id: lights, name: faulty lights, type: choice, multiple: true, choices: [head, tail, brake, left indicator, right indicator]}
  - {id: extinguisher, name: fire extinguisher, ask: "Is the fire extinguisher in place?", type: choice, choices: ["yes", "no", n/a]}
  - {id: brakes, name: brake test, type: choice, choices: [pass, fail]}
  - {id: odometer, name: odometer, jargon: [mileage], type: number, unit: miles}
  - {id: tread, name: tread depth, type: number, unit: in}
  - {id: tray, name: drip tray}
