- test: a number - Steam's at a hundred and six.
  turns:
    - {say: Steam's at a hundred and six., all_values: {steam_pressure: 106}}

- test: a number - It's, um, 99.
  turns:
    - {say: "It's, um, 99.", all_values: {steam_pressure: 99}}

- test: a number - One-fifteen PSI.
  turns:
    - {say: "One-fifteen PSI.", all_values: {steam_pressure: 115}}

- test: a number - It's 5 over.
  turns:
    - {say: It's 5 over., all_values: {}, says: the number itself}

- test: a number - One ten, yeah.
  turns:
    - {say: "One ten, yeah.", all_values: {steam_pressure: 110}}

- test: a number - A hundred and twelve psi on the dot.
  turns:
    - {say: A hundred and twelve psi on the dot., all_values: {steam_pressure: 112}}

- test: a number - Reading one-oh-nine.
  turns:
    - {say: "Reading one-oh-nine.", all_values: {steam_pressure: 109}}

- test: a number - We're at one twelve.
  turns:
    - {say: We're at one twelve., all_values: {steam_pressure: 112}}

- test: a number - Gauge says ninety-seven pounds.
  turns:
    - {say: "Gauge says ninety-seven pounds.", all_values: {steam_pressure: 97}}

- test: a number - Seven bar.
  turns:
    - {say: Seven bar., all_values: {steam_pressure: 101.5}}

- test: a number - That'd be 88.
  turns:
    - {say: That'd be 88., all_values: {steam_pressure: 88}}

- test: a number - One, one, zero.
  turns:
    - {say: "One, one, zero.", all_values: {steam_pressure: 110}}

- test: a number - Not quite a hundred.
  turns:
    - {say: Not quite a hundred., all_values: {}, says: the number itself}

- test: a number - Ninety-five, no, hold on, ninety-six.
  turns:
    - {say: "Ninety-five, no, hold on, ninety-six.", all_values: {steam_pressure: 96}}

- test: a number - 104 and holding.
  turns:
    - {say: 104 and holding., all_values: {steam_pressure: 104}}

- test: a number - One oh four.
  turns:
    - {say: One oh four., all_values: {steam_pressure: 104}}

- test: a number - It's reading 112 PSI.
  turns:
    - {say: It's reading 112 PSI., all_values: {steam_pressure: 112}}

- test: a number - uh, looks like about a hundred and ten
  turns:
    - {say: "uh, looks like about a hundred and ten", all_values: {steam_pressure: 110}}

- test: a number - one one five
  turns:
    - {say: one one five, all_values: {steam_pressure: 115}}

- test: a number - Ninety-eight and a half.
  turns:
    - {say: "Ninety-eight and a half.", all_values: {steam_pressure: 98.5}}

- test: a number - I've got 95 pounds on it
  turns:
    - {say: I've got 95 pounds on it, all_values: {steam_pressure: 95}}

- test: a number - a hundred even
  turns:
    - {say: a hundred even, all_values: {steam_pressure: 100}}

- test: a number - She's sitting right at 108.
  turns:
    - {say: She's sitting right at 108., all_values: {steam_pressure: 108}}

- test: a number - one forty two point five
  turns:
    - {say: one forty two point five, all_values: {}, act: confirm, pending: 142.5}

- test: a number - PI-101 is at 99
  turns:
    - {say: "PI-101 is at 99", all_values: {steam_pressure: 99}}

- test: a number - P I one oh one reads one ten
  turns:
    - {say: P I one oh one reads one ten, all_values: {steam_pressure: 110}}

- test: "a number - Gauge is showing a hundred and twelve today."
  turns:
    - say: "Gauge is showing a hundred and twelve today."
      all_values: {steam_pressure: 112}

- test: "a number - Ninety-five pounds, nice and steady."
  turns:
    - say: "Ninety-five pounds, nice and steady."
      all_values: {steam_pressure: 95}

- test: "a number - stack temperature / three eighty five point five"
  turns:
    - say: go to the stack temperature
    - say: "three eighty five point five"
      all_values: {stack_temperature: 385.5}

- test: "a number - stack temperature / Okay, I've got 410 on the dial."
  turns:
    - say: go to the stack temperature
    - say: "Okay, I've got 410 on the dial."
      all_values: {stack_temperature: 410}

- test: "a number - gas pressure / Ten inches with the burner firing."
  turns:
    - say: go to the gas pressure
    - say: "Ten inches with the burner firing."
      may_confirm: true
      all_values: {gas_pressure: 10}

- test: "a number - feedwater temperature / 2 0 5"
  turns:
    - say: go to the feedwater temperature
    - say: "2 0 5"
      all_values: {feedwater_temperature: 205}

- test: not a reading - Ninety or a hundred.
  turns:
    - {say: Ninety or a hundred., all_values: {}, says: 90 or 100}

- test: not a reading - It's over a hundred.
  turns:
    - {say: It's over a hundred., all_values: {}, says: the number itself}

- test: not a reading - Is 110 okay?
  turns:
    - {say: "Is 110 okay?", all_values: {}, says: 80 to 125}

- test: not a reading - Give me two seconds.
  turns:
    - {say: Give me two seconds., all_values: {}, act: wait}

- test: not a reading - it's not 105
  turns:
    - {say: it's not 105, all_values: {}, says: the number itself}

- test: not a reading - a hundred and something
  turns:
    - {say: a hundred and something, all_values: {}, says: the number itself}

- test: not a reading - 110 degrees
  turns:
    - {say: 110 degrees, all_values: {}, says: I heard degrees}

- test: not a reading - Yesterday we had 98, today it's 104.
  turns:
    - {say: "Yesterday we had 98, today it's 104.", may_confirm: true, all_values: {steam_pressure: 104}}

- test: a temperature - For ten.
  turns:
    - say: go to the stack temperature
    - {say: For ten., all_values: {stack_temperature: 410}}

- test: a temperature - Three seventy-five.
  turns:
    - say: go to the stack temperature
    - {say: "Three seventy-five.", all_values: {stack_temperature: 375}}

- test: a temperature - 4:25
  turns:
    - say: go to the stack temperature
    - {say: "4:25", all_values: {stack_temperature: 425}}

- test: a temperature - three hundred and eighty degrees
  turns:
    - say: go to the stack temperature
    - {say: three hundred and eighty degrees, all_values: {stack_temperature: 380}}

- test: a temperature - 200 Celsius
  turns:
    - say: go to the stack temperature
    - {say: 200 Celsius, all_values: {stack_temperature: 392}, says: 392}

- test: a long number - seventeen hundred sixty
  turns:
    - say: go to the conductivity
    - {say: seventeen hundred sixty, all_values: {conductivity: 1760}}

- test: a long number - 2,250 microsiemens.
  turns:
    - say: go to the conductivity
    - {say: "2,250 microsiemens.", all_values: {conductivity: 2250}}

- test: a long number - twenty-two fifty
  turns:
    - say: go to the conductivity
    - {say: "twenty-two fifty", all_values: {conductivity: 2250}}

- test: a long number - two thousand and five
  turns:
    - say: go to the conductivity
    - {say: two thousand and five, all_values: {conductivity: 2005}}

- test: a long number - two and a half thousand
  turns:
    - say: go to the conductivity
    - {say: two and a half thousand, all_values: {conductivity: 2500}}

- test: a meter - four seven double two nine
  turns:
    - say: go to the makeup meter
    - {say: four seven double two nine, all_values: {makeup_meter: 47229}}

- test: a meter - 0-4-8-1-5-6
  turns:
    - say: go to the makeup meter
    - {say: "0-4-8-1-5-6", all_values: {makeup_meter: 48156}}

- test: a meter - 1, 2, 8, 4, 0.
  turns:
    - say: go to the makeup meter
    - {say: "1, 2, 8, 4, 0.", all_values: {makeup_meter: 12840}}

- test: a meter - a hundred twenty three thousand four hundred fifty six gallons
  turns:
    - say: go to the makeup meter
    - say: a hundred twenty three thousand four hundred fifty six gallons
      all_values: {makeup_meter: 123456}
