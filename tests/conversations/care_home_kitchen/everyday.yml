- test: a number - Three point two.
  turns:
    - {say: Three point two., all_values: {fridge: 3.2}}

- test: a number - It's on four.
  turns:
    - {say: It's on four., all_values: {fridge: 4}}

- test: a number - Minus one.
  turns:
    - {say: Minus one., all_values: {}, act: confirm, pending: -1}

- test: a temperature - Needs another five minutes.
  turns:
    - say: go to the core temperature
    - {say: Needs another five minutes., all_values: {}}

- test: a choice - They've just been emptied.
  turns:
    - say: go to the bins
    - {say: They've just been emptied., may_confirm: true, all_values: {bins: empty}}

- test: a choice - Nearly full.
  turns:
    - say: go to the bins
    - {say: Nearly full., all_values: {}}
