- test: "a number - Two point five."
  turns:
    - say: "Two point five."
      all_values: {chlorine: 2.5}

- test: "a number - Um, it's one and a half."
  turns:
    - say: "Um, it's one and a half."
      all_values: {chlorine: 1.5}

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

- test: "a number - water temperature / twenty nine and a half"
  turns:
    - say: go to the water temperature
    - say: "twenty nine and a half"
      all_values: {temp: 29.5}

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

- test: "a number - top-up meter / four oh seven one two"
  turns:
    - say: go to the top-up meter
    - say: "four oh seven one two"
      all_values: {meter: 40712}

- test: "a number - top-up meter / Twelve thousand, three hundred and six."
  turns:
    - say: go to the top-up meter
    - say: "Twelve thousand, three hundred and six."
      all_values: {meter: 12306}

- test: "a unit - water temperature / 86 Fahrenheit"
  turns:
    - say: go to the water temperature
    - say: "86 Fahrenheit"
      all_values: {temp: 30}

- test: "a unit - filter pressure / twelve litres"
  turns:
    - say: go to the filter pressure
    - say: "twelve litres"
      all_values: {}

- test: "no reading - Two or three, hard to tell."
  turns:
    - say: "Two or three, hard to tell."
      all_values: {}

- test: "no reading - water temperature / It was 28 on Monday."
  turns:
    - say: go to the water temperature
    - say: "It was 28 on Monday."
      all_values: {}

- test: "no reading - filter pressure / Is 15 all right?"
  turns:
    - say: go to the filter pressure
    - say: "Is 15 all right?"
      all_values: {}

- test: "no reading - water temperature / The kids' pool is 31."
  turns:
    - say: go to the water temperature
    - say: "The kids' pool is 31."
      all_values: {}
