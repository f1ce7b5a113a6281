- test: "yes or no - debris / No, nothing in there."
  turns:
    - say: go to the debris
    - say: "No, nothing in there."
      may_confirm: true
      all_values: {debris: no}

- test: "yes or no - debris / Yeah, a few leaves in the shallow end."
  turns:
    - say: go to the debris
    - say: "Yeah, a few leaves in the shallow end."
      may_confirm: true
      all_values: {debris: yes}

- test: "yes or no - debris / Nope, we vacuumed it."
  turns:
    - say: go to the debris
    - say: "Nope, we vacuumed it."
      may_confirm: true
      all_values: {debris: no}

- test: "yes or no - drain covers / Yes, they're all screwed down."
  turns:
    - say: go to the drain covers
    - say: "Yes, they're all screwed down."
      all_values: {drains: yes}

- test: "yes or no - drain covers / No, one's come loose."
  turns:
    - say: go to the drain covers
    - say: "No, one's come loose."
      may_confirm: true
      all_values: {drains: no}

- test: "yes or no - alarm / It's not working."
  turns:
    - say: go to the alarm
    - say: "It's not working."
      all_values: {alarm: no}
