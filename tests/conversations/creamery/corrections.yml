- test: a critical fault is withdrawn only by a correction or a yes
  turns:
    - {say: go to pump 1 guard}
    - {say: "no"}
    - {say: pump 1 guard fitted, act: confirm, all_values: {pump_1.guard_fitted: no}}
    - {say: "yes", says: withdrawn}
- test: a machine's name is not the name of its guard
  turns:
    - {say: go to pump 1 pressure}
    - {say: pump 2 is on, values: {}, pending: null}
    - {say: pump 2 guard is on, may_confirm: true, all_values: {pump_2.guard_fitted: yes}}
- test: a text step does not swallow a correction
  turns:
    - {say: go to drain blocked}
    - {say: "no"}
    - {say: drain is blocked, act: confirm, pending: yes, values: {comments: null}}
- test: a bare no is no reason to leave the rest out
  turns:
    - {say: skip the rest}
    - {say: "no", step: silo_temperature, act: ask}
- test: nor is a reading
  turns:
    - {say: skip the rest}
    - {say: "4", all_values: {silo_temperature: 4}, step: milk_level}
- test: an hour is one
  turns:
    - {say: go to wash time}
    - {say: an hour twenty, all_values: {wash_time: 80}, never_says: "1.3"}
