- test: smoke - No smoke.
  turns:
    - say: go to the exhaust smoke
    - {say: No smoke., all_values: {smoke: none}}

- test: smoke - A puff of black.
  turns:
    - say: go to the exhaust smoke
    - {say: A puff of black., may_confirm: true, all_values: {smoke: black}}

- test: smoke - Wight.
  turns:
    - say: go to the exhaust smoke
    - {say: Wight., all_values: {smoke: white}}

- test: smoke - Kind of bluish.
  turns:
    - say: go to the exhaust smoke
    - {say: Kind of bluish., may_confirm: true, all_values: {smoke: blue}}

- test: smoke - No black smoke.
  turns:
    - say: go to the exhaust smoke
    - {say: No black smoke., all_values: {}, says: can't tell which answer}

- test: smoke - There isn't any.
  turns:
    - say: go to the exhaust smoke
    - {say: There isn't any., all_values: {smoke: none}}
