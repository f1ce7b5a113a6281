- test: "a choice - ink level / Full, I've just filled the ducts."
  turns:
    - say: go to the ink level
    - say: "Full, I've just filled the ducts."
      may_confirm: true
      all_values: {ink: full}

- test: "a choice - ink level / It's getting low."
  turns:
    - say: go to the ink level
    - say: "It's getting low."
      all_values: {ink: low}

- test: "a choice - blanket condition / Looks good to me."
  turns:
    - say: go to the blanket condition
    - say: "Looks good to me."
      all_values: {blanket: good}

- test: "a choice - blanket condition / Worn along the edge."
  turns:
    - say: go to the blanket condition
    - say: "Worn along the edge."
      may_confirm: true
      all_values: {blanket: worn}

- test: "a choice - blanket condition / It isn't damaged."
  turns:
    - say: go to the blanket condition
    - {say: It isn't damaged., all_values: {}, says: can't tell which answer}
