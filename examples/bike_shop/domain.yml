version: "3.1"

intents: [greet, book_repair, inform, ask_hours, ask_price, affirm, deny, goodbye]
entities:
  - day: {influence_conversation: false}

slots:
  fault:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: repair_form, requested_slot: fault}]
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        conditions: [{active_loop: null}, {active_loop: repair_form, requested_slot: day}]
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: repair_form, requested_slot: name}]

forms:
  repair_form:
    required_slots: [fault, day, name]

responses:
  utter_greet:
    - text: Hello, this is the bike shop. How may I help you?
  utter_ask_fault:
    - text: What is wrong with the bike?
    - text: What's wrong?
      condition: [{type: slot, name: heedful_detail, value: brief}]
    - text: Tell me in your own words what the bike does, such as squeaking or slipping. What is wrong with it?
      condition: [{type: slot, name: heedful_detail, value: coach}]
  utter_ask_day:
    - text: Which day can you bring it in?
    - text: Which day?
      condition: [{type: slot, name: heedful_detail, value: brief}]
    - text: We take bikes in from Monday to Friday. Which of those days suits you?
      condition: [{type: slot, name: heedful_detail, value: coach}]
  utter_ask_name:
    - text: What name shall I put down?
  utter_booked:
    - text: "Booked for {name} on {day}: {fault}."
  utter_hours:
    - text: We are open from nine to six, Monday to Friday.
  utter_price:
    - text: A service is forty pounds, with the gears adjusted.
    - text: A service is forty pounds, with both derailleurs indexed.
      condition: [{type: slot, name: heedful_vocabulary, value: jargon}]
  utter_offer_pickup:
    - text: Shall we collect the bike from you?
  utter_pickup:
    - text: We will ring you to arrange it.
  utter_no_pickup:
    - text: See you at the shop, then.
  utter_rephrase:
    - text: Sorry, I didn't get that.
  utter_offer_person:
    - text: I'm not getting this right. You can ring the workshop, and a person will answer.
  utter_goodbye:
    - text: Goodbye.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
