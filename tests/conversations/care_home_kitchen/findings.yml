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

- test: pests - I hope not.
  turns:
    - say: go to the pests
    - {say: I hope not., all_values: {}}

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

- test: a choice - Nice and smooth, no lumps.
  turns:
    - say: go to the puree texture
    - {say: "Nice and smooth, no lumps.", all_values: {texture: smooth}}

- test: a choice - Two thin.
  turns:
    - say: go to the puree texture
    - {say: Two thin., all_values: {texture: too thin}}

- test: a choice - It's a bit lumpy.
  turns:
    - say: go to the puree texture
    - {say: It's a bit lumpy., all_values: {texture: lumpy}}

- test: choices that overlap - Half full.
  turns:
    - say: go to the bins
    - {say: Half full., all_values: {bins: half full}}

- test: choices that overlap - They're full.
  turns:
    - say: go to the bins
    - {say: They're full., all_values: {bins: full}}

- test: choices that overlap - About half.
  turns:
    - say: go to the bins
    - {say: About half., all_values: {bins: half full}}

- test: choices that overlap - They're not full.
  turns:
    - say: go to the bins
    - {say: They're not full., all_values: {}}

- test: a text - Dishwasher's playing up again, engineer's coming at 2.
  turns:
    - say: go to the handover notes
    - say: "Dishwasher's playing up again, engineer's coming at 2."
      all_values: {handover: "Dishwasher's playing up again, engineer's coming at 2."}

- test: a text - Don't skip the fridge check tonight.
  turns:
    - say: go to the handover notes
    - say: Don't skip the fridge check tonight.
      all_values: {handover: Don't skip the fridge check tonight.}

- test: a text - Wait for the fish delivery before locking up
  turns:
    - say: go to the handover notes
    - say: Wait for the fish delivery before locking up
      all_values: {handover: Wait for the fish delivery before locking up}
