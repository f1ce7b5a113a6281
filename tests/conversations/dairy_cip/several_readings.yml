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
