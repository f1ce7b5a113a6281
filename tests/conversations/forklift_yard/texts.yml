- test: a text - Horn is weak and the battery only holds 40 percent.
  turns:
    - say: go to the remarks
    - say: Horn is weak and the battery only holds 40 percent.
      all_values: {remarks: Horn is weak and the battery only holds 40 percent.}

- test: a text - Repeat fault on the mast, same as last week
  turns:
    - say: go to the remarks
    - say: "Repeat fault on the mast, same as last week"
      all_values: {remarks: "Repeat fault on the mast, same as last week"}

- test: a text - Nothing to add.
  turns:
    - say: go to the remarks
    - {say: Nothing to add., all_values: {remarks: Nothing to add.}}
