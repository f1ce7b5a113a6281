- test: "a command - 50 / Go back one."
  turns:
    - say: "50"
    - say: "Go back one."
      all_values: {humidity: 50}
      step: humidity

- test: "a command - 50 / That doesn't apply to this press."
  turns:
    - say: "50"
    - say: "That doesn't apply to this press."
      all_values: {humidity: 50}
      step: guards
