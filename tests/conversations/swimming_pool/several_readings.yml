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
