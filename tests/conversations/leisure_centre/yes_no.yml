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
    - {say: no alarm, values: {co2_alarm: null}}
    - {say: go to the CO2 alarm, step: co2_alarm, never_says: keep it}

- test: a date to come is not stored as an expiry
  turns:
    - {say: go to eyewash}
    - {say: "yes, expires March", values: {}, act: confirm}

- test: an expiry last month still stands
  turns:
    - {say: go to eyewash}
    - {say: it expired last month, may_confirm: true, values: {eyewash_in_date: no}}

- test: none denies a fault
  turns:
    - {say: go to drain covers}
    - {say: none loose, may_confirm: true, all_values: {main_pool.drain_covers_secure: yes}}
