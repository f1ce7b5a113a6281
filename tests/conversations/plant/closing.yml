- test: a whole round ends with a summary and the closing question
  turns:
    - {say: one oh five, says: 105 psi, step: stack, act: ask}
    - {say: four ten, says: "410"}
    - {say: no, says: no leaks, step: oil}
    - {say: low, says: flagged}
    - say: "1200"
      says: ["Abnormal: oil level low", "Have I helped you?"]
      act: question
      all_values: {pressure: 105, stack: 410, leaks: no, oil: low, meter: 1200}

- test: the last reading can be corrected at the closing question
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal"}
    - {say: "1200", says: "Have I helped you?"}
    - {say: "no, 1300", values: {meter: 1300}, act: question}
    - {say: no, act: done, values: {meter: 1300}, says: noted it}

- test: a complaint answers the closing question and reopens nothing
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal, water meter 1200"}
    - {say: you didn't help, act: done, says: noted it}

- test: a yes to the closing question ends the talk
  turns:
    - {say: more detail please}
    - {say: "105, stack temp 410, no leaks, oil normal, water meter 1200"}
    - {say: yes, act: done, says: Glad to hear it}

- test: a yes with a remark answers the closing question, and the remark is heeded
  turns:
    - {say: more detail please}
    - {say: "105, stack temp 410, no leaks, oil normal, water meter 1200"}
    - {say: "yes, and keep it short next time", act: done, detail: brief}
