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
