- test: a denial reaches over a list of single choices
  turns:
    - {say: go to the sight glass}
    - {say: not cloudy or cracked, values: {}, pending: clear}
- test: a correction that has lost its commas is confirmed
  turns:
    - {say: go to the sight glass}
    - {say: cloudy no clear, values: {}, pending: clear}
- test: all good is not all of them
  turns:
    - {say: go to pest signs}
    - {say: all good, all_values: {pest_signs: [none]}}
- test: a bare no is none
  turns:
    - {say: go to pest signs}
    - {say: nope, all_values: {pest_signs: [none]}}
- test: a denial reaches over commas to an or
  turns:
    - {say: go to pest signs}
    - {say: "no droppings, flies or gnaw marks", may_confirm: true, all_values: {pest_signs: [none]}}
- test: one or the other is not both
  turns:
    - {say: go to pest signs}
    - {say: flies or droppings, values: {}, act: confirm}
