- test: in date - Yeah, all in date.
  turns:
    - say: 3
    - say: minus 20
    - {say: "Yeah, all in date.", all_values: {fridge: 3, freezer: -20, dates: yes}}

- test: in date - The yoghurts are out of date.
  turns:
    - say: 3
    - say: minus 20
    - say: The yoghurts are out of date.
      may_confirm: true
      all_values: {fridge: 3, freezer: -20, dates: no}
      step: binned

- test: in date - Nothing's out of date.
  turns:
    - say: 3
    - say: minus 20
    - {say: Nothing's out of date., all_values: {fridge: 3, freezer: -20, dates: yes}}

- test: in date - All except the ham.
  turns:
    - say: 3
    - say: minus 20
    - {say: All except the ham., may_confirm: true, all_values: {fridge: 3, freezer: -20, dates: no}}

- test: in date - no / 2 pints of milk and a tub of cream
  turns:
    - say: 3
    - say: minus 20
    - say: no
    - say: 2 pints of milk and a tub of cream
      all_values: {fridge: 3, freezer: -20, dates: no, binned: 2 pints of milk and a tub of cream}

- test: pests - No, nothing.
  turns:
    - say: go to the pests
    - {say: "No, nothing.", all_values: {pests: no}}

- test: pests - Not a sausage.
  turns:
    - say: go to the pests
    - {say: Not a sausage., may_confirm: true, all_values: {pests: no}}

- test: pests - There's mouse droppings by the back door.
  turns:
    - say: go to the pests
    - {say: There's mouse droppings by the back door., may_confirm: true, all_values: {pests: yes}}

- test: pests - All clear.
  turns:
    - say: go to the pests
    - {say: All clear., all_values: {pests: no}}

- test: pests - No sign of any.
  turns:
    - say: go to the pests
    - {say: No sign of any., may_confirm: true, all_values: {pests: no}}

- test: pests - Never.
  turns:
    - say: go to the pests
    - {say: Never., all_values: {pests: no}}

- test: soap - There is, yeah.
  turns:
    - say: go to the soap
    - {say: "There is, yeah.", all_values: {soap: yes}}

- test: soap - It's run out.
  turns:
    - say: go to the soap
    - {say: It's run out., may_confirm: true, all_values: {soap: no}}

- test: soap - Plenty.
  turns:
    - say: go to the soap
    - {say: Plenty., may_confirm: true, all_values: {soap: yes}}

- test: soap - There isn't any.
  turns:
    - say: go to the soap
    - {say: There isn't any., all_values: {soap: no}}

- test: soap - Course there is.
  turns:
    - say: go to the soap
    - {say: Course there is., all_values: {soap: yes}}

- test: soap - Yes, I've just filled it.
  turns:
    - say: go to the soap
    - {say: "Yes, I've just filled it.", may_confirm: true, all_values: {soap: yes}}

- test: soap - No, it's empty.
  turns:
    - say: go to the soap
    - {say: "No, it's empty.", may_confirm: true, all_values: {soap: no}}

- test: a floor - Spotless.
  turns:
    - say: go to the floor
    - {say: Spotless., may_confirm: true, all_values: {floor: yes}}

- test: a floor - It's clean but it's still wet.
  turns:
    - say: go to the floor
    - {say: It's clean but it's still wet., may_confirm: true, all_values: {floor: no}}

- test: a floor - Yes, lovely.
  turns:
    - say: go to the floor
    - {say: "Yes, lovely.", all_values: {floor: yes}}

- test: a floor - It's filthy.
  turns:
    - say: go to the floor
    - {say: It's filthy., all_values: {floor: no}}

- test: a floor - Clean and dry, yes.
  turns:
    - say: go to the floor
    - {say: "Clean and dry, yes.", all_values: {floor: yes}}

- test: a floor - It needs a clean.
  turns:
    - say: go to the floor
    - {say: It needs a clean., may_confirm: true, all_values: {floor: no}}

- test: a floor - I've just mopped it, so it's wet.
  turns:
    - say: go to the floor
    - {say: "I've just mopped it, so it's wet.", may_confirm: true, all_values: {floor: no}}
