- test: a number - Steam's at a hundred and six.
  turns:
    - {say: Steam's at a hundred and six., all_values: {steam_pressure: 106}}

- test: a number - It's, um, 99.
  turns:
    - {say: "It's, um, 99.", all_values: {steam_pressure: 99}}

- test: a number - One-fifteen PSI.
  turns:
    - {say: "One-fifteen PSI.", all_values: {steam_pressure: 115}}

- test: a number - Boiler 2 is at 110.
  turns:
    - {say: Boiler 2 is at 110., all_values: {}}

- test: a number - The other gauge says 90.
  turns:
    - {say: The other gauge says 90., all_values: {}}

- test: a number - It won't go past 100.
  turns:
    - {say: It won't go past 100., all_values: {}}

- test: several readings - 101, stack 388, oil's fine, no leaks.
  turns:
    - say: "101, stack 388, oil's fine, no leaks."
      all_values: {steam_pressure: 101, stack_temperature: 388, oil_level: normal, leaks: no}

- test: several readings - Feedwater 210 and conductivity 2400.
  turns:
    - say: Feedwater 210 and conductivity 2400.
      all_values: {feedwater_temperature: 210, conductivity: 2400}

- test: a correction - No, no, 95.
  turns:
    - say: 105
    - {say: "No, no, 95.", all_values: {steam_pressure: 95}}

- test: a correction - Wait, it's 107.
  turns:
    - say: 105
    - {say: "Wait, it's 107.", all_values: {steam_pressure: 105}, act: confirm}

- test: a correction - Change that to 111.
  turns:
    - say: 105
    - {say: Change that to 111., all_values: {steam_pressure: 111}}

- test: vents clear - Yep, both clear.
  turns:
    - say: go to the air vents
    - {say: "Yep, both clear.", all_values: {air_vents: yes}}

- test: vents clear - The top one is blocked.
  turns:
    - say: go to the air vents
    - {say: The top one is blocked., may_confirm: true, all_values: {air_vents: no}}
