- test: several readings - Temp's 78, strength 1.5, flow 200.
  turns:
    - {say: "Temp's 78, strength 1.5, flow 200.", all_values: {temp: 78, strength: 1.5, flow: 200}}

- test: several readings - 80 degrees and the pressure is 3 bar
  turns:
    - {say: 80 degrees and the pressure is 3 bar, all_values: {temp: 80, pressure: 3}}

- test: several readings - pH seven, rinse water's clear, no drips
  turns:
    - {say: "pH seven, rinse water's clear, no drips", all_values: {ph: 7, water: clear, drips: no}}

- test: several readings - Gaskets are fine and the spray ball isn't blocked.
  turns:
    - say: Gaskets are fine and the spray ball isn't blocked.
      all_values: {gaskets: yes, ball: no}

- test: several readings - we're using chlorine for the sanitiser
  turns:
    - {say: we're using chlorine for the sanitiser, may_confirm: true, all_values: {sanitizer: chlorine}}

- test: several readings - concentration one point eight wash temp seventy six
  turns:
    - say: concentration one point eight wash temp seventy six
      all_values: {strength: 1.8, temp: 76}

- test: a condition - Change the supply pressure to 3.4.
  turns:
    - say: go to the supply pressure
    - say: 4.3
    - say: yes
    - {say: Change the supply pressure to 3.4., all_values: {pressure: 3.4}}

- test: a condition - Sorry, the bypass is closed.
  turns:
    - say: go to the supply pressure
    - say: 4.3
    - say: yes
    - {say: "Sorry, the bypass is closed.", all_values: {pressure: 4.3, relief: no}}

- test: a condition on a choice - No, hang on, it's cloudy.
  turns:
    - say: go to the rinse water
    - say: clear
    - {say: "No, hang on, it's cloudy.", all_values: {water: cloudy}, step: again}

- test: a condition on a choice - go back / Leave it as it is.
  turns:
    - say: go to the rinse water
    - say: clear
    - say: go back
    - {say: Leave it as it is., all_values: {water: clear}, step: ball}

- test: a correction - Oops, 1.9.
  turns:
    - say: 76
    - say: 1.6
    - {say: "Oops, 1.9.", all_values: {temp: 76, strength: 1.9}}

- test: a correction - I meant one point four
  turns:
    - say: 76
    - say: 1.6
    - {say: I meant one point four, all_values: {temp: 76, strength: 1.4}}

- test: a correction - The temperature should be 77, I misread it.
  turns:
    - say: 76
    - say: 1.6
    - {say: "The temperature should be 77, I misread it.", all_values: {temp: 77, strength: 1.6}}

- test: a correction - Undo that.
  turns:
    - say: 76
    - say: 1.6
    - {say: Undo that., all_values: {temp: 76}, step: strength}

- test: a correction - That's wrong. / 1.2
  turns:
    - say: 76
    - say: 1.6
    - say: That's wrong.
    - {say: 1.2, all_values: {temp: 76, strength: 1.2}}

- test: a correction - correction caustic temperature seventy nine
  turns:
    - say: 76
    - say: 1.6
    - {say: correction caustic temperature seventy nine, all_values: {temp: 79, strength: 1.6}}
