- test: "a choice - clarity / It's a bit hazy this morning."
  turns:
    - say: go to the clarity
    - say: "It's a bit hazy this morning."
      all_values: {clarity: hazy}

- test: "a choice - clarity / Clear, I can see the bottom."
  turns:
    - say: go to the clarity
    - say: "Clear, I can see the bottom."
      may_confirm: true
      all_values: {clarity: clear}
