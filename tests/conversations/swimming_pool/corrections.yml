- test: "a correction - 2.5 / No, I meant 1.5."
  turns:
    - say: "2.5"
    - say: "No, I meant 1.5."
      all_values: {chlorine: 1.5}
