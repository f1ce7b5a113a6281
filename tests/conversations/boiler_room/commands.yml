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

- test: "a command - Where do I find that?"
  turns:
    - say: "Where do I find that?"
      all_values: {}
      says: green frame

- test: "a command - How do I take that reading?"
  turns:
    - say: "How do I take that reading?"
      all_values: {}
      says: button

- test: "a command - Why does that matter?"
  turns:
    - say: "Why does that matter?"
      all_values: {}
      says: starves

- test: "a command - 100 / Make a note that the door light is out."
  turns:
    - say: "100"
    - say: "Make a note that the door light is out."
      all_values: {steam_pressure: 100}
      step: stack_temperature

- test: "a command - 100 / That's enough for now, let's stop."
  turns:
    - say: "100"
    - say: "That's enough for now, let's stop."
      all_values: {steam_pressure: 100}
      act: done

- test: "a command - 100 / You're talking too fast."
  turns:
    - say: "100"
    - say: "You're talking too fast."
      all_values: {steam_pressure: 100}
      step: stack_temperature
