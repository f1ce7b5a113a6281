# A checklist to make your own. Only `name` is needed for a step: the rest makes it better.
# `heedful check my_round` finds mistakes and shows every prompt. There is nothing to retrain.
title: Pump room round

# assets: [pump room A, pump room B]  # one run each
# every: day                          # shift, day, week or month, for `heedful due`
# valid_for: 12h                      # after this, an unfinished run is closed as abandoned

steps:
  - name: discharge pressure
    jargon: [head, PI-201]   # other names that people use
    type: number             # number, yes_no (the default), choice or text
    unit: psi
    possible: [0, 150]       # a value outside this is never stored as a number
    normal: [40, 80]         # one outside this is confirmed, stored and flagged
    where: It's the gauge on the blue pipe, above the pump.  # for newcomers, and on request
    how:                     # one instruction a line
      - Tap the glass once.
    warning: Keep your sleeves clear of the coupling.        # spoken to everyone
    if_abnormal: Call the shift lead before you go on.

  - name: leaks
    ask: Any leaks?
    normal: no

  - name: leak location
    type: text
    when: {leaks: yes}       # asked only then

  - name: oil level
    type: choice
    choices: [low, normal, high]
    normal: [normal]

  - section: Fans
    for_each: [fan 1, fan 2]  # the steps below are asked for each
    steps:
      - guard
