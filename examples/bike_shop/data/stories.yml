version: "3.1"

stories:
  - story: a price, with collection
    steps:
      - intent: ask_price
      - action: utter_price
      - action: utter_offer_pickup
      - intent: affirm
      - action: utter_pickup
  - story: a price, without collection
    steps:
      - intent: ask_price
      - action: utter_price
      - action: utter_offer_pickup
      - intent: deny
      - action: utter_no_pickup
