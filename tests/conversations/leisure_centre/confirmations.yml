- test: going elsewhere leaves a question about a value
  turns:
    - {say: go to main pool pH}
    - {say: "74", act: confirm}
    - {say: go to air temp, says: "Not confirmed, so not stored", step: air_temp, act: ask}
    - {say: "29", all_values: {air_temp: 29}}

- test: a value said just before going elsewhere is still asked about
  turns:
    - {say: "9, and go to air temp", act: confirm, pending: 9}

- test: the next reading may pass over a question about their words
  turns:
    - {say: go to CO2 alarm}
    - {say: zorp, act: ask}
    - {say: yes, says: '"zorp" means'}
    - {say: "45712", all_values: {co2_alarm: yes, water_meter_reading: 45712}}

- test: so may a comment, which is read back first
  turns:
    - {say: go to defib status light}
    - {say: zorp, act: ask}
    - {say: yes, says: '"zorp" means'}
    - {say: filter two needs a backwash, act: confirm}
    - {say: yes, values: {comments: filter two needs a backwash}}
