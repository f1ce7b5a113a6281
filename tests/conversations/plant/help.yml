- test: a warning is spoken even for a step that is answered ahead
  turns:
    - {say: "105, no leaks", says: Never feel for a leak by hand., step: stack}

- test: a warning is spoken to someone who wants it short
  turns:
    - {say: keep it short}
    - {say: "105"}
    - {say: "410", detail: brief, says: Never feel for a leak by hand.}
    - {say: yes, says: Keep clear of it.}

- test: help coaches one instruction a turn
  turns:
    - {say: help, act: coach, detail: coach, says: upper right, never_says: button}
    - {say: "ok, I see it", act: coach, says: Hold the button, never_says: Let go}
    - {say: done, act: ask, says: ["Let go.", "in psi?"]}
    - {say: "um, about a hundred and five", says: normal range, detail: coach, step: stack}

- test: a go-ahead is not an answer
  turns:
    - {say: "105, stack temp 410"}
    - {say: where is it, act: coach, step: leaks}
    - {say: yes, act: ask, step: leaks, values: {leaks: null}}

- test: coaching takes a value at any point
  turns:
    - {say: help}
    - {say: "105", all_values: {pressure: 105}}

- test: the normal range is given only on request
  turns:
    - {say: repeat, never_says: ["80", "125"]}
    - {say: "what's normal?", says: 80 to 125 psi, step: pressure, values: {}}
    - {say: why, says: safety valve, step: pressure}

- test: what was said and what is left can be asked for
  turns:
    - {say: "105"}
    - {say: what did I say for the steam pressure, says: 105 psi, step: stack}
    - {say: "what's left?", says: 4 steps, step: stack}

- test: failures bring an explanation and a way out
  turns:
    - {say: purple monkey dishwasher}
    - {say: purple monkey dishwasher, says: number}
    - {say: purple monkey dishwasher, says: [number, skip], detail: plain}
    - {say: purple monkey dishwasher, act: question}
    - {say: yes, step: stack, values: {}}

- test: directions to another step come with its warning
  turns:
    - {say: where do I find the leaks, says: [Look under, Never feel], step: pressure}

- test: someone who cannot find it gets a way out
  turns:
    - {say: I can't find it, act: coach}
    - {say: I can't find it, says: skip}
    - {say: I can't find it, act: question}
    - {say: yes, step: stack}

- test: being puzzled again and again leads to a way out
  turns:
    - {say: what}
    - {say: what}
    - {say: what, says: [skip, The pipe beside it is hot.]}
    - {say: what, act: question, says: [The pipe beside it is hot., Shall we skip]}

- test: saying ok to a number question gets an explanation
  turns:
    - {say: ok}
    - {say: ok, says: digit by digit, never_says: [I didn't, I missed], values: {}}

- test: an earlier run's reading is not offered
  turns:
    - {say: "what was it last time?", says: "I don't give", step: pressure, values: {}}
