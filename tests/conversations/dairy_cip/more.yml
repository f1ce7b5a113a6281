- test: a number - It's reading seventy-four point five.
  turns:
    - {say: "It's reading seventy-four point five.", all_values: {temp: 74.5}}

- test: a number - Eighty-one, give or take.
  turns:
    - {say: "Eighty-one, give or take.", all_values: {temp: 81}}

- test: a number - Call it 79.
  turns:
    - {say: Call it 79., all_values: {temp: 79}}

- test: a number - It peaked at 85 but it's 80 now.
  turns:
    - {say: It peaked at 85 but it's 80 now., may_confirm: true, all_values: {temp: 80}}

- test: a number - I make that seventy-seven.
  turns:
    - {say: "I make that seventy-seven.", all_values: {temp: 77}}

- test: a choice - Crystal clear.
  turns:
    - say: go to the rinse water
    - {say: Crystal clear., may_confirm: true, all_values: {water: clear}}

- test: a choice - Running clear now.
  turns:
    - say: go to the rinse water
    - {say: Running clear now., all_values: {water: clear}}

- test: a choice - Still a bit foamy.
  turns:
    - say: go to the rinse water
    - {say: Still a bit foamy., all_values: {water: foamy}}

- test: a choice - It's not clear.
  turns:
    - say: go to the rinse water
    - {say: It's not clear., all_values: {}}

- test: several choices - No residue.
  turns:
    - say: go to the residue
    - {say: No residue., all_values: {residue: [none]}}

- test: several choices - Only fat.
  turns:
    - say: go to the residue
    - {say: Only fat., all_values: {residue: [fat]}}

- test: several choices - No fat, just milk stone.
  turns:
    - say: go to the residue
    - {say: "No fat, just milk stone.", all_values: {residue: [milk stone]}}
