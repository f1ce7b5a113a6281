- test: a pause ignores other talk and ends with the same question
  turns:
    - {say: hold on, act: wait}
    - {say: did you see the game last night, act: wait, values: {}}
    - {say: "", act: wait}
    - {say: I'm back, act: ask, step: pressure}

- test: silence gets two reprompts and then no nagging
  turns:
    - {say: "", act: ask, says: help}
    - {say: "", act: ask, says: upper right}
    - {say: "", act: wait}
    - {say: "105", all_values: {pressure: 105}}

- test: abandoning needs a yes, which fills no step
  turns:
    - {say: "105, stack temp 410", step: leaks}
    - {say: abandon the round, act: question}
    - {say: no, step: leaks, values: {leaks: null}}
    - {say: abandon the round}
    - {say: yes, act: done, all_values: {pressure: 105, stack: 410}}

- test: a note is never mined for readings
  turns:
    - {say: add a note, act: question}
    - {say: the steam pressure was 90 last night, values: {}, step: pressure, says: added that note}

- test: stopping says what was not stored
  turns:
    - {say: "130"}
    - {say: stop, act: done, says: not stored, values: {}}
