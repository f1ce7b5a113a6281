- test: a twin - Number two is 26.4.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Number two is 26.4.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.volts: 26.4}

- test: a twin - Both batteries are at 27.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Both batteries are at 27.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27, generator_2.volts: 27}

- test: a twin - 26 / Minus point two.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 26
    - say: Minus point two.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26, generator_1.amps: -0.2}

- test: a twin - 26 / 500 milliamps.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 26
    - say: 500 milliamps.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26, generator_1.amps: 0.5}

- test: a twin - Twenty-seven even.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "Twenty-seven even."
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27}

- test: a twin - Gen 2 battery is 26.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Gen 2 battery is 26.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.volts: 26}

- test: a twin - 27 on number one and 26 on number two.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 27 on number one and 26 on number two.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27, generator_2.volts: 26}

- test: a twin - 27.1, charging at 2 amps.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "27.1, charging at 2 amps."
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27.1, generator_1.amps: 2}

- test: a twin - 27.2V
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 27.2V
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27.2}

- test: a twin - Generator 2 battery voltage is 25.5.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Generator 2 battery voltage is 25.5.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.volts: 25.5}

- test: a twin - generator one, twenty seven
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "generator one, twenty seven"
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27}

- test: a twin - 26.5 volts, 1.2 amps, 1,432 hours.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "26.5 volts, 1.2 amps, 1,432 hours."
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26.5, generator_1.amps: 1.2, generator_1.hours: 1432}

- test: a twin - 26, and charger current minus 2
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "26, and charger current minus 2"
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26, generator_1.amps: -2}

- test: a twin - Generator two is in manual.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Generator two is in manual.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.mode: manual}

- test: a twin - Generator to battery 26.1
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Generator to battery 26.1
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.volts: 26.1}

- test: a twin - No, it's off.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "No, it's off."
      all_values: {outside: 40, fuel: 90, generator_1.mode: off}
      step: generator_1.lockout

- test: a twin - Go to generator 2.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Go to generator 2.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto}
      step: generator_2.mode

- test: a twin - Hour meter on generator 2 is 980.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Hour meter on generator 2 is 980.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.hours: 980}

- test: the second twin - Battery 27.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 26
    - say: 1
    - say: 500
    - say: auto
    - say: Battery 27.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26, generator_1.amps: 1, generator_1.hours: 500, generator_2.mode: auto, generator_2.volts: 27}

- test: the second twin - Change generator 1 battery voltage to 25.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 26
    - say: 1
    - say: 500
    - say: auto
    - say: Change generator 1 battery voltage to 25.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 25, generator_1.amps: 1, generator_1.hours: 500, generator_2.mode: auto}
      step: generator_2.volts

- test: the second twin - What did I say for generator 1 hour meter?
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: 26
    - say: 1
    - say: 500
    - say: auto
    - say: "What did I say for generator 1 hour meter?"
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26, generator_1.amps: 1, generator_1.hours: 500, generator_2.mode: auto}
      says: 500

- test: a switch - Otto.
  turns:
    - say: 40
    - say: 90
    - {say: Otto., all_values: {outside: 40, fuel: 90, generator_1.mode: auto}}

- test: a switch - It's in automatic.
  turns:
    - say: 40
    - say: 90
    - {say: It's in automatic., all_values: {outside: 40, fuel: 90, generator_1.mode: auto}}

- test: a switch - Off.
  turns:
    - say: 40
    - say: 90
    - {say: Off., all_values: {outside: 40, fuel: 90, generator_1.mode: off}}

- test: a switch - It's not in auto, it's in manual.
  turns:
    - say: 40
    - say: 90
    - say: "It's not in auto, it's in manual."
      all_values: {outside: 40, fuel: 90, generator_1.mode: manual}
