version: "3.1"

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: give the hours
    steps: [{intent: ask_hours}, {action: utter_hours}]

  - rule: start a booking
    steps: [{intent: book_repair}, {action: repair_form}, {active_loop: repair_form}]
  - rule: finish a booking
    condition: [{active_loop: repair_form}]
    steps:
      - action: repair_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_booked

  - rule: fall back
    steps: [{intent: nlu_fallback}, {action: utter_rephrase}]
  - rule: offer a person when it is going badly
    condition:
      - slot_was_set: [{heedful_nuf_low: true}]
    steps: [{intent: nlu_fallback}, {action: utter_offer_person}]
