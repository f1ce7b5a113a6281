- test: a correction - No, no, 95.
  turns:
    - say: 105
    - {say: "No, no, 95.", all_values: {steam_pressure: 95}}

- test: a correction - Wait, it's 107.
  turns:
    - say: 105
    - {say: "Wait, it's 107.", all_values: {steam_pressure: 105}, act: confirm}

- test: a correction - Change that to 111.
  turns:
    - say: 105
    - {say: Change that to 111., all_values: {steam_pressure: 111}}

- test: a correction - No, 400.
  turns:
    - say: 105
    - say: "No, 400."
      all_values: {steam_pressure: 105}
      act: ask
      step: steam_pressure
      says: [400 psi can't be right, keep it]

- test: a correction - Sorry, I was looking at the wrong gauge, it's 98.
  turns:
    - say: 105
    - {say: "Sorry, I was looking at the wrong gauge, it's 98.", may_confirm: true, all_values: {steam_pressure: 98}}

- test: a correction - Yes, 410.
  turns:
    - say: 105
    - {say: "Yes, 410.", all_values: {steam_pressure: 105, stack_temperature: 410}}

- test: a correction - Keep going.
  turns:
    - say: 105
    - say: Keep going.
      all_values: {steam_pressure: 105}
      step: stack_temperature
      never_says: [I didn't, I missed]

- test: a correction - Four fifteen, I mean.
  turns:
    - say: 105
    - say: 410
    - {say: "Four fifteen, I mean.", all_values: {steam_pressure: 105, stack_temperature: 415}}

- test: a correction - No, four oh one.
  turns:
    - say: 105
    - say: 410
    - {say: "No, four oh one.", all_values: {steam_pressure: 105, stack_temperature: 401}}

- test: a correction - Make the steam pressure 108.
  turns:
    - say: 105
    - say: 410
    - {say: Make the steam pressure 108., all_values: {steam_pressure: 108, stack_temperature: 410}}

- test: a correction - That's 430, not 410.
  turns:
    - say: 105
    - say: 410
    - {say: "That's 430, not 410.", all_values: {steam_pressure: 105, stack_temperature: 430}}

- test: a correction - Could you change the stack to 400, please?
  turns:
    - say: 105
    - say: 410
    - say: "Could you change the stack to 400, please?"
      all_values: {steam_pressure: 105, stack_temperature: 400}

- test: "a correction - one fifteen, I mean one oh five"
  turns:
    - say: "one fifteen, I mean one oh five"
      all_values: {steam_pressure: 105}

- test: "a correction - 100 / 400 / Steam should have been 102."
  turns:
    - say: "100"
    - say: "400"
    - say: "Steam should have been 102."
      all_values: {steam_pressure: 102, stack_temperature: 400}

- test: a correction - Not 116, 106.
  turns:
    - say: 116
    - {say: "Not 116, 106.", all_values: {steam_pressure: 106}}

- test: a correction - No, I said 115.
  turns:
    - say: 116
    - {say: "No, I said 115.", all_values: {steam_pressure: 115}}

- test: a correction - Sorry, that should have been 118.
  turns:
    - say: 116
    - {say: "Sorry, that should have been 118.", all_values: {steam_pressure: 118}}

- test: a correction - Actually the steam pressure's more like 112.
  turns:
    - say: 116
    - {say: Actually the steam pressure's more like 112., all_values: {steam_pressure: 112}}

- test: a correction - scratch that
  turns:
    - say: 116
    - {say: scratch that, all_values: {}, step: steam_pressure}

- test: a correction - no, 160 / no
  turns:
    - say: 116
    - say: "no, 160"
    - {say: no, all_values: {steam_pressure: 116}, step: steam_pressure, says: [not that, keep it]}

- test: a correction - no, 160 / never mind
  turns:
    - say: 116
    - say: "no, 160"
    - say: never mind
      all_values: {steam_pressure: 116}
      step: steam_pressure
      says: [not that, keep it]

- test: a correction - go back / keep it
  turns:
    - say: 116
    - say: go back
    - {say: keep it, all_values: {steam_pressure: 116}, step: stack_temperature}

- test: a correction - go back / That's right.
  turns:
    - say: 116
    - say: go back
    - {say: That's right., all_values: {steam_pressure: 116}, step: stack_temperature}

- test: a restated no is not where the leak is
  turns:
    - say: go to the leaks
    - {say: "yes", values: {leaks: yes}}
    - {say: "no, I said no", all_values: {leaks: no}}

- test: a correction within the utterance - One sixteen, sorry, one oh six.
  turns:
    - {say: "One sixteen, sorry, one oh six.", all_values: {steam_pressure: 106}}

- test: a correction within the utterance - 95 no wait 98
  turns:
    - {say: 95 no wait 98, all_values: {steam_pressure: 98}}

- test: a correction within the utterance - ninety, er, make that ninety-two
  turns:
    - {say: "ninety, er, make that ninety-two", all_values: {steam_pressure: 92}}

- test: a correction within the utterance - 115, not 150.
  turns:
    - {say: "115, not 150.", all_values: {steam_pressure: 115}}

- test: an earlier correction - Can you change the steam pressure to 110?
  turns:
    - say: 105
    - say: 410
    - say: normal
    - say: "Can you change the steam pressure to 110?"
      all_values: {steam_pressure: 110, stack_temperature: 410, oil_level: normal}
      step: leaks

- test: an earlier correction - The stack was 420, not 410.
  turns:
    - say: 105
    - say: 410
    - say: normal
    - say: "The stack was 420, not 410."
      all_values: {steam_pressure: 105, stack_temperature: 420, oil_level: normal}

- test: an earlier correction - No, sorry, it's low.
  turns:
    - say: 105
    - say: 410
    - say: normal
    - say: "No, sorry, it's low."
      all_values: {steam_pressure: 105, stack_temperature: 410, oil_level: low}

- test: an earlier correction - What did I say for the stack temp?
  turns:
    - say: 105
    - say: 410
    - say: normal
    - say: "What did I say for the stack temp?"
      all_values: {steam_pressure: 105, stack_temperature: 410, oil_level: normal}
      says: 410
      step: leaks

- test: said again - purple monkey dishwasher / I said 105
  turns:
    - say: purple monkey dishwasher
    - {say: I said 105, all_values: {steam_pressure: 105}}

- test: said again - 105 / the uh thing / I said 400
  turns:
    - say: 105
    - say: the uh thing
    - {say: I said 400, all_values: {steam_pressure: 105, stack_temperature: 400}}

- test: said again - 105 / 4100 / I said 410
  turns:
    - say: 105
    - say: 4100
    - {say: I said 410, all_values: {steam_pressure: 105, stack_temperature: 410}}
