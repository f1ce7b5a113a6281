- test: several readings - 105, stack four ten, no leaks, oil's low
  turns:
    - say: "105, stack four ten, no leaks, oil's low"
      all_values: {steam_pressure: 105, stack_temperature: 410, leaks: no, oil_level: low}

- test: several readings - Stack temp is 390 and steam pressure is 100.
  turns:
    - say: Stack temp is 390 and steam pressure is 100.
      all_values: {steam_pressure: 100, stack_temperature: 390}

- test: several readings - steam 110 stack 400 feed temp 205
  turns:
    - say: steam 110 stack 400 feed temp 205
      all_values: {steam_pressure: 110, stack_temperature: 400, feedwater_temperature: 205}

- test: several readings - Flame's blue, vents are clear.
  turns:
    - say: "Flame's blue, vents are clear."
      all_values: {flame_color: blue, air_vents: yes}
      step: steam_pressure

- test: several readings - I've got 410 on the stack and 200 on the feedwater.
  turns:
    - say: I've got 410 on the stack and 200 on the feedwater.
      all_values: {stack_temperature: 410, feedwater_temperature: 200}

- test: several readings - Oil and water are both normal.
  turns:
    - {say: Oil and water are both normal., all_values: {oil_level: normal, water_level: normal}}

- test: several readings - gas pressure ten
  turns:
    - {say: gas pressure ten, all_values: {gas_pressure: 10}, step: steam_pressure}

- test: several readings - TI-102, 420. TI-103, 190.
  turns:
    - say: "TI-102, 420. TI-103, 190."
      all_values: {stack_temperature: 420, feedwater_temperature: 190}

- test: several readings - 102 and I'll get the stack temp in a minute
  turns:
    - {say: 102 and I'll get the stack temp in a minute, all_values: {steam_pressure: 102}}

- test: a correction within the utterance - One sixteen, sorry, one oh six.
  turns:
    - {say: "One sixteen, sorry, one oh six.", all_values: {steam_pressure: 106}}

- test: a correction within the utterance - 95 no wait 98
  turns:
    - {say: 95 no wait 98, all_values: {steam_pressure: 98}}

- test: a correction within the utterance - It's 110, I mean 101.
  turns:
    - {say: "It's 110, I mean 101.", all_values: {steam_pressure: 101}}

- test: a correction within the utterance - ninety, er, make that ninety-two
  turns:
    - {say: "ninety, er, make that ninety-two", all_values: {steam_pressure: 92}}

- test: a correction within the utterance - 115, not 150.
  turns:
    - {say: "115, not 150.", all_values: {steam_pressure: 115}}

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
    - {say: no, all_values: {steam_pressure: 116}}

- test: a correction - no, 160 / never mind
  turns:
    - say: 116
    - say: "no, 160"
    - {say: never mind, all_values: {steam_pressure: 116}}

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

- test: a confirmation - Yep, that's what it says.
  turns:
    - say: 130
    - {say: "Yep, that's what it says.", all_values: {steam_pressure: 130}}

- test: a confirmation - Correct.
  turns:
    - say: 130
    - {say: Correct., all_values: {steam_pressure: 130}}

- test: a confirmation - Afraid so.
  turns:
    - say: 130
    - {say: Afraid so., all_values: {steam_pressure: 130}}

- test: a confirmation - You got it.
  turns:
    - say: 130
    - {say: You got it., all_values: {steam_pressure: 130}}

- test: a confirmation - Nope.
  turns:
    - say: 130
    - {say: Nope., all_values: {}, act: ask}

- test: a confirmation - No, one thirteen.
  turns:
    - say: 130
    - {say: "No, one thirteen.", all_values: {steam_pressure: 113}}

- test: a confirmation - I'm not sure.
  turns:
    - say: 130
    - {say: I'm not sure., all_values: {}}

- test: a confirmation - Yeah, no, it's 120.
  turns:
    - say: 130
    - {say: "Yeah, no, it's 120.", all_values: {steam_pressure: 120}}
