- test: a signed number - Twenty-two above.
  turns:
    - {say: "Twenty-two above.", may_confirm: true, all_values: {outside: 22}}

- test: a signed number - It's minus 8 out there.
  turns:
    - {say: It's minus 8 out there., may_confirm: true, all_values: {outside: -8}}

- test: a signed number - Negative two point five.
  turns:
    - {say: Negative two point five., all_values: {outside: -2.5}}

- test: a signed number - Freezing.
  turns:
    - {say: Freezing., all_values: {}}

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

- test: a guard - It's there, but it's loose.
  turns:
    - say: go to the fan guard
    - {say: "It's there, but it's loose.", all_values: {}}

- test: a guard - Yep, bolted on.
  turns:
    - say: go to the fan guard
    - {say: "Yep, bolted on.", may_confirm: true, all_values: {guard: yes}}

- test: a guard - No guard.
  turns:
    - say: go to the fan guard
    - {say: No guard., all_values: {guard: no}}
