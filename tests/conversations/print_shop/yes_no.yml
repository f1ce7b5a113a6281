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
