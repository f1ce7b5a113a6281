- test: names may follow their values
  turns:
    - {say: "1.5 free, 1.9 total", all_values: {free: 1.5, total: 1.9}}
- test: a yes that contradicts itself is a question
  turns:
    - {say: go to burner shuts off}
    - {say: yes it kept firing, values: {}, act: confirm, pending: no}
- test: a test that did not stop is a fault, and no command
  turns:
    - {say: go to the limit switch}
    - {say: it didn't stop, may_confirm: true, all_values: {limit: no}, act: ask}
- test: a difference of temperature has no zero to convert
  turns:
    - {say: go to the temperature rise}
    - {say: 10 celsius, all_values: {rise: 18}}
- test: another colour is a no
  turns:
    - {say: go to the status lamp}
    - {say: it's red, may_confirm: true, all_values: {lamp: no}}
- test: a request for repair leaves the reading alone
  turns:
    - {say: go to the seat belt}
    - {say: "no"}
    - {say: nothing yet}
    - {say: put in a work order for the seat belt, all_values: {belt: no}, says: to the finding}
- test: a question leaves the reading alone
  turns:
    - {say: go to the seat belt}
    - {say: "no"}
    - {say: nothing yet}
    - {say: "is the seat belt ok?", all_values: {belt: no}, says: normal answer}
- test: a later step's answer is no action
  turns:
    - {say: go to the seat belt}
    - {say: "no"}
    - {say: eighty percent, act: confirm, step: fuel, pending: 80}
- test: a fire door that is open is a fault, and no emergency
  turns:
    - {say: go to the fire door}
    - {say: the fire door's propped open, may_confirm: true, all_values: {door: no}}
- test: a step may be named for an emergency
  turns:
    - {say: go to chest pain, step: chest, never_says: emergency}
    - {say: no chest pain, all_values: {chest: no}, never_says: emergency}
