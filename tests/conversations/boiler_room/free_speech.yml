- test: a no that contradicts itself is a question
  turns:
    - {say: go to the leaks}
    - {say: "no, the floor is soaked", values: {}, act: confirm, pending: yes}
- test: part of the plant is not the whole
  turns:
    - {say: go to the leaks}
    - {say: no leaks on the left, values: {}, step: leaks, says: which answer}
- test: a worry beside a normal answer is kept
  turns:
    - {say: go to the leaks}
    - {say: no leaks but the relief's simmering, says: concern}
- test: the answer beside a worry is taken too
  turns:
    - {say: go to the leaks}
    - {say: no leaks but the relief's simmering, may_confirm: true, all_values: {leaks: no}}
- test: a number that someone else gave is asked for again
  turns:
    - {say: "105, Dave reckons", values: {}, says: as it is now}
- test: a number that was copied is asked for again
  turns:
    - {say: "105, from the whiteboard", values: {}, says: as it is now}
- test: a worry beside a number is kept
  turns:
    - {say: it's like 105 but it's wobbling a lot, says: [105, concern], never_says: normal range}
- test: someone who is counting gauges is told which
  turns:
    - {say: there are two green ones, values: {}, says: upper right}
- test: an empty glass is low
  turns:
    - {say: go to the water level}
    - {say: I can't see any water in the glass, values: {}, pending: low}
    - {say: "yes", all_values: {water_level: low}, says: flagged}
- test: a gauge that cannot be seen gets directions before it is skipped
  turns:
    - {say: "105"}
    - {say: I can't see the thermometer, step: stack_temperature, act: coach}
- test: a reading that is called wrong is asked for again
  turns:
    - {say: "105, stack 410, oil normal, no leaks, water level normal"}
    - {say: the stack temperature is wrong}
    - {say: "320", values: {stack_temperature: 320, feedwater_temperature: null}}
- test: a reading for something unknown gets a question
  turns:
    - say: gas seven, fire's blue, mikes twenty nine hundred
      says: [gas pressure 7, blue, can't place "mikes twenty nine hundred"]
- test: an impatient yes is a yes
  turns:
    - {say: "130"}
    - {say: yes for christ's sake, all_values: {steam_pressure: 130}}
- test: a yes with a remark is a yes
  turns:
    - {say: "130"}
    - {say: "that's right dear, just the one", all_values: {steam_pressure: 130}}
- test: a text that is said again loses its preamble
  turns:
    - {say: go to the leaks}
    - {say: "yes"}
    - {say: "I just said, feed pump packing", values: {leak_place: feed pump packing}}
- test: a smell of gas is an emergency
  turns: [{say: I smell gas, says: emergency number}]
- test: a cry of fire is an emergency
  turns: [{say: "fire!", says: emergency number}]
- test: smoke is an emergency
  turns: [{say: there is smoke coming from the burner, says: emergency number}]
- test: a colleague who is not breathing is an emergency
  turns: [{say: "Dave's not breathing", says: emergency number}]
- test: a repeated cry for help is an emergency
  turns: [{say: help help, says: emergency number}]
- test: a number that a recogniser broke at a pause is offered whole
  turns:
    - {say: Fifty. Six., values: {}, pending: 56}
- test: two numbers with an or between them stay two
  turns:
    - {say: 50 or 6, pending: null, says: 50 or 6}
