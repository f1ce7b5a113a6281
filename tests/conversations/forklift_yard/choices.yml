- test: a level - It's okay.
  turns:
    - say: go to the coolant level
    - {say: It's okay., all_values: {coolant: ok}}

- test: a level - Bit low.
  turns:
    - say: go to the coolant level
    - {say: Bit low., all_values: {coolant: low}}

- test: a level - Over full.
  turns:
    - say: go to the coolant level
    - {say: Over full., all_values: {coolant: overfull}}

- test: a level - Low, but not empty.
  turns:
    - say: go to the coolant level
    - {say: "Low, but not empty.", all_values: {coolant: low}}

- test: a level - It's fine, I topped it up.
  turns:
    - say: go to the coolant level
    - {say: "It's fine, I topped it up.", may_confirm: true, all_values: {coolant: ok}}

- test: several choices - Hard hat, vest and gloves.
  turns:
    - say: go to the PPE
    - {say: "Hard hat, vest and gloves.", all_values: {ppe: [hard hat, vest, gloves]}}

- test: several choices - All of it.
  turns:
    - say: go to the PPE
    - {say: All of it., all_values: {ppe: [hard hat, vest, gloves, safety boots]}}

- test: several choices - Everything except gloves.
  turns:
    - say: go to the PPE
    - {say: Everything except gloves., all_values: {ppe: [hard hat, vest, safety boots]}}

- test: several choices - Vest and boots, no hard hat.
  turns:
    - say: go to the PPE
    - {say: "Vest and boots, no hard hat.", all_values: {ppe: [vest, safety boots]}}

- test: several choices - Just the vest.
  turns:
    - say: go to the PPE
    - {say: Just the vest., all_values: {ppe: [vest]}}

- test: several choices - I've got my hardhat and my gloves on.
  turns:
    - say: go to the PPE
    - {say: I've got my hardhat and my gloves on., may_confirm: true, all_values: {ppe: [hard hat, gloves]}}

- test: several choices - All but the vest and the gloves.
  turns:
    - say: go to the PPE
    - {say: All but the vest and the gloves., all_values: {ppe: [hard hat, safety boots]}}

- test: several choices - Gloves and a vest.
  turns:
    - say: go to the PPE
    - {say: Gloves and a vest., all_values: {ppe: [vest, gloves]}}
