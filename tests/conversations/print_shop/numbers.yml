- test: "a number - It says 52 on the wall."
  turns:
    - say: "It says 52 on the wall."
      may_confirm: true
      all_values: {humidity: 52}

- test: "a number - uh, fifty five I think"
  turns:
    - say: "uh, fifty five I think"
      all_values: {humidity: 55}

- test: "a number - air pressure / Holding steady at 7."
  turns:
    - say: go to the air pressure
    - say: "Holding steady at 7."
      all_values: {air: 7}

- test: "a number - air pressure / six point for"
  turns:
    - say: go to the air pressure
    - say: "six point for"
      all_values: {air: 6.4}

- test: "a number - chiller temperature / Minus point five."
  turns:
    - say: go to the chiller temperature
    - say: "Minus point five."
      all_values: {chiller: -0.5}

- test: "a number - chiller temperature / Display's showing nine degrees."
  turns:
    - say: go to the chiller temperature
    - say: "Display's showing nine degrees."
      all_values: {chiller: 9}

- test: "a number - press speed / We're running at 8,500."
  turns:
    - say: go to the press speed
    - say: "We're running at 8,500."
      all_values: {speed: 8500}

- test: "a unit - air pressure / 600 kPa"
  turns:
    - say: go to the air pressure
    - say: "600 kPa"
      all_values: {air: 6}
