- test: a command - Come again?
  turns:
    - say: 40
    - {say: "Come again?", all_values: {outside: 40}, step: fuel, says: 40 degrees}

- test: a command - You can talk faster.
  turns:
    - say: 40
    - {say: You can talk faster., all_values: {outside: 40}, step: fuel, act: ask, says: speed up}

- test: a command - Just the short version, please.
  turns:
    - say: 40
    - {say: "Just the short version, please.", all_values: {outside: 40}, step: fuel, detail: brief}

- test: a command - Walk me through it.
  turns:
    - say: 40
    - {say: Walk me through it., all_values: {outside: 40}, step: fuel, detail: coach}

- test: a command - The gauge is busted, I can't get a reading.
  turns:
    - say: 40
    - say: "The gauge is busted, I can't get a reading."
      all_values: {outside: 40}
      step: generator_1.mode

- test: a command - That doesn't apply here.
  turns:
    - say: 40
    - {say: That doesn't apply here., all_values: {outside: 40}, step: generator_1.mode}

- test: a command - One moment.
  turns:
    - say: 40
    - {say: One moment., all_values: {outside: 40}, act: wait}

- test: a command - Back up one.
  turns:
    - say: 40
    - {say: Back up one., all_values: {outside: 40}, step: outside}

- test: a command - Is 60 too low?
  turns:
    - say: 40
    - {say: "Is 60 too low?", all_values: {outside: 40}, step: fuel, says: 50 percent or more}

- test: "a command - Note: fuel delivery of 80 gallons is due Friday."
  turns:
    - say: 40
    - say: "Note: fuel delivery of 80 gallons is due Friday."
      all_values: {outside: 40}
      step: fuel
      says: added that note

- test: a command - Cancel the whole inspection. / Yes.
  turns:
    - say: 40
    - say: Cancel the whole inspection.
    - {say: Yes., all_values: {outside: 40}, act: done}

- test: a command - blah blah / the whatsit / flibber
  turns:
    - say: 40
    - say: blah blah
    - say: the whatsit
    - {say: flibber, all_values: {outside: 40}, step: fuel, says: skip}

- test: a command - 85
  turns:
    - say: 40
    - {say: 85, confidence: 0.3, all_values: {outside: 40}, act: confirm, pending: 85}
