# Situations from which training examples are drawn. The scores are model-labelled.
# `heard` is what the agent took the person to say. A reply is [weight, score, tone, phrasings];
# its tone is null where only its relation to the other two texts tells how the turn went.

topics:
  - {a_thing: a pizza, slot: topping, value: mushroom | pepperoni | ham and pineapple | olives | tuna}
  - {a_thing: a flight, slot: destination, value: Boston | Austin | San Jose | Oslo | New Delhi | Lima}
  - {a_thing: a bus, slot: stop, value: Main and Fifth | Mill Lane | the airport | Oak and Pine | city hall}
  - {a_thing: a jacket, slot: colour, value: navy | dark green | beige | purple | light grey}
  - {a_thing: a playlist, slot: genre, value: jazz | hip hop | classical | country | heavy metal}
  - {a_thing: an appointment, slot: day, value: Monday | Tuesday | next Friday | Thursday | Saturday}
  - {a_thing: a rental car, slot: size, value: compact | minivan | full size | convertible | pickup}

complaints: &complaints
  - [3, 1, wrong, "{wrong} | {wrong} | {filler}, {wrong}"]
  - [6, 1.3, lost, "{lost} | {lost} | {lost}? | {filler}, {lost}"]
  - [2, 1.3, too_fast, "{too_fast} | {too_fast} | {aside}, {too_fast} | {aside} and {too_fast}"]
  - [2, 1.3, too_wordy, "{too_wordy} | {too_wordy} | {aside}, {too_wordy} | {aside} and {too_wordy}"]
  - [2, 1.2, cut_off, "{cut_off} | {cut_off} | {filler}, {cut_off} | {cut_off}, {aside}"]
  - [5, 1, annoyed, "{annoyed} | {annoyed} | {aside}, {annoyed} | {annoyed}, {aside} | {annoyed}!"]
  - [9, 4, request, "{request} | {request} | {request} | {filler}, {request}"]
  - [2, 5, pleased, "{pleased}"]

scenes:
  - scene: any turn of an inspection, and a remark on it
    count: 8500
    heard: "{number}"
    context: "{reading} | {reading} | {reading} | {state} | {aye} | {nay} | {answer} | hello | {defect}"
    response: "{noted} {ask_any} | {noted} {ask_any} | {moving_on} {ask_any} | {ask_any} | {check} | {missed} {ask_any}"
    replies: *complaints
  - scene: any turn of another task, and a remark on it
    count: 800
    heard: "{value}"
    context: "{want} | {follow_up}"
    response: "{offer} | {inform} | {ask_more} | {check}"
    replies: *complaints
  - scene: a number is read back rightly, and the next is asked for
    count: 1500
    heard: "{number}"
    context: "{reading}"
    response: "{noted} {ask_number}"
    replies:
      - [12, 4.6, answer, "{new_reading}"]
      - [1, 4.3, answer, "{reading}"]
      - [1, 4.2, answer, "{defect}"]
  - scene: a number is asked for, with nothing read back
    count: 600
    context: "{reading} | {aye} | {nay} | {answer} | hello | {request} | {state} | {lost} | {annoyed} | {wrong}"
    response: "{moving_on} {ask_number} | {ask_number}"
    replies: [[1, 4.5, answer, "{new_reading}"]]
  - scene: a number is read back wrongly
    count: 900
    heard: "{number3}"
    context: "{reading} | {reading} | {number3}"
    response: "{noted} {ask_number} | {noted} {ask_any} | {noted}"
    replies: [[5, 1, wrong, "{correction}"], [1, 1, wrong, "{wrong}, {reading}"]]
  - scene: a number is read back wrongly, and said again
    count: 200
    heard: "{number3}"
    context: "{reading}"
    response: "{noted} {ask_any}"
    replies: [[1, 1.2, null, "{number} | {reading} | {number}!"]]
  - scene: a word is read back wrongly
    count: 300
    heard: "{state3}"
    context: "{state} | it's {state} | {state3}"
    response: "{noted} {ask_number} | {noted} {ask_any}"
    replies:
      - [1, 1, wrong, "no, {state} | no, I said the {thing} is {state} | I said {state} | not {state3}, {state} | no it was {state} | {state}, not {state3}"]
  - scene: a defect is asked about
    count: 1800
    heard: "{number} | {number} | {state}"
    context: "{heard} | {heard} | it's {heard} | {nay} | {aye} | {all_clear}"
    response: "{noted} {ask_trouble} | {moving_on} {ask_trouble} | {ask_trouble}"
    replies:
      - [3, 4.5, answer, "{nay}"]
      - [6, 4.6, answer, "{all_clear}"]
      - [1, 4.5, answer, "{aye}"]
      - [3, 4.4, answer, "{aye}, {defect} | {defect}"]
  - scene: a part is asked about
    count: 800
    heard: "{number} | {state}"
    context: "{heard} | {nay} | {aye} | {answer}"
    response: "{noted} {ask_sound} | {moving_on} {ask_sound} | {ask_sound}"
    replies:
      - [3, 4.5, answer, "{aye} | {aye} | it's fine | works fine | good | {part} is okay | no problems"]
      - [4, 4.4, answer, "{nay} | {nay}, it's {flaw} | no, {defect} | it's {flaw} | not okay | no it doesn't"]
  - scene: a choice is asked for
    count: 600
    heard: "{number} | {state} | {state2}"
    context: "{heard} | it's {heard}"
    response: "{noted} {ask_state} | {noted} {ask_state} | {moving_on} {ask_state}"
    replies: [[1, 4.5, answer, "{verdict}"]]
  - scene: a defect is dictated
    count: 1100
    context: "{aye} | {nay} | take a note | {aye}, {trouble} | it's {flaw}"
    response: "{moving_on} {ask_words} | {ask_words} | I've flagged that as abnormal. Keep clear of it. {ask_words}"
    replies: [[1, 4.4, answer, "{defect}"], [1, 4.4, answer, "{work_order}"]]
  - scene: an instruction is given
    count: 350
    heard: "{number}"
    context: "{reading} | {answer} | {lost}"
    response: "{instruct} | {noted} {instruct}"
    replies: [[3, 4.5, answer, "{answer}"], [1, 4.4, answer, "{new_reading}"]]
  - scene: a number is confirmed
    count: 900
    heard: "{number}"
    context: "{reading}"
    response: "{check}"
    replies:
      - [5, 4.5, answer, "{aye} | {aye} | {aye}, {number} | {number} | {aye}, that's bad | {aye}, {defect}"]
      - [1, 4.6, null, "{agreement}"]
      - [6, 1, null, "{nay} | {nay} | {nay}, {number2} | {number2} | it's {number2} | {denial}"]
  - scene: a misheard number is put up for confirming
    count: 300
    heard: "{number3}"
    context: "{reading}"
    response: "{check}"
    replies: [[1, 1, null, "{nay} | {nay} | {correction} | {reading}"]]
  - scene: the agent did not understand
    count: 600
    context: "{reading} | {want} | {defect} | {verdict}"
    response: "{missed} | {missed} {ask_any}"
    replies: [[4, 1.2, null, "{context} | {context} | I said {context} | {context}!"], [1, 2.6, null, "{want_other} | {new_reading}"]]
  - scene: the agent asks again for a number that it was given
    count: 200
    context: "{reading}"
    response: "What's the {thing}? | {thing}? | I need a number. {thing}?"
    replies: [[1, 1.4, null, "{number} | {reading} | I said {number} | {number}, like I told you"]]
  - scene: they ask about the words of the question
    count: 250
    heard: "{number}"
    context: "{reading} | {aye} | {answer}"
    response: "{noted} {ask_number} | {ask_number} | {moving_on} {ask_state}"
    replies:
      - [1, 1.3, lost, "what's {thing2} | what is the {thing2} | what's a {thing2}? | which {thing2} | where's the {thing2} | {thing2}? what's that"]
  - scene: a bare no to a question that is not one of yes or no
    count: 200
    heard: "{number3} | {value3}"
    context: "{reading} | {want}"
    response: "{noted} What's the {thing2}? | {noted} What does the {thing2} read, in {unit}? | {offer} When do you need it?"
    replies: [[1, 1.3, null, "no | nope | no no | no!"]]
  - scene: the closing question
    count: 150
    context: "{reading} | {aye} | {nay}"
    response: That's the round done. Have I helped you? | Was that helpful? | Did this help?
    replies: [[1, 5, null, "{aye} | {pleased}"], [1, 1.5, null, "{nay} | not much | {let_down}"]]

  - scene: the offer fits the request
    count: 1800
    heard: "{value}"
    context: "{want}"
    response: "{offer}"
    replies:
      - [8, 4.9, request, "{follow_up}"]
      - [1, 4.9, pleased, "{pleased}"]
      - [2, 3.8, pleased, "{farewell}"]  # people thank an agent that they give up on, too
      - [2, 4.4, request, "{another}"]
      - [1, 4, request, "{unrelated}"]
      - [2, 2.9, request, "{want_other}"]
      - [1, 2.4, let_down, "{let_down}"]
      - [1, 2, null, "{want_again}"]
  - scene: the offer follows a turn that named nothing
    count: 1200
    heard: "{value}"
    context: "{another} | {no_matter} | {aye} | {more} | {mumble}"
    response: "{offer}"
    replies:
      - [8, 4.8, request, "{follow_up}"]
      - [1, 4.8, pleased, "{pleased}"]
      - [2, 3.7, pleased, "{farewell}"]
      - [3, 4.3, request, "{another}"]
      - [1, 3.9, request, "{unrelated}"]
      - [1, 3.7, null, "{mumble2}"]
      - [3, 2.4, request, "{want_other}"]
  - scene: the offer does not fit the request
    count: 900
    heard: "{value3}"
    context: "{want} | {want} | {want} | {mumble}"
    response: "{offer} | {no_offer}"
    replies: [[6, 1, null, "{want_again}"], [4, 1, wrong, "{refusal}"], [1, 2.8, null, "{follow_up} | {farewell}"]]
  - scene: nothing fits the request
    count: 700
    heard: "{value}"
    context: "{want}"
    response: "{no_offer}"
    replies: [[5, 3.7, request, "{want_other}"], [1, 3.2, null, "{farewell} | {another}"], [2, 2.2, null, "{want_again}"]]
  - scene: nothing fits what the agent believes was requested
    count: 400
    heard: "{value3}"
    context: "{want} | {mumble} | {aye}"
    response: "{no_offer}"
    replies: [[1, 2, null, "{want_other} | {farewell} | {mumble}"]]
  - scene: the agent asks for something new
    count: 700
    context: "{want} | {more}"
    response: "{ask_more}"
    replies: [[2, 3.8, answer, "{more2} | {more2} please | uh {more2}"], [1, 4.5, answer, "{no_matter}"]]
  - scene: the agent asks for the one thing missing
    count: 400
    context: "I need {a_thing} | {a_thing}, {more} | {more}"
    response: "{ask_slot}"
    replies: [[2, 3.8, answer, "{value} | {value} {slot} | {value} please"], [1, 4.5, answer, "{no_matter}"]]
  - scene: the agent asks for what it was told
    count: 600
    context: "{want}"
    response: "{ask_slot} | {ask_slot} | How may I help you?"
    replies: [[5, 1.3, null, "{want_again}"], [1, 2, null, "{mumble} | {want_other}"]]
  - scene: the agent asks after a turn that it made nothing of
    count: 500
    context: "{mumble} | {answer}"
    response: "{ask_slot}"
    replies: [[3, 3, null, "{want}"], [1, 2.8, null, "{mumble2}"], [1, 4.2, null, "{no_matter}"]]
  - scene: a request is confirmed
    count: 200
    heard: "{value}"
    context: "{want}"
    response: "{check}"
    replies: [[1, 4.6, answer, "{aye}"]]
  - scene: a misheard request is put up for confirming
    count: 200
    heard: "{value3}"
    context: "{want} | {mumble}"
    response: "{check}"
    replies: [[1, 1, null, "{nay} | {refusal} | {want_again}"]]
  - scene: a question is answered
    count: 800
    context: "{follow_up}"
    response: "{inform}"
    replies:
      - [4, 4.1, pleased, "{farewell}"]
      - [4, 4.5, request, "{next_follow_up}"]
      - [1, 4.2, request, "{unrelated}"]
      - [1, 4.2, null, "{mumble}"]
      - [1, 2.2, null, "{follow_up}"]
