- test: "several readings - Humidity 50, air six, guards are on."
  turns:
    - say: "Humidity 50, air six, guards are on."
      all_values: {humidity: 50, air: 6, guards: yes}

- test: "several readings - Ink's full and the blanket's good."
  turns:
    - say: "Ink's full and the blanket's good."
      all_values: {ink: full, blanket: good}

- test: "several readings - 47, no spills, chiller's at ten."
  turns:
    - say: "47, no spills, chiller's at ten."
      all_values: {humidity: 47, spills: no, chiller: 10}
