- test: a whole round ends with a summary and the closing question
  turns:
    - {say: one oh five, says: 105 psi, step: stack, act: ask}
    - {say: four ten, says: "410"}
    - {say: no, says: no leaks, step: oil}
    - {say: low, says: flagged}
    - say: "1200"
      says: ["Abnormal: oil level low", "Have I helped you?"]
      act: question
    - say: yes
      act: done
      all_values: {pressure: 105, stack: 410, leaks: no, oil: low, meter: 1200}

- test: an abnormal number is stored only after a yes
  turns:
    - {say: "130", act: confirm, pending: 130, step: pressure, values: {}}
    - {say: yes, all_values: {pressure: 130}, says: Call the shift lead., act: question}
    - {say: I called her, step: stack}

- test: a refused number is asked for again
  turns:
    - {say: "130"}
    - {say: no, act: ask, step: pressure, values: {}}
    - {say: "113", all_values: {pressure: 113}}

- test: a refusal may carry the right number
  turns:
    - {say: "150"}
    - {say: "no, 115", all_values: {pressure: 115}, step: stack}

- test: saying a pending number again confirms it
  turns:
    - {say: "130"}
    - {say: one thirty, all_values: {pressure: 130}}

- test: an impossible number is never stored
  turns:
    - {say: "250", act: ask, step: pressure, values: {}}
    - {say: yes, values: {}}

- test: doubtful speech is confirmed, whatever its kind
  turns:
    - {say: "105", confidence: 0.3, act: confirm, pending: 105, values: {}}
    - {say: yes, confidence: 0.9, all_values: {pressure: 105}}
    - {say: skip, confidence: 0.3, act: question, step: stack}
    - {say: no, act: ask, step: stack}
    - {say: "410", confidence: 0.5, values: {stack: 410}}
    - {say: yes, confidence: 0.2, act: confirm, pending: yes, values: {leaks: null}}
    - {say: no, act: ask, step: leaks, values: {leaks: null}}

- test: two abnormal readings in a breath are confirmed one at a time
  turns:
    - {say: "130, stack temp 500, oil normal", pending: 130, all_values: {oil: normal}}
    - {say: yes, pending: 500, step: stack}
    - {say: yes, act: question, all_values: {pressure: 130, stack: 500, oil: normal}}

- test: a refused answer given ahead does not lose the place
  turns:
    - {say: stack temp 500, pending: 500}
    - {say: no, step: stack}
    - {say: "400", step: pressure, all_values: {stack: 400}}

- test: a warning is spoken even for a step that is answered ahead
  turns:
    - {say: "105, no leaks", says: Never feel for a leak by hand., step: stack}

- test: a warning is spoken to someone who wants it short
  turns:
    - {say: keep it short}
    - {say: "105"}
    - {say: "410", detail: brief, says: Never feel for a leak by hand.}
    - {say: yes, says: Keep clear of it.}

- test: a correction replaces the last reading
  turns:
    - say: one sixteen
    - {say: "no, one oh six", all_values: {pressure: 106}, step: stack, says: steam pressure 106}

- test: a refused correction keeps the old value
  turns:
    - {say: "105"}
    - {say: "no, 135", act: confirm, pending: 135, all_values: {pressure: 105}}
    - {say: no, all_values: {pressure: 105}, step: pressure}
    - {say: keep it, all_values: {pressure: 105}, step: stack}

- test: an impossible correction keeps the old value
  turns:
    - {say: "105"}
    - {say: "no, 905", all_values: {pressure: 105}}
    - {say: stack temp 410, all_values: {pressure: 105, stack: 410}, step: leaks}

- test: a correction opens a step that was passed, and then withdraws it
  turns:
    - {say: "105"}
    - {say: "410"}
    - {say: change the steam pressure to 150}
    - {say: yes, act: question}
    - {say: told the shift lead, step: relief}
    - {say: no, step: leaks, all_values: {pressure: 150, relief: no, stack: 410}}
    - say: change the steam pressure to 115
      says: withdrawn
      all_values: {pressure: 115, stack: 410}
      step: leaks

- test: the last reading can be corrected at the closing question
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal"}
    - {say: "1200", says: "Have I helped you?"}
    - {say: "no, 1300", values: {meter: 1300}, act: question}
    - {say: no, act: done, values: {meter: 1300}}

- test: going back keeps the value until there is another
  turns:
    - {say: "105"}
    - {say: go back, step: pressure, all_values: {pressure: 105}}
    - {say: "110", step: stack, all_values: {pressure: 110}}

- test: there is no going back from the first step
  turns:
    - {say: go back, step: pressure, says: first step}

- test: undo takes back a correction, then the reading
  turns:
    - {say: "105"}
    - {say: "no, 110"}
    - {say: undo, all_values: {pressure: 105}, step: stack}
    - {say: undo, values: {}, step: pressure}
    - {say: undo, says: nothing to undo}

- test: after a jump, the steps passed over are still asked
  turns:
    - {say: go to the oil level, step: oil}
    - {say: normal, step: meter}
    - {say: "1200", step: pressure}

- test: a skipped step is offered again at the end
  turns:
    - {say: skip, step: stack}
    - {say: "410, no leaks, oil normal, water meter 1200", step: pressure, says: skipped}
    - {say: skip, says: ["Skipped: the steam pressure", "Have I helped you?"]}

- test: a required step cannot be left out without a reason
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal", step: meter}
    - {say: skip, step: meter}
    - {say: skip, step: meter, act: ask}
    - {say: not applicable, step: meter, act: ask}
    - {say: I can't read it, act: question, never_says: helped}
    - {say: the pit is flooded, says: "Have I helped you?", values: {meter: null}}

- test: a step that does not apply is not offered again
  turns:
    - {say: not applicable, step: stack}
    - {say: "410, no leaks, oil normal, water meter 1200", says: "Have I helped you?"}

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

- test: a pause ignores other talk and ends with the same question
  turns:
    - {say: hold on, act: wait}
    - {say: did you see the game last night, act: wait, values: {}}
    - {say: "", act: wait}
    - {say: I'm back, act: ask, step: pressure}

- test: silence gets two reprompts and then no nagging
  turns:
    - {say: "", act: ask, says: help}
    - {say: "", act: ask, says: upper right}
    - {say: "", act: wait}
    - {say: "105", all_values: {pressure: 105}}

- test: failures bring an explanation and a way out
  turns:
    - {say: purple monkey dishwasher}
    - {say: purple monkey dishwasher, says: number}
    - {say: purple monkey dishwasher, says: [number, skip], detail: plain}
    - {say: purple monkey dishwasher, act: question}
    - {say: yes, step: stack, values: {}}

- test: abandoning needs a yes, which fills no step
  turns:
    - {say: "105, stack temp 410", step: leaks}
    - {say: abandon the round, act: question}
    - {say: no, step: leaks, values: {leaks: null}}
    - {say: abandon the round}
    - {say: yes, act: done, all_values: {pressure: 105, stack: 410}}

- test: a note is never mined for readings
  turns:
    - {say: add a note, act: question}
    - {say: the steam pressure was 90 last night, values: {}, step: pressure}

- test: stopping says what was not stored
  turns:
    - {say: "130"}
    - {say: stop, act: done, says: not stored, values: {}}

- test: text that Rasa would take for an intent or a template stays text
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes, step: place}
    - say: /restart {outcome} 0[ by the drain
      values: {place: "/restart {outcome} 0[ by the drain"}
      says: "{outcome} 0["

- test: a move with a request to slow down asks the new question
  turns:
    - {say: "105"}
    - {say: "go back, speak slower", step: pressure, says: steam pressure, never_says: stack}

- test: a refusal with a request to repeat asks for the value again
  turns:
    - {say: "130"}
    - {say: "that's wrong, say it again", act: ask, step: pressure, values: {}}

- test: a yes to a text that was read back keeps it
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes}
    - {say: by the drain}
    - {say: go back, step: place}
    - {say: yes, values: {place: by the drain}, step: oil}

- test: a reading in place of a reason is the reading
  turns:
    - {say: I can't read it, act: question}
    - {say: "105", all_values: {pressure: 105}, step: stack}

- test: undoing a correction brings back what it withdrew, and the instruction
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes}
    - {say: by the drain}
    - {say: "actually, no leaks", values: {place: null}}
    - {say: undo, values: {leaks: yes, place: by the drain}, says: Keep clear of it., step: oil}

- test: an answer that hangs on a pending value waits for it
  turns:
    - {say: "150, and the relief valve is not lifting", pending: 150, never_says: needed}
    - {say: yes, act: confirm, step: relief}
    - {say: yes, all_values: {pressure: 150, relief: no}}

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
    - {say: what, act: question}

- test: saying ok to a number question gets an explanation
  turns:
    - {say: ok}
    - {say: ok, says: number, values: {}}

- test: a complaint answers the closing question and reopens nothing
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal, water meter 1200"}
    - {say: you didn't help, act: done}

- test: a yes with a remark answers the closing question
  turns:
    - {say: "105, stack temp 410, no leaks, oil normal, water meter 1200"}
    - {say: "yes, and keep it short next time", act: done}

- test: an earlier run's reading is not offered
  turns:
    - {say: "what was it last time?", says: "I don't give", step: pressure, values: {}}

- test: a setting and an excuse are not stored as readings
  turns:
    - {say: "It's been set at 105", values: {}}
    - {say: "105, stack temp 410", step: leaks}
    - {say: "No, I forgot", values: {leaks: null}}
