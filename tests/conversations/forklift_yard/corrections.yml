- test: a correction - Wait, the hour meter is 3421.
  turns:
    - say: 3412
    - say: yes
    - {say: "Wait, the hour meter is 3421.", all_values: {hours: 3421, tyres: yes}}

- test: a correction - Actually no, the tyres are worn.
  turns:
    - say: 3412
    - say: yes
    - {say: "Actually no, the tyres are worn.", all_values: {hours: 3412, tyres: no}}

- test: a correction - I got the hours wrong, it's 3512.
  turns:
    - say: 3412
    - say: yes
    - {say: "I got the hours wrong, it's 3512.", all_values: {hours: 3512, tyres: yes}}

- test: a correction - Take that back.
  turns:
    - say: 3412
    - say: yes
    - {say: Take that back., all_values: {hours: 3412}}

- test: a correction - go back / No change.
  turns:
    - say: 3412
    - say: yes
    - say: go back
    - {say: No change., all_values: {hours: 3412, tyres: yes}, step: horn}

- test: a correction - go back / Yeah, leave it.
  turns:
    - say: 3412
    - say: yes
    - say: go back
    - {say: "Yeah, leave it.", all_values: {hours: 3412, tyres: yes}, step: horn}
