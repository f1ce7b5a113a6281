- test: text that Rasa would take for an intent or a template stays text
  turns:
    - {say: "105, stack temp 410"}
    - {say: yes, step: place}
    - say: /restart {outcome} 0[ by the drain
      values: {place: "/restart {outcome} 0[ by the drain"}
      says: "{outcome} 0["
