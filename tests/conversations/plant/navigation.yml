- test: going back keeps the value until there is another
  turns:
    - {say: "105"}
    - {say: go back, step: pressure, all_values: {pressure: 105}}
    - {say: "110", step: stack, all_values: {pressure: 110}}

- test: there is no going back from the first step
  turns:
    - {say: go back, step: pressure, says: first step}

- test: after a jump, the steps passed over are still asked
  turns:
    - {say: go to the oil level, step: oil}
    - {say: normal, step: meter}
    - {say: "1200", step: pressure}

- test: a skipped step is offered again at the end
  turns:
    - {say: skip, step: stack}
    - {say: "410, no leaks, oil normal, water meter 1200", step: pressure, says: skipped}
    - {say: skip, says: ["Skipped: the steam pressure", "Have I helped you?"]}

- test: a required step cannot be left out without a reason
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal", step: meter}
    - {say: skip, step: meter}
    - {say: skip, step: meter, act: ask}
    - {say: not applicable, step: meter, act: ask}
    - {say: I can't read it, act: question, never_says: helped}
    - {say: the pit is flooded, says: "Have I helped you?", values: {meter: null}}

- test: a step that does not apply is not offered again
  turns:
    - {say: not applicable, step: stack}
    - {say: "410, no leaks, oil normal, water meter 1200", says: "Have I helped you?"}

- test: a move with a request to slow down asks the new question
  turns:
    - {say: "105"}
    - {say: "go back, speak slower", step: pressure, says: steam pressure, never_says: stack}

- test: a reading in place of a reason is the reading
  turns:
    - {say: I can't read it, act: question}
    - {say: "105", all_values: {pressure: 105}, step: stack}
