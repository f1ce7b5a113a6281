- test: a condition - Change the supply pressure to 3.4.
  turns:
    - say: go to the supply pressure
    - say: 4.3
    - say: yes
    - {say: Change the supply pressure to 3.4., all_values: {pressure: 3.4}}

- test: a condition - Sorry, the bypass is closed.
  turns:
    - say: go to the supply pressure
    - say: 4.3
    - say: yes
    - {say: "Sorry, the bypass is closed.", all_values: {pressure: 4.3, relief: no}}

- test: a condition on a choice - No, hang on, it's cloudy.
  turns:
    - say: go to the rinse water
    - say: clear
    - {say: "No, hang on, it's cloudy.", all_values: {water: cloudy}, step: again}

- test: a condition on a choice - go back / Leave it as it is.
  turns:
    - say: go to the rinse water
    - say: clear
    - say: go back
    - {say: Leave it as it is., all_values: {water: clear}, step: ball}
