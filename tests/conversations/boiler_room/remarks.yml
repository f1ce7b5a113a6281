- test: vents clear - No, there's a pallet in front of one.
  turns:
    - say: go to the air vents
    - {say: "No, there's a pallet in front of one.", may_confirm: true, all_values: {air_vents: no}}
