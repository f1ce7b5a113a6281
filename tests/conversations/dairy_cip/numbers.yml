- test: a decimal - One point two five.
  turns:
    - say: go to the caustic strength
    - {say: One point two five., all_values: {strength: 1.25}}

- test: a decimal - 1.5, same as always.
  turns:
    - say: go to the caustic strength
    - {say: "1.5, same as always.", all_values: {strength: 1.5}}

- test: a decimal - One point five percent.
  turns:
    - say: go to the caustic strength
    - {say: One point five percent., all_values: {strength: 1.5}}

- test: a decimal - nought point nine
  turns:
    - say: go to the caustic strength
    - {say: nought point nine, all_values: {strength: 0.9}}

- test: a decimal - Point eight five.
  turns:
    - say: go to the caustic strength
    - {say: Point eight five., all_values: {strength: 0.85}}

- test: a decimal - one and a quarter
  turns:
    - say: go to the caustic strength
    - {say: one and a quarter, all_values: {strength: 1.25}}

- test: a decimal - To.
  turns:
    - say: go to the caustic strength
    - {say: To., all_values: {strength: 2}}

- test: a decimal - 1.2%
  turns:
    - say: go to the caustic strength
    - {say: "1.2%", all_values: {strength: 1.2}}

- test: a decimal - two per cent
  turns:
    - say: go to the caustic strength
    - {say: two per cent, all_values: {strength: 2}}

- test: a decimal - one point, uh, seven
  turns:
    - say: go to the caustic strength
    - {say: "one point, uh, seven", all_values: {strength: 1.7}}

- test: a decimal - Won point for.
  turns:
    - say: go to the caustic strength
    - {say: Won point for., all_values: {strength: 1.4}}

- test: a decimal - It's titrating at 1.4.
  turns:
    - say: go to the caustic strength
    - {say: It's titrating at 1.4., may_confirm: true, all_values: {strength: 1.4}}

- test: a number - It's reading seventy-four point five.
  turns:
    - {say: "It's reading seventy-four point five.", all_values: {temp: 74.5}}

- test: a number - Eighty-one, give or take.
  turns:
    - {say: "Eighty-one, give or take.", all_values: {temp: 81}}

- test: a number - Call it 79.
  turns:
    - {say: Call it 79., all_values: {temp: 79}}

- test: a number - It peaked at 85 but it's 80 now.
  turns:
    - {say: It peaked at 85 but it's 80 now., may_confirm: true, all_values: {temp: 80}}

- test: a number - I make that seventy-seven.
  turns:
    - {say: "I make that seventy-seven.", all_values: {temp: 77}}

- test: a number - 78.5°C
  turns:
    - {say: "78.5°C", all_values: {temp: 78.5}}

- test: a number - eighty centigrade
  turns:
    - {say: eighty centigrade, all_values: {temp: 80}}

- test: a number - Erm, seventy two, I reckon.
  turns:
    - {say: "Erm, seventy two, I reckon.", all_values: {temp: 72}}

- test: a number - 176 Fahrenheit
  turns:
    - {say: 176 Fahrenheit, all_values: {temp: 80}}

- test: a number - TT-301 says 75.
  turns:
    - {say: "TT-301 says 75.", all_values: {temp: 75}}

- test: a number - Bang on eighty.
  turns:
    - {say: Bang on eighty., all_values: {temp: 80}}

- test: a number - just under eighty
  turns:
    - {say: just under eighty, all_values: {}, says: the number itself}

- test: a number - four bar
  turns:
    - {say: four bar, all_values: {}, says: I heard bar}

- test: a flow - 1,250
  turns:
    - say: go to the flow rate
    - {say: "1,250", all_values: {flow: 1250}}

- test: a flow - two hundred and ten litres a minute
  turns:
    - say: go to the flow rate
    - {say: two hundred and ten litres a minute, all_values: {flow: 210}}

- test: a flow - two twenty
  turns:
    - say: go to the flow rate
    - {say: two twenty, all_values: {flow: 220}}

- test: a flow - Three litres per second.
  turns:
    - say: go to the flow rate
    - {say: Three litres per second., all_values: {flow: 180}}

- test: a flow - twelve hundred
  turns:
    - say: go to the flow rate
    - {say: twelve hundred, all_values: {flow: 1200}}

- test: a flow - ninety
  turns:
    - say: go to the flow rate
    - {say: ninety, all_values: {}, act: confirm, pending: 90}

- test: a pressure - Three and a half bar.
  turns:
    - say: go to the supply pressure
    - {say: Three and a half bar., all_values: {pressure: 3.5}}

- test: a pressure - For bar.
  turns:
    - say: go to the supply pressure
    - {say: For bar., all_values: {pressure: 4}}

- test: a pressure - 250 kilopascals
  turns:
    - say: go to the supply pressure
    - {say: 250 kilopascals, all_values: {pressure: 2.5}}

- test: a pressure - 4.2
  turns:
    - say: go to the supply pressure
    - {say: 4.2, all_values: {pressure: 4.2}, step: relief}

- test: a pressure - two and three quarters
  turns:
    - say: go to the supply pressure
    - {say: two and three quarters, all_values: {pressure: 2.75}}

- test: a pH - pH 7.2
  turns:
    - say: go to the rinse pH
    - {say: pH 7.2, all_values: {ph: 7.2}}

- test: a pH - Ate.
  turns:
    - say: go to the rinse pH
    - {say: Ate., all_values: {ph: 8}}

- test: a pH - seven dead
  turns:
    - say: go to the rinse pH
    - {say: seven dead, may_confirm: true, all_values: {ph: 7}}

- test: a pH - six point eight, sorry, six point nine
  turns:
    - say: go to the rinse pH
    - {say: "six point eight, sorry, six point nine", all_values: {ph: 6.9}}
