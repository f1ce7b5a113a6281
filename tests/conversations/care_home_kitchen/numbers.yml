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

- test: a fridge - three point eight
  turns:
    - {say: three point eight, all_values: {fridge: 3.8}}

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
    - {say: "Which one?", all_values: {}}

- test: a fridge - Same as yesterday.
  turns:
    - {say: Same as yesterday., all_values: {}}

- test: a fridge - It was three this morning.
  turns:
    - {say: It was three this morning., all_values: {}}

- test: a fridge - Mrs Patel in number 4 wants a cup of tea.
  turns:
    - {say: Mrs Patel in number 4 wants a cup of tea., all_values: {}}

- test: a fridge - Half a mo.
  turns:
    - {say: Half a mo., all_values: {}}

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
    - {say: thirty odd, all_values: {}}

- test: a count - None.
  turns:
    - say: go to the meals served
    - {say: None., all_values: {meals: 0}}

- test: several readings - Fridge is three, freezer's minus twenty.
  turns:
    - {say: "Fridge is three, freezer's minus twenty.", all_values: {fridge: 3, freezer: -20}}

- test: several readings - four and the freezer minus 19 everything's in date
  turns:
    - say: four and the freezer minus 19 everything's in date
      all_values: {fridge: 4, freezer: -19, dates: yes}

- test: several readings - Core temp 82, trolley 68.
  turns:
    - {say: "Core temp 82, trolley 68.", all_values: {core: 82, trolley: 68}}

- test: several readings - No pests, floor's clean and dry, bins are empty.
  turns:
    - say: "No pests, floor's clean and dry, bins are empty."
      all_values: {pests: no, floor: yes, bins: empty}
