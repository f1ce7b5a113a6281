- test: a number - Fridge 2.
  turns:
    - {say: Fridge 2., all_values: {fridge: 2}}

- test: a number - It's three this morning.
  turns:
    - {say: It's three this morning., all_values: {fridge: 3}}

- test: a number - Table 4 needs clearing.
  turns:
    - {say: Table 4 needs clearing., all_values: {}}

- test: a number - Five past two.
  turns:
    - {say: Five past two., all_values: {}}

- test: a number - Four degrees, bang on.
  turns:
    - {say: "Four degrees, bang on.", all_values: {fridge: 4}}

- test: a floor - It will be in a minute.
  turns:
    - say: go to the floor
    - {say: It will be in a minute., all_values: {}}

- test: a floor - Clean and dry, yes.
  turns:
    - say: go to the floor
    - {say: "Clean and dry, yes.", all_values: {floor: yes}}

- test: a floor - It needs a clean.
  turns:
    - say: go to the floor
    - {say: It needs a clean., all_values: {}}

- test: pests - No sign of any.
  turns:
    - say: go to the pests
    - {say: No sign of any., may_confirm: true, all_values: {pests: no}}

- test: pests - The pest man came on Tuesday.
  turns:
    - say: go to the pests
    - {say: The pest man came on Tuesday., all_values: {}}

- test: pests - Never.
  turns:
    - say: go to the pests
    - {say: Never., all_values: {pests: no}}
