- test: a reason may run on from a request to wait
  turns:
    - {say: hang on someone's at the door, act: wait}
    - {say: "sorry, I'm back", act: ask, step: main_pool.free_chlorine}

- test: a pool that is closed for the day is left out
  turns:
    - {say: the learner pool's closed today, says: out of service}

- test: a question about what to do gets the instruction again
  turns:
    - {say: go to water clarity}
    - {say: no, says: done about it}
    - {say: "I haven't done anything, should I?", says: Close the pool, act: question}

- test: a first word of stop starts nothing
  turns:
    - {say: stop, act: done}
    - {say: stop, act: done, says: Goodbye}

- test: a value that they go back to may be left in their own words
  turns:
    - {say: "1.5"}
    - {say: go back}
    - {say: it's fine, says: Keeping, step: main_pool.ph}

- test: which one asks where it is
  turns:
    - {say: "which one's the duty pump?", says: where to find the duty pump}
