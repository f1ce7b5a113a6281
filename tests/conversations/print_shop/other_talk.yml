- test: "other talk - guards / Yeah, milk and two sugars, thanks."
  turns:
    - say: go to the guards
    - say: "Yeah, milk and two sugars, thanks."
      all_values: {}

- test: "other talk - spills / No, Pete, the blue ones go on the van."
  turns:
    - say: go to the spills
    - say: "No, Pete, the blue ones go on the van."
      all_values: {}
