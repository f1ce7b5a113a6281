- test: a temperature - Eighty-two in the middle.
  turns:
    - say: go to the core temperature
    - {say: "Eighty-two in the middle.", may_confirm: true, all_values: {core: 82}}

- test: a floor - I've just mopped it, so it's wet.
  turns:
    - say: go to the floor
    - {say: "I've just mopped it, so it's wet.", may_confirm: true, all_values: {floor: no}}
