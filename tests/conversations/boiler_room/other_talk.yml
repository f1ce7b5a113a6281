- test: talk for someone else - Hey Mike, can you grab me the 10 millimeter?
  turns:
    - {say: "Hey Mike, can you grab me the 10 millimeter?", all_values: {}, says: When you're ready}
