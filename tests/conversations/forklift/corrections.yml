- test: insisting corrects the last yes or no, and does not answer the next
  turns:
    - {say: go to the horn}
    - {say: no, act: question}
    - {say: "no, I said yes", act: confirm, step: horn, pending: yes, all_values: {horn: no}}
    - {say: yes, all_values: {horn: yes}, step: lights}

- test: a refusal at a confirmation is about the step being confirmed
  turns:
    - {say: go to the horn}
    - {say: yes}
    - {say: yes, confidence: 0.3, act: confirm, step: lights}
    - {say: "that's wrong, I said no", all_values: {horn: yes, lights: no}}

- test: a no after the step's own name is not a yes
  turns:
    - {say: go to the brakes}
    - {say: "brakes working, no", all_values: {brakes: no}, says: flagged}
