- test: an abnormal number is stored only after a yes
  turns:
    - {say: "130", act: confirm, pending: 130, step: pressure, values: {}}
    - {say: yes, all_values: {pressure: 130}, says: Call the shift lead., act: question}
    - {say: I called her, step: stack, says: added that to the finding}

- test: a refused number is asked for again
  turns:
    - {say: "130"}
    - {say: no, act: ask, step: pressure, values: {}}
    - {say: "113", all_values: {pressure: 113}}

- test: a refusal may carry the right number
  turns:
    - {say: "150"}
    - {say: "no, 115", all_values: {pressure: 115}, step: stack}

- test: saying a pending number again confirms it
  turns:
    - {say: "130"}
    - {say: one thirty, all_values: {pressure: 130}}

- test: an impossible number is never stored
  turns:
    - {say: "250", act: ask, step: pressure, values: {}}
    - {say: yes, values: {}, says: off the scale}

- test: doubtful speech is confirmed, whatever its kind
  turns:
    - {say: "105", confidence: 0.3, act: confirm, pending: 105, values: {}}
    - {say: yes, confidence: 0.9, all_values: {pressure: 105}}
    - {say: skip, confidence: 0.3, act: question, step: stack}
    - {say: no, act: ask, step: stack}
    - {say: "410", confidence: 0.5, values: {stack: 410}}
    - {say: yes, confidence: 0.2, act: confirm, pending: yes, values: {leaks: null}}
    - {say: no, act: ask, step: leaks, values: {leaks: null}}

- test: two abnormal readings in a breath are confirmed one at a time
  turns:
    - {say: "130, stack temp 500, oil normal", pending: 130, all_values: {oil: normal}}
    - {say: yes, pending: 500, step: stack}
    - {say: yes, act: question, all_values: {pressure: 130, stack: 500, oil: normal}}

- test: a refused answer given ahead does not lose the place
  turns:
    - {say: stack temp 500, pending: 500}
    - {say: no, step: stack}
    - {say: "400", step: pressure, all_values: {stack: 400}}

- test: a refusal with a request to repeat asks for the value again
  turns:
    - {say: "130"}
    - {say: "that's wrong, say it again", act: ask, step: pressure, values: {}}

- test: a yes to a text that was read back keeps it
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes}
    - {say: by the drain}
    - {say: go back, step: place}
    - {say: yes, values: {place: by the drain}, step: oil}

- test: an answer that hangs on a pending value waits for it
  turns:
    - {say: "150, and the relief valve is not lifting", pending: 150, never_says: needed}
    - {say: yes, act: confirm, step: relief}
    - {say: yes, all_values: {pressure: 150, relief: no}}
