version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hi there
      - good morning
      - hello there
      - good afternoon
  - intent: book_repair
    examples: |
      - I want to book a repair
      - book a repair
      - can you fix my bike
      - my bike needs a repair
      - I need my bike fixed
      - book my bike in
      - can I book a repair for [Monday](day)
      - fix my bike on [Friday](day)
  - intent: inform
    examples: |
      - [Monday](day)
      - [Tuesday](day)
      - [Wednesday](day)
      - [Thursday](day)
      - [Friday](day)
      - on [Tuesday](day)
      - [Wednesday](day) please
      - how about [Thursday](day)
      - [Friday](day) suits me
      - make it [Monday](day)
  - intent: ask_hours
    examples: |
      - when are you open
      - what are your opening hours
      - are you open today
      - what time do you close
      - opening hours
      - when do you close
  - intent: ask_price
    examples: |
      - how much is a service
      - what does a service cost
      - what are your prices
      - how much do you charge
      - price of a service
      - how much does it cost
  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - sure
      - yes do
      - yep
  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - no need
      - no thank you
      - nah
  - intent: goodbye
    examples: |
      - goodbye
      - bye
      - bye for now
      - see you
      - bye bye
      - see you later
