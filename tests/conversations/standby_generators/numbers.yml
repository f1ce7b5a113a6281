- test: a signed number - Twenty-two above.
  turns:
    - {say: "Twenty-two above.", may_confirm: true, all_values: {outside: 22}}

- test: a signed number - It's minus 8 out there.
  turns:
    - {say: It's minus 8 out there., may_confirm: true, all_values: {outside: -8}}

- test: a signed number - Negative two point five.
  turns:
    - {say: Negative two point five., all_values: {outside: -2.5}}

- test: a signed number - negative twelve degrees
  turns:
    - {say: negative twelve degrees, all_values: {outside: -12}}

- test: a signed number - Ten below.
  turns:
    - {say: Ten below., all_values: {outside: -10}}

- test: a signed number - five below zero
  turns:
    - {say: five below zero, all_values: {outside: -5}}

- test: a signed number - -3°F
  turns:
    - {say: "-3°F", all_values: {outside: -3}}

- test: a signed number - Zero.
  turns:
    - {say: Zero., all_values: {outside: 0}}

- test: a signed number - It's 34 out.
  turns:
    - {say: It's 34 out., may_confirm: true, all_values: {outside: 34}}

- test: a signed number - minus ten Celsius
  turns:
    - {say: minus ten Celsius, all_values: {outside: 14}}

- test: a signed number - below forty
  turns:
    - {say: below forty, all_values: {}, says: the number itself}

- test: a signed number - fifteen, sorry, minus fifteen
  turns:
    - {say: "fifteen, sorry, minus fifteen", all_values: {outside: -15}}

- test: a level - At least 60.
  turns:
    - say: go to the fuel level
    - {say: At least 60., all_values: {}, says: closest reading}

- test: a small number - Minus point three.
  turns:
    - say: go to the room pressure
    - {say: Minus point three., all_values: {vacuum: -0.3}}

- test: a small number - negative oh point oh five
  turns:
    - say: go to the room pressure
    - {say: negative oh point oh five, all_values: {vacuum: -0.05}}

- test: a small number - -.25
  turns:
    - say: go to the room pressure
    - {say: -.25, all_values: {vacuum: -0.25}}

- test: a small number - half an inch
  turns:
    - say: go to the room pressure
    - {say: half an inch, all_values: {vacuum: 0.5}}

- test: a small number - plus point one
  turns:
    - say: go to the room pressure
    - {say: plus point one, all_values: {vacuum: 0.1}}
