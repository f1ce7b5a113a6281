- test: "a number - One oh eight."
  turns:
    - say: "One oh eight."
      all_values: {steam_pressure: 108}

- test: "a number - Gauge is showing a hundred and twelve today."
  turns:
    - say: "Gauge is showing a hundred and twelve today."
      all_values: {steam_pressure: 112}

- test: "a number - Ninety-five pounds, nice and steady."
  turns:
    - say: "Ninety-five pounds, nice and steady."
      all_values: {steam_pressure: 95}

- test: "a number - stack temperature / three eighty five point five"
  turns:
    - say: go to the stack temperature
    - say: "three eighty five point five"
      all_values: {stack_temperature: 385.5}

- test: "a number - stack temperature / Okay, I've got 410 on the dial."
  turns:
    - say: go to the stack temperature
    - say: "Okay, I've got 410 on the dial."
      all_values: {stack_temperature: 410}

- test: "a number - conductivity / Twenty-two hundred."
  turns:
    - say: go to the conductivity
    - say: "Twenty-two hundred."
      all_values: {conductivity: 2200}

- test: "a number - gas pressure / Ten inches with the burner firing."
  turns:
    - say: go to the gas pressure
    - say: "Ten inches with the burner firing."
      may_confirm: true
      all_values: {gas_pressure: 10}

- test: "a number - feedwater temperature / 2 0 5"
  turns:
    - say: go to the feedwater temperature
    - say: "2 0 5"
      all_values: {feedwater_temperature: 205}

- test: "no reading - Well over ninety."
  turns:
    - say: "Well over ninety."
      all_values: {}

- test: "no reading - Last shift wrote down 110."
  turns:
    - say: "Last shift wrote down 110."
      all_values: {}

- test: "no reading - PI-101"
  turns:
    - say: "PI-101"
      all_values: {}

- test: "several readings - Stack three ninety, steam one ten."
  turns:
    - say: "Stack three ninety, steam one ten."
      all_values: {stack_temperature: 390, steam_pressure: 110}

- test: "several readings - Flame's blue, water level normal, vents are clear."
  turns:
    - say: "Flame's blue, water level normal, vents are clear."
      all_values: {flame_color: blue, water_level: normal, air_vents: yes}

- test: "a correction - one fifteen, I mean one oh five"
  turns:
    - say: "one fifteen, I mean one oh five"
      all_values: {steam_pressure: 105}

- test: "a correction - 100 / 400 / Steam should have been 102."
  turns:
    - say: "100"
    - say: "400"
    - say: "Steam should have been 102."
      all_values: {steam_pressure: 102, stack_temperature: 400}

- test: "a correction - leaks / yes / Actually no, no leaks."
  turns:
    - say: go to the leaks
    - say: "yes"
    - say: "Actually no, no leaks."
      all_values: {leaks: no}

- test: "a choice - oil level / Normal, right between the marks."
  turns:
    - say: go to the oil level
    - say: "Normal, right between the marks."
      may_confirm: true
      all_values: {oil_level: normal}

- test: "a choice - flame color / Nice and blue."
  turns:
    - say: go to the flame color
    - say: "Nice and blue."
      all_values: {flame_color: blue}

- test: "a choice - flame color / Yellow at the tips."
  turns:
    - say: go to the flame color
    - say: "Yellow at the tips."
      may_confirm: true
      all_values: {flame_color: yellow}

- test: "a choice - water level / It's on the low side."
  turns:
    - say: go to the water level
    - say: "It's on the low side."
      all_values: {water_level: low}

- test: "yes or no - leaks / No, dry as a bone."
  turns:
    - say: go to the leaks
    - say: "No, dry as a bone."
      may_confirm: true
      all_values: {leaks: no}

- test: "yes or no - air vents / Yes, nothing blocking them."
  turns:
    - say: go to the air vents
    - say: "Yes, nothing blocking them."
      may_confirm: true
      all_values: {air_vents: yes}

- test: "a command - Where do I find that?"
  turns:
    - say: "Where do I find that?"
      all_values: {}
      says: green frame

- test: "a command - How do I take that reading?"
  turns:
    - say: "How do I take that reading?"
      all_values: {}
      says: button

- test: "a command - Why does that matter?"
  turns:
    - say: "Why does that matter?"
      all_values: {}
      says: starves

- test: "a command - 100 / Make a note that the door light is out."
  turns:
    - say: "100"
    - say: "Make a note that the door light is out."
      all_values: {steam_pressure: 100}
      step: stack_temperature

- test: "a command - 100 / That's enough for now, let's stop."
  turns:
    - say: "100"
    - say: "That's enough for now, let's stop."
      all_values: {steam_pressure: 100}
      act: done

- test: "a command - 100 / You're talking too fast."
  turns:
    - say: "100"
    - say: "You're talking too fast."
      all_values: {steam_pressure: 100}
      step: stack_temperature
