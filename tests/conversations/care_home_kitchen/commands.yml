- test: a command - Sorry, love, I didn't catch that.
  turns:
    - say: 3
    - say: "Sorry, love, I didn't catch that."
      all_values: {fridge: 3}
      step: freezer
      says: 3 degrees

- test: a command - What's it meant to be?
  turns:
    - say: 3
    - {say: "What's it meant to be?", all_values: {fridge: 3}, says: 18}

- test: a command - I'll do that one later.
  turns:
    - say: 3
    - {say: I'll do that one later., all_values: {fridge: 3}, step: dates}

- test: a command - We haven't got a chest freezer any more.
  turns:
    - say: 3
    - {say: We haven't got a chest freezer any more., all_values: {fridge: 3}, step: dates}

- test: a command - The display's gone blank, I can't read it.
  turns:
    - say: 3
    - {say: "The display's gone blank, I can't read it.", all_values: {fridge: 3}, step: dates}

- test: a command - Two ticks.
  turns:
    - say: 3
    - {say: Two ticks., all_values: {fridge: 3}, act: wait}

- test: a command - Can we go back to the fridge?
  turns:
    - say: 3
    - {say: "Can we go back to the fridge?", all_values: {fridge: 3}, step: fridge}

- test: a command - What did I put for the fridge?
  turns:
    - say: 3
    - {say: "What did I put for the fridge?", all_values: {fridge: 3}, says: 3, step: freezer}

- test: a command - That'll do for today, I'll finish later.
  turns:
    - say: 3
    - {say: "That'll do for today, I'll finish later.", all_values: {fridge: 3}, act: done}

- test: a command - I don't know what to do.
  turns:
    - say: 3
    - {say: I don't know what to do., all_values: {fridge: 3}, step: freezer, says: digit by digit}
