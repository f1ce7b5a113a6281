- test: "a number - Two point five."
  turns:
    - say: "Two point five."
      all_values: {chlorine: 2.5}

- test: "a number - Um, it's one and a half."
  turns:
    - say: "Um, it's one and a half."
      all_values: {chlorine: 1.5}

- test: "a number - I'm getting 2.2 on the photometer."
  turns:
    - say: "I'm getting 2.2 on the photometer."
      may_confirm: true
      all_values: {chlorine: 2.2}

- test: "a number - 2 parts per million at the deep end"
  turns:
    - say: "2 parts per million at the deep end"
      may_confirm: true
      all_values: {chlorine: 2}

- test: "a number - pH / seven point four, spot on"
  turns:
    - say: go to the pH
    - say: "seven point four, spot on"
      all_values: {ph: 7.4}

- test: "a number - pH / It's come out at 7.3."
  turns:
    - say: go to the pH
    - say: "It's come out at 7.3."
      may_confirm: true
      all_values: {ph: 7.3}

- test: "a number - water temperature / Twenty-eight degrees, lovely and warm."
  turns:
    - say: go to the water temperature
    - say: "Twenty-eight degrees, lovely and warm."
      may_confirm: true
      all_values: {temp: 28}

- test: "a number - water temperature / twenty nine and a half"
  turns:
    - say: go to the water temperature
    - say: "twenty nine and a half"
      all_values: {temp: 29.5}

- test: "a unit - water temperature / 86 Fahrenheit"
  turns:
    - say: go to the water temperature
    - say: "86 Fahrenheit"
      all_values: {temp: 30}

- test: "a unit - filter pressure / twelve litres"
  turns:
    - say: go to the filter pressure
    - say: "twelve litres"
      all_values: {}

- test: "a number - filter pressure / The needle's sitting on 14."
  turns:
    - say: go to the filter pressure
    - say: "The needle's sitting on 14."
      all_values: {filter: 14}

- test: "a number - filter pressure / PG-3 reads fifteen"
  turns:
    - say: go to the filter pressure
    - say: "PG-3 reads fifteen"
      all_values: {filter: 15}

- test: "a number - top-up meter / four oh seven one two"
  turns:
    - say: go to the top-up meter
    - say: "four oh seven one two"
      all_values: {meter: 40712}

- test: "a number - top-up meter / Twelve thousand, three hundred and six."
  turns:
    - say: go to the top-up meter
    - say: "Twelve thousand, three hundred and six."
      all_values: {meter: 12306}

- test: "no reading - Two or three, hard to tell."
  turns:
    - say: "Two or three, hard to tell."
      all_values: {}

- test: "no reading - water temperature / It was 28 on Monday."
  turns:
    - say: go to the water temperature
    - say: "It was 28 on Monday."
      all_values: {}

- test: "no reading - filter pressure / Is 15 all right?"
  turns:
    - say: go to the filter pressure
    - say: "Is 15 all right?"
      all_values: {}

- test: "no reading - water temperature / The kids' pool is 31."
  turns:
    - say: go to the water temperature
    - say: "The kids' pool is 31."
      all_values: {}

- test: "several readings - Chlorine two, pH seven point two."
  turns:
    - say: "Chlorine two, pH seven point two."
      all_values: {chlorine: 2, ph: 7.2}

- test: "several readings - 1.8, and the pH is 7.5, water temp 28"
  turns:
    - say: "1.8, and the pH is 7.5, water temp 28"
      all_values: {chlorine: 1.8, ph: 7.5, temp: 28}

- test: "several readings - pH 7.4, no debris, no broken tiles"
  turns:
    - say: "pH 7.4, no debris, no broken tiles"
      all_values: {ph: 7.4, debris: no, tiles: no}

- test: "several readings - The alarm works and the drain covers are secure."
  turns:
    - say: "The alarm works and the drain covers are secure."
      all_values: {alarm: yes, drains: yes}

- test: "a correction - Three, sorry, two point three."
  turns:
    - say: "Three, sorry, two point three."
      all_values: {chlorine: 2.3}

- test: "a correction - 2.5 / No, I meant 1.5."
  turns:
    - say: "2.5"
    - say: "No, I meant 1.5."
      all_values: {chlorine: 1.5}

- test: "a correction - 2 / 7.4 / Change the chlorine to three."
  turns:
    - say: "2"
    - say: "7.4"
    - say: "Change the chlorine to three."
      all_values: {chlorine: 3, ph: 7.4}

- test: "a correction - water temperature / 27 / Not 27, 29."
  turns:
    - say: go to the water temperature
    - say: "27"
    - say: "Not 27, 29."
      all_values: {temp: 29}

- test: "a choice - clarity / Crystal clear."
  turns:
    - say: go to the clarity
    - say: "Crystal clear."
      may_confirm: true
      all_values: {clarity: clear}

- test: "a choice - clarity / It's a bit hazy this morning."
  turns:
    - say: go to the clarity
    - say: "It's a bit hazy this morning."
      all_values: {clarity: hazy}

- test: "a choice - clarity / Clear, I can see the bottom."
  turns:
    - say: go to the clarity
    - say: "Clear, I can see the bottom."
      may_confirm: true
      all_values: {clarity: clear}

- test: "a choice - clarity / Not cloudy, just hazy."
  turns:
    - say: go to the clarity
    - say: "Not cloudy, just hazy."
      all_values: {clarity: hazy}

- test: "yes or no - debris / No, nothing in there."
  turns:
    - say: go to the debris
    - say: "No, nothing in there."
      may_confirm: true
      all_values: {debris: no}

- test: "yes or no - debris / Yeah, a few leaves in the shallow end."
  turns:
    - say: go to the debris
    - say: "Yeah, a few leaves in the shallow end."
      may_confirm: true
      all_values: {debris: yes}

- test: "yes or no - debris / Nope, we vacuumed it."
  turns:
    - say: go to the debris
    - say: "Nope, we vacuumed it."
      may_confirm: true
      all_values: {debris: no}

- test: "yes or no - drain covers / Yes, they're all screwed down."
  turns:
    - say: go to the drain covers
    - say: "Yes, they're all screwed down."
      all_values: {drains: yes}

- test: "yes or no - drain covers / No, one's come loose."
  turns:
    - say: go to the drain covers
    - say: "No, one's come loose."
      may_confirm: true
      all_values: {drains: no}

- test: "yes or no - drain covers / All good."
  turns:
    - say: go to the drain covers
    - say: "All good."
      all_values: {drains: yes}

- test: "yes or no - alarm / Yep, loud and clear."
  turns:
    - say: go to the alarm
    - say: "Yep, loud and clear."
      all_values: {alarm: yes}

- test: "yes or no - alarm / It's not working."
  turns:
    - say: go to the alarm
    - say: "It's not working."
      all_values: {alarm: no}

- test: "yes or no - broken tiles / None that I can see."
  turns:
    - say: go to the broken tiles
    - say: "None that I can see."
      all_values: {tiles: no}

- test: "text - broken tiles / yes / By the steps, 2 of them, go back about a metre"
  turns:
    - say: go to the broken tiles
    - say: "yes"
    - say: "By the steps, 2 of them, go back about a metre"
      all_values: {tiles: yes, tile_place: "By the steps, 2 of them, go back about a metre"}

- test: "a command - 2 / Sorry, what was that?"
  turns:
    - say: "2"
    - say: "Sorry, what was that?"
      all_values: {chlorine: 2}
      step: ph

- test: "a command - 2 / Let's leave that one till later."
  turns:
    - say: "2"
    - say: "Let's leave that one till later."
      all_values: {chlorine: 2}
      step: temp

- test: "a command - 2 / Hang on a sec, I'm rinsing the tube."
  turns:
    - say: "2"
    - say: "Hang on a sec, I'm rinsing the tube."
      all_values: {chlorine: 2}
      act: wait

- test: "a command - 2 / What should it be?"
  turns:
    - say: "2"
    - say: "What should it be?"
      all_values: {chlorine: 2}
      says: 7.8

- test: "other talk - Sarah, can you open lane 3?"
  turns:
    - say: "Sarah, can you open lane 3?"
      all_values: {}
