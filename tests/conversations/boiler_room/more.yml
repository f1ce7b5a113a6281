- test: a number - We're at one twelve.
  turns:
    - {say: We're at one twelve., all_values: {steam_pressure: 112}}

- test: a number - Gauge says ninety-seven pounds.
  turns:
    - {say: "Gauge says ninety-seven pounds.", all_values: {steam_pressure: 97}}

- test: a number - Right around a hundred and two.
  turns:
    - {say: Right around a hundred and two., all_values: {steam_pressure: 102}}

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
    - {say: Not quite a hundred., all_values: {}}

- test: a number - Should I put 100?
  turns:
    - {say: "Should I put 100?", all_values: {}}

- test: a number - The night guy wrote down 95.
  turns:
    - {say: The night guy wrote down 95., all_values: {}}

- test: a number - Ninety-five, no, hold on, ninety-six.
  turns:
    - {say: "Ninety-five, no, hold on, ninety-six.", all_values: {steam_pressure: 96}}

- test: a number - 104 and holding.
  turns:
    - {say: 104 and holding., all_values: {steam_pressure: 104}}

- test: several readings - 110 on the steam, stack's at 395, oil looks normal.
  turns:
    - say: "110 on the steam, stack's at 395, oil looks normal."
      all_values: {steam_pressure: 110, stack_temperature: 395, oil_level: normal}

- test: several readings - Water level normal gas pressure 9 flame blue
  turns:
    - say: Water level normal gas pressure 9 flame blue
      all_values: {water_level: normal, gas_pressure: 9, flame_color: blue}

- test: several readings - Steam's 100 and I don't see any leaks.
  turns:
    - {say: Steam's 100 and I don't see any leaks., all_values: {steam_pressure: 100, leaks: no}}

- test: a correction - Four fifteen, I mean.
  turns:
    - say: 105
    - say: 410
    - {say: "Four fifteen, I mean.", all_values: {steam_pressure: 105, stack_temperature: 415}}

- test: a correction - No, four oh one.
  turns:
    - say: 105
    - say: 410
    - {say: "No, four oh one.", all_values: {steam_pressure: 105, stack_temperature: 401}}

- test: a correction - Make the steam pressure 108.
  turns:
    - say: 105
    - say: 410
    - {say: Make the steam pressure 108., all_values: {steam_pressure: 108, stack_temperature: 410}}

- test: a correction - That's 430, not 410.
  turns:
    - say: 105
    - say: 410
    - {say: "That's 430, not 410.", all_values: {steam_pressure: 105, stack_temperature: 430}}

- test: a correction - Could you change the stack to 400, please?
  turns:
    - say: 105
    - say: 410
    - say: "Could you change the stack to 400, please?"
      all_values: {steam_pressure: 105, stack_temperature: 400}

- test: any leaks - Nothing leaking.
  turns:
    - say: go to the leaks
    - {say: Nothing leaking., all_values: {leaks: no}}

- test: any leaks - Just a slow drip at the pump.
  turns:
    - say: go to the leaks
    - {say: Just a slow drip at the pump., may_confirm: true, all_values: {leaks: yes}}

- test: any leaks - Not anymore.
  turns:
    - say: go to the leaks
    - {say: Not anymore., all_values: {leaks: no}}

- test: any leaks - No sir, tight as a drum.
  turns:
    - say: go to the leaks
    - {say: "No sir, tight as a drum.", may_confirm: true, all_values: {leaks: no}}

- test: any leaks - I wouldn't say no.
  turns:
    - say: go to the leaks
    - {say: I wouldn't say no., all_values: {}}
