- test: "a command - 2 / Sorry, what was that?"
  turns:
    - say: "2"
    - {say: "Sorry, what was that?", all_values: {chlorine: 2}, step: ph, says: 2 parts per million}

- test: "a command - 2 / Let's leave that one till later."
  turns:
    - say: "2"
    - say: "Let's leave that one till later."
      all_values: {chlorine: 2}
      step: temp

- test: "a command - 2 / Hang on a sec, I'm rinsing the tube."
  turns:
    - say: "2"
    - say: "Hang on a sec, I'm rinsing the tube."
      all_values: {chlorine: 2}
      act: wait
