- test: "a correction - Three, sorry, two point three."
  turns:
    - say: "Three, sorry, two point three."
      all_values: {chlorine: 2.3}

- test: "a correction - 2.5 / No, I meant 1.5."
  turns:
    - say: "2.5"
    - say: "No, I meant 1.5."
      all_values: {chlorine: 1.5}

- test: "a correction - 2 / 7.4 / Change the chlorine to three."
  turns:
    - say: "2"
    - say: "7.4"
    - say: "Change the chlorine to three."
      all_values: {chlorine: 3, ph: 7.4}

- test: "a correction - water temperature / 27 / Not 27, 29."
  turns:
    - say: go to the water temperature
    - say: "27"
    - say: "Not 27, 29."
      all_values: {temp: 29}
