- test: a twin - Number two is 26.4.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Number two is 26.4.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_2.volts: 26.4}

- test: a twin - It's a 24 volt system.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - {say: It's a 24 volt system., all_values: {outside: 40, fuel: 90, generator_1.mode: auto}}

- test: a twin - Both batteries are at 27.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: Both batteries are at 27.
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 27, generator_2.volts: 27}

- test: a twin - Twenty-six and a half volts.
  turns:
    - say: 40
    - say: 90
    - say: auto
    - say: "Twenty-six and a half volts."
      all_values: {outside: 40, fuel: 90, generator_1.mode: auto, generator_1.volts: 26.5}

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

- test: smoke - No black smoke.
  turns:
    - say: go to the exhaust smoke
    - {say: No black smoke., all_values: {}}

- test: smoke - White at first, then it cleared.
  turns:
    - say: go to the exhaust smoke
    - {say: "White at first, then it cleared.", all_values: {}}

- test: smoke - There isn't any.
  turns:
    - say: go to the exhaust smoke
    - {say: There isn't any., all_values: {smoke: none}}

- test: a bare fault - No, it's running smooth.
  turns:
    - say: go to the unusual noise
    - {say: "No, it's running smooth.", all_values: {unusual_noise: no}}

- test: a bare fault - It's making a grinding noise.
  turns:
    - say: go to the unusual noise
    - {say: It's making a grinding noise., may_confirm: true, all_values: {unusual_noise: yes}}

- test: a bare fault - Just the usual noise.
  turns:
    - say: go to the unusual noise
    - {say: Just the usual noise., all_values: {}}
