- test: several readings - Fridge is three, freezer's minus twenty.
  turns:
    - {say: "Fridge is three, freezer's minus twenty.", all_values: {fridge: 3, freezer: -20}}

- test: several readings - four and the freezer minus 19 everything's in date
  turns:
    - say: four and the freezer minus 19 everything's in date
      may_confirm: true
      values: {fridge: 4, freezer: -19}

- test: several readings - Core temp 82, trolley 68.
  turns:
    - {say: "Core temp 82, trolley 68.", all_values: {core: 82, trolley: 68}}

- test: several readings - No pests, floor's clean and dry, bins are empty.
  turns:
    - say: "No pests, floor's clean and dry, bins are empty."
      all_values: {pests: no, floor: yes, bins: empty}
