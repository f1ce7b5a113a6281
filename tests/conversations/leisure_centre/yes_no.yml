- test: a word of another step's name does not overturn that step
  turns:
    - {say: go to water clarity}
    - {say: yes}
    - {say: go to bund dry}
    - say: "yes, no water"
      may_confirm: true
      all_values: {main_pool.water_clarity: yes, bund_dry: yes}

- test: part of a name overturns a yes or no only after a question
  turns:
    - {say: go to water clarity}
    - {say: yes}
    - {say: go to bund dry}
    - {say: the water is bad, act: confirm, values: {main_pool.water_clarity: yes}}

- test: no alarm is not stored as a fault of the alarm
  turns:
    - {say: go to bund dry}
    - {say: no alarm, act: confirm, values: {}}

- test: a date to come is no expiry
  turns:
    - {say: go to eyewash}
    - {say: "yes, expires March"}
    - {say: yes, values: {eyewash_in_date: yes}}

- test: an expiry last month still stands
  turns:
    - {say: go to eyewash}
    - {say: it expired last month, act: confirm, pending: no}

- test: none denies a fault
  turns:
    - {say: go to drain covers}
    - {say: none loose, may_confirm: true, all_values: {main_pool.drain_covers_secure: yes}}
