- test: a command - Pardon?
  turns:
    - say: 78
    - {say: "Pardon?", all_values: {temp: 78}, step: strength, says: 78 degrees}

- test: a command - Could you slow down a bit?
  turns:
    - say: 78
    - say: "Could you slow down a bit?"
      all_values: {temp: 78}
      step: strength
      act: ask
      says: slow down

- test: a command - Speak up, it's noisy in here.
  turns:
    - say: 78
    - say: "Speak up, it's noisy in here."
      all_values: {temp: 78}
      step: strength
      act: ask
      says: speak up

- test: a command - Not so loud.
  turns:
    - say: 78
    - {say: Not so loud., all_values: {temp: 78}, step: strength, act: ask, says: more softly}

- test: a command - Previous one, please.
  turns:
    - say: 78
    - {say: "Previous one, please.", all_values: {temp: 78}, step: temp}

- test: a command - Skip that for now.
  turns:
    - say: 78
    - {say: Skip that for now., all_values: {temp: 78}, step: flow}

- test: a command - N/A
  turns:
    - say: 78
    - {say: "N/A", all_values: {temp: 78}, step: flow}

- test: a command - What's the spec on that?
  turns:
    - say: 78
    - {say: "What's the spec on that?", all_values: {temp: 78}, says: 2.5}

- test: a command - Bear with me.
  turns:
    - say: 78
    - {say: Bear with me., all_values: {temp: 78}, act: wait}

- test: a command - Jump to the pH.
  turns:
    - say: 78
    - {say: Jump to the pH., all_values: {temp: 78}, step: ph}

- test: a command - What have I got left?
  turns:
    - say: 78
    - say: "What have I got left?"
      all_values: {temp: 78}
      step: strength
      says: 11 steps are left

- test: a command - Oi, Steve, shut valve two, will you?
  turns:
    - say: 78
    - {say: "Oi, Steve, shut valve two, will you?", all_values: {temp: 78}, says: When you're ready}
