- test: "a number - Forty-eight percent."
  turns:
    - say: "Forty-eight percent."
      all_values: {humidity: 48}

- test: "a number - It says 52 on the wall."
  turns:
    - say: "It says 52 on the wall."
      may_confirm: true
      all_values: {humidity: 52}

- test: "a number - uh, fifty five I think"
  turns:
    - say: "uh, fifty five I think"
      all_values: {humidity: 55}

- test: "a number - air pressure / Six and a half bar."
  turns:
    - say: go to the air pressure
    - say: "Six and a half bar."
      all_values: {air: 6.5}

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

- test: "a number - press speed / twelve hundred fifty"
  turns:
    - say: go to the press speed
    - say: "twelve hundred fifty"
      all_values: {speed: 1250}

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

- test: "no reading - Somewhere between 45 and 50."
  turns:
    - say: "Somewhere between 45 and 50."
      all_values: {}

- test: "no reading - air pressure / Just under seven."
  turns:
    - say: go to the air pressure
    - say: "Just under seven."
      all_values: {}

- test: "no reading - air pressure / It ought to be 6."
  turns:
    - say: go to the air pressure
    - say: "It ought to be 6."
      all_values: {}

- test: "no reading - chiller temperature / I'll turn it down to 8."
  turns:
    - say: go to the chiller temperature
    - say: "I'll turn it down to 8."
      all_values: {}

- test: "several readings - Humidity 50, air six, guards are on."
  turns:
    - say: "Humidity 50, air six, guards are on."
      all_values: {humidity: 50, air: 6, guards: yes}

- test: "several readings - Ink's full and the blanket's good."
  turns:
    - say: "Ink's full and the blanket's good."
      all_values: {ink: full, blanket: good}

- test: "several readings - 47, no spills, chiller's at ten."
  turns:
    - say: "47, no spills, chiller's at ten."
      all_values: {humidity: 47, spills: no, chiller: 10}

- test: "a correction - Forty, no wait, forty-four."
  turns:
    - say: "Forty, no wait, forty-four."
      all_values: {humidity: 44}

- test: "a correction - 50 / Actually make that 53."
  turns:
    - say: "50"
    - say: "Actually make that 53."
      all_values: {humidity: 53}

- test: "a correction - ink level / full / Sorry, it's half."
  turns:
    - say: go to the ink level
    - say: "full"
    - say: "Sorry, it's half."
      all_values: {ink: half}

- test: "a correction - 50 / 6 / The humidity was 45, not 50."
  turns:
    - say: "50"
    - say: "6"
    - say: "The humidity was 45, not 50."
      all_values: {humidity: 45, air: 6}

- test: "a choice - ink level / About half."
  turns:
    - say: go to the ink level
    - say: "About half."
      all_values: {ink: half}

- test: "a choice - ink level / Full, I've just filled the ducts."
  turns:
    - say: go to the ink level
    - say: "Full, I've just filled the ducts."
      may_confirm: true
      all_values: {ink: full}

- test: "a choice - ink level / It's getting low."
  turns:
    - say: go to the ink level
    - say: "It's getting low."
      all_values: {ink: low}

- test: "a choice - blanket condition / Looks good to me."
  turns:
    - say: go to the blanket condition
    - say: "Looks good to me."
      all_values: {blanket: good}

- test: "a choice - blanket condition / Worn along the edge."
  turns:
    - say: go to the blanket condition
    - say: "Worn along the edge."
      may_confirm: true
      all_values: {blanket: worn}

- test: "a choice - blanket condition / It isn't damaged."
  turns:
    - say: go to the blanket condition
    - say: "It isn't damaged."
      all_values: {}

- test: "yes or no - guards / Yes, all closed and latched."
  turns:
    - say: go to the guards
    - say: "Yes, all closed and latched."
      may_confirm: true
      all_values: {guards: yes}

- test: "yes or no - guards / No, the rear one is off."
  turns:
    - say: go to the guards
    - say: "No, the rear one is off."
      may_confirm: true
      all_values: {guards: no}

- test: "yes or no - spills / No, floor's dry."
  turns:
    - say: go to the spills
    - say: "No, floor's dry."
      may_confirm: true
      all_values: {spills: no}

- test: "yes or no - spills / There's a small puddle under the delivery."
  turns:
    - say: go to the spills
    - say: "There's a small puddle under the delivery."
      may_confirm: true
      all_values: {spills: yes}

- test: "yes or no - unusual noise / No, sounds sweet."
  turns:
    - say: go to the unusual noise
    - say: "No, sounds sweet."
      all_values: {noise: no}

- test: "yes or no - unusual noise / Yes, there's a squeal from the feeder."
  turns:
    - say: go to the unusual noise
    - say: "Yes, there's a squeal from the feeder."
      may_confirm: true
      all_values: {noise: yes}

- test: "yes or no - emergency stop / Yeah, I pressed it and it cut out."
  turns:
    - say: go to the emergency stop
    - say: "Yeah, I pressed it and it cut out."
      may_confirm: true
      all_values: {stop: yes}

- test: "yes or no - emergency stop / I haven't tried it yet."
  turns:
    - say: go to the emergency stop
    - say: "I haven't tried it yet."
      all_values: {}

- test: "text - remarks / Humidity was 70 overnight so skip the coated stock"
  turns:
    - say: go to the remarks
    - say: "Humidity was 70 overnight so skip the coated stock"
      all_values: {remarks: Humidity was 70 overnight so skip the coated stock}

- test: "a command - 50 / Go back one."
  turns:
    - say: "50"
    - say: "Go back one."
      all_values: {humidity: 50}
      step: humidity

- test: "a command - 50 / Scratch that."
  turns:
    - say: "50"
    - say: "Scratch that."
      all_values: {}
      step: humidity

- test: "a command - 50 / What have I got left?"
  turns:
    - say: "50"
    - say: "What have I got left?"
      all_values: {humidity: 50}
      step: air

- test: "a command - 50 / What did I say for humidity?"
  turns:
    - say: "50"
    - say: "What did I say for humidity?"
      all_values: {humidity: 50}
      says: 50

- test: "a command - 50 / I can't read it, the glass is cracked."
  turns:
    - say: "50"
    - say: "I can't read it, the glass is cracked."
      all_values: {humidity: 50}
      step: guards

- test: "a command - 50 / That doesn't apply to this press."
  turns:
    - say: "50"
    - say: "That doesn't apply to this press."
      all_values: {humidity: 50}
      step: guards

- test: "other talk - guards / Yeah, milk and two sugars, thanks."
  turns:
    - say: go to the guards
    - say: "Yeah, milk and two sugars, thanks."
      all_values: {}

- test: "other talk - spills / No, Pete, the blue ones go on the van."
  turns:
    - say: go to the spills
    - say: "No, Pete, the blue ones go on the van."
      all_values: {}
