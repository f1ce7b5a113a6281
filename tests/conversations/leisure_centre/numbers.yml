- test: the sign alone is put right
  turns:
    - {say: go to freezer}
    - {say: "20", act: confirm}
    - {say: "no, minus", act: confirm, pending: -20}
    - {say: yes, all_values: {cafe_freezer_temp: -20}}

- test: choices under the range are its answers
  turns:
    - {say: go to duty pump}
    - {say: B, all_values: {duty_pump: B}}
    - {say: cloudy, says: flagged, values: {sight_glass: Cloudy}}
    - {say: go to dosing pump}
    - {say: fault, says: flagged}

- test: one word under the range is what is asked about
  turns:
    - {say: go to defib, says: "Defib status light green?"}
    - {say: it's green, all_values: {defib_status_light: yes}}
