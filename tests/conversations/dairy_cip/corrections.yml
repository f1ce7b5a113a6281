- test: a correction - Oops, 1.9.
  turns:
    - say: 76
    - say: 1.6
    - {say: "Oops, 1.9.", all_values: {temp: 76, strength: 1.9}}

- test: a correction - I meant one point four
  turns:
    - say: 76
    - say: 1.6
    - {say: I meant one point four, all_values: {temp: 76, strength: 1.4}}

- test: a correction - The temperature should be 77, I misread it.
  turns:
    - say: 76
    - say: 1.6
    - {say: "The temperature should be 77, I misread it.", all_values: {temp: 77, strength: 1.6}}

- test: a correction - Undo that.
  turns:
    - say: 76
    - say: 1.6
    - {say: Undo that., all_values: {temp: 76}, step: strength}

- test: a correction - That's wrong. / 1.2
  turns:
    - say: 76
    - say: 1.6
    - say: That's wrong.
    - {say: 1.2, all_values: {temp: 76, strength: 1.2}}

- test: a correction - correction caustic temperature seventy nine
  turns:
    - say: 76
    - say: 1.6
    - {say: correction caustic temperature seventy nine, all_values: {temp: 79, strength: 1.6}}
