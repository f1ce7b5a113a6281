- test: several readings - 101, stack 388, oil's fine, no leaks.
  turns:
    - say: "101, stack 388, oil's fine, no leaks."
      all_values: {steam_pressure: 101, stack_temperature: 388, oil_level: normal, leaks: no}

- test: several readings - Feedwater 210 and conductivity 2400.
  turns:
    - say: Feedwater 210 and conductivity 2400.
      all_values: {feedwater_temperature: 210, conductivity: 2400}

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

- test: "several readings - Stack three ninety, steam one ten."
  turns:
    - say: "Stack three ninety, steam one ten."
      all_values: {stack_temperature: 390, steam_pressure: 110}

- test: several readings - 105, stack four ten, no leaks, oil's low
  turns:
    - say: "105, stack four ten, no leaks, oil's low"
      all_values: {steam_pressure: 105, stack_temperature: 410, leaks: no, oil_level: low}

- test: several readings - Stack temp is 390 and steam pressure is 100.
  turns:
    - say: Stack temp is 390 and steam pressure is 100.
      all_values: {steam_pressure: 100, stack_temperature: 390}

- test: several readings - steam 110 stack 400 feed temp 205
  turns:
    - say: steam 110 stack 400 feed temp 205
      all_values: {steam_pressure: 110, stack_temperature: 400, feedwater_temperature: 205}

- test: several readings - Flame's blue, vents are clear.
  turns:
    - say: "Flame's blue, vents are clear."
      all_values: {flame_color: blue, air_vents: yes}
      step: steam_pressure

- test: several readings - I've got 410 on the stack and 200 on the feedwater.
  turns:
    - say: I've got 410 on the stack and 200 on the feedwater.
      all_values: {stack_temperature: 410, feedwater_temperature: 200}

- test: several readings - Oil and water are both normal.
  turns:
    - {say: Oil and water are both normal., all_values: {oil_level: normal, water_level: normal}}

- test: several readings - gas pressure ten
  turns:
    - {say: gas pressure ten, all_values: {gas_pressure: 10}, step: steam_pressure}

- test: several readings - TI-102, 420. TI-103, 190.
  turns:
    - say: "TI-102, 420. TI-103, 190."
      all_values: {stack_temperature: 420, feedwater_temperature: 190}

- test: several readings - 102 and I'll get the stack temp in a minute
  turns:
    - {say: 102 and I'll get the stack temp in a minute, all_values: {steam_pressure: 102}}
