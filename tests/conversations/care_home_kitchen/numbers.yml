- test: a number - Three point two.
  turns:
    - {say: Three point two., all_values: {fridge: 3.2}}

- test: a number - It's on four.
  turns:
    - {say: It's on four., all_values: {fridge: 4}}

- test: a number - Minus one.
  turns:
    - {say: Minus one., all_values: {}, act: confirm, pending: -1}

- test: a number - Fridge 2.
  turns:
    - {say: Fridge 2., all_values: {fridge: 2}}

- test: a number - It's three this morning.
  turns:
    - {say: It's three this morning., all_values: {fridge: 3}}

- test: a number - Five past two.
  turns:
    - {say: Five past two., all_values: {}, says: the number itself}

- test: a number - Four degrees, bang on.
  turns:
    - {say: "Four degrees, bang on.", all_values: {fridge: 4}}

- test: a number - It says four on the display.
  turns:
    - {say: It says four on the display., all_values: {fridge: 4}}

- test: a number - Two and a half.
  turns:
    - {say: Two and a half., all_values: {fridge: 2.5}}

- test: a number - Ooh, it's three, I think.
  turns:
    - {say: "Ooh, it's three, I think.", all_values: {fridge: 3}}

- test: a temperature - Eighty-two in the middle.
  turns:
    - say: go to the core temperature
    - {say: "Eighty-two in the middle.", may_confirm: true, all_values: {core: 82}}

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

- test: a freezer - Minus twenty.
  turns:
    - say: 3
    - {say: Minus twenty., all_values: {fridge: 3, freezer: -20}}

- test: a freezer - minus 18.4
  turns:
    - say: 3
    - {say: minus 18.4, all_values: {fridge: 3, freezer: -18.4}}

- test: a freezer - Minus nineteen and a half.
  turns:
    - say: 3
    - {say: Minus nineteen and a half., all_values: {fridge: 3, freezer: -19.5}}

- test: a freezer - - 21
  turns:
    - say: 3
    - {say: "- 21", all_values: {fridge: 3, freezer: -21}}

- test: a freezer - twenty
  turns:
    - say: 3
    - {say: twenty, all_values: {fridge: 3}, act: confirm}

- test: a freezer - Minus eighteen, no, tell a lie, minus nineteen.
  turns:
    - say: 3
    - say: "Minus eighteen, no, tell a lie, minus nineteen."
      all_values: {fridge: 3, freezer: -19}

- test: a freezer - Sorry, the fridge was four.
  turns:
    - say: 3
    - {say: "Sorry, the fridge was four.", all_values: {fridge: 4}}

- test: a freezer - minus twenty-ish
  turns:
    - say: 3
    - {say: "minus twenty-ish", all_values: {fridge: 3, freezer: -20}}

- test: a fridge - Three degrees.
  turns:
    - {say: Three degrees., all_values: {fridge: 3}}

- test: a fridge - For.
  turns:
    - {say: For., all_values: {fridge: 4}}

- test: a fridge - It's on two, love.
  turns:
    - {say: "It's on two, love.", all_values: {fridge: 2}}

- test: a fridge - Nought.
  turns:
    - {say: Nought., all_values: {fridge: 0}}

- test: a fridge - Free.
  turns:
    - {say: Free., all_values: {fridge: 3}}

- test: a fridge - Right, so that's showing 4.5.
  turns:
    - {say: "Right, so that's showing 4.5.", all_values: {fridge: 4.5}}

- test: a fridge - eight
  turns:
    - {say: eight, all_values: {}, act: confirm, pending: 8}

- test: a fridge - Which one?
  turns:
    - {say: "Which one?", all_values: {}, says: doesn't say where}

- test: a fridge - Half a mo.
  turns:
    - {say: Half a mo., all_values: {}, act: wait}

- test: a count - Forty-two.
  turns:
    - say: go to the meals served
    - {say: "Forty-two.", all_values: {meals: 42}}

- test: a count - two dozen
  turns:
    - say: go to the meals served
    - {say: two dozen, all_values: {meals: 24}}

- test: a count - We did 38 today.
  turns:
    - say: go to the meals served
    - {say: We did 38 today., all_values: {meals: 38}}

- test: a count - thirty odd
  turns:
    - say: go to the meals served
    - {say: thirty odd, all_values: {}, says: closest reading}

- test: a count - None.
  turns:
    - say: go to the meals served
    - {say: None., all_values: {meals: 0}}
