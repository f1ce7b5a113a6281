- test: "a choice - clarity / Crystal clear."
  turns:
    - say: go to the clarity
    - say: "Crystal clear."
      may_confirm: true
      all_values: {clarity: clear}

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

- test: "a choice - clarity / Not cloudy, just hazy."
  turns:
    - say: go to the clarity
    - say: "Not cloudy, just hazy."
      all_values: {clarity: hazy}
