- test: talk for someone else - Hey Mike, can you grab me the 10 millimeter?
  turns:
    - {say: "Hey Mike, can you grab me the 10 millimeter?", all_values: {}}

- test: talk for someone else - I'll be there in 90 minutes.
  turns:
    - {say: I'll be there in 90 minutes., all_values: {}}

- test: talk for someone else - Yeah honey, I'll be home at 6.
  turns:
    - {say: "Yeah honey, I'll be home at 6.", all_values: {}}

- test: talk for someone else - Tell Dave he's in room 104.
  turns:
    - {say: Tell Dave he's in room 104., all_values: {}}
