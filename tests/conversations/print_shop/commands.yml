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
