- test: a decimal - It's titrating at 1.4.
  turns:
    - say: go to the caustic strength
    - {say: It's titrating at 1.4., may_confirm: true, all_values: {strength: 1.4}}
