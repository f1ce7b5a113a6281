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
