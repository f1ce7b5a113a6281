- test: "a number - Two point five."
  turns:
    - say: "Two point five."
      all_values: {chlorine: 2.5}

- test: "a number - I'm getting 2.2 on the photometer."
  turns:
    - say: "I'm getting 2.2 on the photometer."
      may_confirm: true
      all_values: {chlorine: 2.2}

- test: "a number - 2 parts per million at the deep end"
  turns:
    - say: "2 parts per million at the deep end"
      may_confirm: true
      all_values: {chlorine: 2}

- test: "a number - pH / seven point four, spot on"
  turns:
    - say: go to the pH
    - say: "seven point four, spot on"
      all_values: {ph: 7.4}

- test: "a number - pH / It's come out at 7.3."
  turns:
    - say: go to the pH
    - say: "It's come out at 7.3."
      may_confirm: true
      all_values: {ph: 7.3}

- test: "a number - water temperature / Twenty-eight degrees, lovely and warm."
  turns:
    - say: go to the water temperature
    - say: "Twenty-eight degrees, lovely and warm."
      may_confirm: true
      all_values: {temp: 28}

- test: "a number - filter pressure / The needle's sitting on 14."
  turns:
    - say: go to the filter pressure
    - say: "The needle's sitting on 14."
      all_values: {filter: 14}

- test: "a number - filter pressure / PG-3 reads fifteen"
  turns:
    - say: go to the filter pressure
    - say: "PG-3 reads fifteen"
      all_values: {filter: 15}

- test: "a number - top-up meter / Twelve thousand, three hundred and six."
  turns:
    - say: go to the top-up meter
    - say: "Twelve thousand, three hundred and six."
      all_values: {meter: 12306}
