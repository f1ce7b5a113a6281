- test: a correction replaces the last reading
  turns:
    - say: one sixteen
    - {say: "no, one oh six", all_values: {pressure: 106}, step: stack, says: steam pressure 106}

- test: a refused correction keeps the old value
  turns:
    - {say: "105"}
    - {say: "no, 135", act: confirm, pending: 135, all_values: {pressure: 105}}
    - {say: no, all_values: {pressure: 105}, step: pressure}
    - {say: keep it, all_values: {pressure: 105}, step: stack}

- test: an impossible correction keeps the old value
  turns:
    - {say: "105"}
    - {say: "no, 905", all_values: {pressure: 105}}
    - {say: stack temp 410, all_values: {pressure: 105, stack: 410}, step: leaks}

- test: a correction opens a step that was passed, and then withdraws it
  turns:
    - {say: "105"}
    - {say: "410"}
    - {say: change the steam pressure to 150}
    - {say: yes, act: question}
    - {say: told the shift lead, step: relief}
    - {say: no, step: leaks, all_values: {pressure: 150, relief: no, stack: 410}}
    - say: change the steam pressure to 115
      says: withdrawn
      all_values: {pressure: 115, stack: 410}
      step: leaks

- test: undo takes back a correction, then the reading
  turns:
    - {say: "105"}
    - {say: "no, 110"}
    - {say: undo, all_values: {pressure: 105}, step: stack}
    - {say: undo, values: {}, step: pressure}
    - {say: undo, says: nothing to undo}

- test: undoing a correction brings back what it withdrew, and the instruction
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes}
    - {say: by the drain}
    - {say: "actually, no leaks", values: {place: null}}
    - {say: undo, values: {leaks: yes, place: by the drain}, says: Keep clear of it., step: oil}
