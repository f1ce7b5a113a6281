- test: a command - Where do I find that?
  turns:
    - {say: "Where do I find that?", all_values: {}, says: [upper right, green frame]}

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
    - say: "How many more to go?"
      all_values: {}
      step: steam_pressure
      act: ask
      says: 11 steps are left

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
    - {say: Throw this whole round away., all_values: {}, act: question, says: "Abandon it?"}

- test: a command - Make a note, the gauge read 90 before I tapped it.
  turns:
    - say: "Make a note, the gauge read 90 before I tapped it."
      all_values: {}
      step: steam_pressure
      says: added that note

- test: "a command - How do I take that reading?"
  turns:
    - say: "How do I take that reading?"
      all_values: {}
      says: button
      act: coach
      step: steam_pressure

- test: "a command - 100 / That's enough for now, let's stop."
  turns:
    - say: "100"
    - say: "That's enough for now, let's stop."
      all_values: {steam_pressure: 100}
      act: done
