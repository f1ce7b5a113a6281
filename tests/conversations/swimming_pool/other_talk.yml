- test: "other talk - Sarah, can you open lane 3?"
  turns:
    - say: "Sarah, can you open lane 3?"
      all_values: {}
