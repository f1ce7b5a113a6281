- test: a text - Dishwasher's playing up again, engineer's coming at 2.
  turns:
    - say: go to the handover notes
    - say: "Dishwasher's playing up again, engineer's coming at 2."
      all_values: {handover: "Dishwasher's playing up again, engineer's coming at 2."}

- test: a text - Don't skip the fridge check tonight.
  turns:
    - say: go to the handover notes
    - say: Don't skip the fridge check tonight.
      all_values: {handover: Don't skip the fridge check tonight.}

- test: a text - Wait for the fish delivery before locking up
  turns:
    - say: go to the handover notes
    - say: Wait for the fish delivery before locking up
      all_values: {handover: Wait for the fish delivery before locking up}
