- test: "text - remarks / Humidity was 70 overnight so skip the coated stock"
  turns:
    - say: go to the remarks
    - say: "Humidity was 70 overnight so skip the coated stock"
      all_values: {remarks: Humidity was 70 overnight so skip the coated stock}
