- test: a choice - Not low, normal.
  turns:
    - say: go to the oil level
    - {say: "Not low, normal.", all_values: {oil_level: normal}}

- test: a choice - It's a little on the low side.
  turns:
    - say: go to the oil level
    - {say: It's a little on the low side., all_values: {oil_level: low}}

- test: a choice - It's not low.
  turns:
    - say: go to the oil level
    - {say: It's not low., all_values: {}, says: can't tell which answer}

- test: a choice - Right in the middle.
  turns:
    - say: go to the water level
    - {say: Right in the middle., all_values: {water_level: normal}}

- test: a choice - High, no, normal.
  turns:
    - say: go to the water level
    - {say: "High, no, normal.", all_values: {water_level: normal}}

- test: a choice - Lower than normal.
  turns:
    - say: go to the water level
    - {say: Lower than normal., all_values: {}, says: can't tell which answer}

- test: a choice - Normal-ish.
  turns:
    - say: go to the water level
    - {say: "Normal-ish.", all_values: {water_level: normal}}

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

- test: a color - Blew.
  turns:
    - say: go to the flame color
    - {say: Blew., all_values: {flame_color: blue}}

- test: a color - It was yellow earlier but it's blue now.
  turns:
    - say: go to the flame color
    - {say: It was yellow earlier but it's blue now., may_confirm: true, all_values: {flame_color: blue}}
