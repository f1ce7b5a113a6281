- test: a command - Sorry, what was that?
  turns:
    - {say: "Sorry, what was that?", all_values: {}, step: steam_pressure, says: steam pressure}

- test: a command - Where do I find that?
  turns:
    - {say: "Where do I find that?", all_values: {}, says: upper right}

- test: a command - How do I read it?
  turns:
    - {say: "How do I read it?", all_values: {}, step: steam_pressure, act: coach}

- test: a command - Why do we check this?
  turns:
    - {say: "Why do we check this?", all_values: {}, says: starves}

- test: a command - What should it be?
  turns:
    - {say: "What should it be?", all_values: {}, says: 125}

- test: a command - Let's come back to that one.
  turns:
    - {say: Let's come back to that one., all_values: {}, step: stack_temperature}

- test: a command - We don't have one of those.
  turns:
    - {say: We don't have one of those., all_values: {}, step: stack_temperature}

- test: a command - I can't read it, the glass is fogged up.
  turns:
    - {say: "I can't read it, the glass is fogged up.", all_values: {}, step: stack_temperature}

- test: a command - How many more to go?
  turns:
    - {say: "How many more to go?", all_values: {}, step: steam_pressure, act: ask}

- test: a command - Hang on a sec.
  turns:
    - {say: Hang on a sec., all_values: {}, act: wait}

- test: a command - Let's do the gas pressure next.
  turns:
    - {say: Let's do the gas pressure next., all_values: {}, step: gas_pressure}

- test: a command - I need to stop for now.
  turns:
    - {say: I need to stop for now., all_values: {}, act: done}

- test: a command - Throw this whole round away.
  turns:
    - {say: Throw this whole round away., all_values: {}, act: question}

- test: a command - Make a note, the gauge read 90 before I tapped it.
  turns:
    - say: "Make a note, the gauge read 90 before I tapped it."
      all_values: {}
      step: steam_pressure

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
