- test: a choice - Chlorine, please.
  turns:
    - say: go to the sanitizer
    - {say: "Chlorine, please.", all_values: {sanitizer: chlorine}}

- test: a choice - Not chlorine, peracetic.
  turns:
    - say: go to the sanitizer
    - {say: "Not chlorine, peracetic.", all_values: {sanitizer: peracetic acid}}

- test: a choice - Per acetic acid.
  turns:
    - say: go to the sanitizer
    - {say: Per acetic acid., all_values: {sanitizer: peracetic acid}}

- test: a choice - peracetic
  turns:
    - say: go to the sanitizer
    - {say: peracetic, all_values: {sanitizer: peracetic acid}}

- test: a choice - Hot water today, we're out of chlorine.
  turns:
    - say: go to the sanitizer
    - {say: "Hot water today, we're out of chlorine.", may_confirm: true, all_values: {sanitizer: hot water}}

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

- test: several choices - Milk stone and fat.
  turns:
    - say: go to the residue
    - {say: Milk stone and fat., all_values: {residue: [milk stone, fat]}}

- test: several choices - a bit of milkstone
  turns:
    - say: go to the residue
    - {say: a bit of milkstone, all_values: {residue: [milk stone]}}

- test: several choices - Fat, but no protein film.
  turns:
    - say: go to the residue
    - {say: "Fat, but no protein film.", all_values: {residue: [fat]}}

- test: several choices - Nothing.
  turns:
    - say: go to the residue
    - {say: Nothing., all_values: {residue: [none]}}

- test: several choices - protein and fat
  turns:
    - say: go to the residue
    - {say: protein and fat, all_values: {residue: [protein film, fat]}}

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
    - {say: "No fat, just milk stone.", may_confirm: true, all_values: {residue: [milk stone]}}
