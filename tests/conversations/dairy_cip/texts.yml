- test: a text - Flow rate dropped to 120 for two minutes, had to stop and restart.
  turns:
    - say: go to the comments
    - say: "Flow rate dropped to 120 for two minutes, had to stop and restart."
      all_values: {comments: "Flow rate dropped to 120 for two minutes, had to stop and restart."}

- test: a text - No drips but the gaskets want changing next week
  turns:
    - say: go to the comments
    - say: No drips but the gaskets want changing next week
      all_values: {comments: No drips but the gaskets want changing next week}

- test: a text - Need help lifting the lid on tank 3.
  turns:
    - say: go to the comments
    - say: Need help lifting the lid on tank 3.
      all_values: {comments: Need help lifting the lid on tank 3.}

- test: a text - Skip.
  turns:
    - say: go to the comments
    - {say: Skip., all_values: {}, step: temp, says: Skipping the comments}

- test: a text - all fine / go to the comments / keep it
  turns:
    - say: go to the comments
    - say: all fine
    - say: go to the comments
    - {say: keep it, all_values: {comments: all fine}, says: Keeping}
