- test: a number - It says four on the display.
  turns:
    - {say: It says four on the display., all_values: {fridge: 4}}

- test: a number - Two and a half.
  turns:
    - {say: Two and a half., all_values: {fridge: 2.5}}

- test: a number - Ooh, it's three, I think.
  turns:
    - {say: "Ooh, it's three, I think.", all_values: {fridge: 3}}

- test: a number - Lunch is at twelve.
  turns:
    - {say: Lunch is at twelve., all_values: {}}

- test: a freezer - Minus twenty-two, that one.
  turns:
    - say: 3
    - {say: "Minus twenty-two, that one.", may_confirm: true, all_values: {fridge: 3, freezer: -22}}

- test: a freezer - Twenty below.
  turns:
    - say: 3
    - {say: Twenty below., all_values: {fridge: 3, freezer: -20}}

- test: a freezer - Hang about.
  turns:
    - say: 3
    - {say: Hang about., all_values: {fridge: 3}, act: wait}

- test: pass or fail - It passed.
  turns:
    - say: go to the probe calibration
    - {say: It passed., all_values: {probe: Pass}}

- test: pass or fail - It didn't pass.
  turns:
    - say: go to the probe calibration
    - {say: It didn't pass., all_values: {probe: Fail}}

- test: soap - Yes, I've just filled it.
  turns:
    - say: go to the soap
    - {say: "Yes, I've just filled it.", may_confirm: true, all_values: {soap: yes}}

- test: soap - No, it's empty.
  turns:
    - say: go to the soap
    - {say: "No, it's empty.", may_confirm: true, all_values: {soap: no}}
