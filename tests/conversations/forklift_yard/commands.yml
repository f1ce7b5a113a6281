- test: a command - What was the question?
  turns:
    - say: 3412
    - {say: "What was the question?", all_values: {hours: 3412}, step: tyres, says: 3412 hours}

- test: a command - Hold up a minute.
  turns:
    - say: 3412
    - {say: Hold up a minute., all_values: {hours: 3412}, act: wait}

- test: a command - Let me put my glasses on.
  turns:
    - say: 3412
    - {say: Let me put my glasses on., all_values: {hours: 3412}, step: tyres, act: wait}

- test: a command - Can I skip this one?
  turns:
    - say: 3412
    - {say: "Can I skip this one?", all_values: {hours: 3412}, step: horn}

- test: a command - Take me to the brakes.
  turns:
    - say: 3412
    - {say: Take me to the brakes., all_values: {hours: 3412}, step: brakes}

- test: a command - Read me the hours.
  turns:
    - say: 3412
    - {say: Read me the hours., all_values: {hours: 3412}, says: 3412}

- test: a command - How much is left?
  turns:
    - say: 3412
    - say: "How much is left?"
      all_values: {hours: 3412}
      step: tyres
      act: ask
      says: 17 steps are left

- test: a command - You're going way too fast.
  turns:
    - say: 3412
    - say: You're going way too fast.
      all_values: {hours: 3412}
      step: tyres
      act: ask
      says: slow down

- test: a command - I can't get to them, it's parked against the wall.
  turns:
    - say: 3412
    - say: "I can't get to them, it's parked against the wall."
      all_values: {hours: 3412}
      step: horn

- test: a command - I'm going on break, stop here.
  turns:
    - say: 3412
    - {say: "I'm going on break, stop here.", all_values: {hours: 3412}, act: done}

- test: a command - Say again?
  turns:
    - say: 3412
    - {say: "Say again?", all_values: {hours: 3412}, step: tyres, says: 3412 hours}

- test: a command - Skip the tyres.
  turns:
    - say: 3412
    - {say: Skip the tyres., all_values: {hours: 3412}, step: horn}

- test: a command - Give me a minute.
  turns:
    - say: 3412
    - {say: Give me a minute., all_values: {hours: 3412}, act: wait}

- test: a command - What's next?
  turns:
    - say: 3412
    - say: "What's next?"
      all_values: {hours: 3412}
      step: tyres
      never_says: [I didn't, I missed]

- test: a command - Oh, that should be 3413.
  turns:
    - say: 3412
    - {say: "Oh, that should be 3413.", all_values: {hours: 3413}}
