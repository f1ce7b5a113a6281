- test: "text - broken tiles / yes / By the steps, 2 of them, go back about a metre"
  turns:
    - say: go to the broken tiles
    - say: "yes"
    - say: "By the steps, 2 of them, go back about a metre"
      all_values: {tiles: yes, tile_place: "By the steps, 2 of them, go back about a metre"}
