- test: tyres - They're good, plenty of tread.
  turns:
    - say: go to the tyres
    - {say: "They're good, plenty of tread.", may_confirm: true, all_values: {tyres: yes}}

- test: tyres - One of them's cracked.
  turns:
    - say: go to the tyres
    - {say: One of them's cracked., all_values: {tyres: no}}

- test: ice - Nope, it's been gritted.
  turns:
    - say: go to the ice
    - {say: "Nope, it's been gritted.", may_confirm: true, all_values: {ice: no}}

- test: a level - It's fine, I topped it up.
  turns:
    - say: go to the coolant level
    - {say: "It's fine, I topped it up.", may_confirm: true, all_values: {coolant: ok}}

- test: a length - 37 at the heel.
  turns:
    - say: go to the fork thickness
    - {say: 37 at the heel., may_confirm: true, all_values: {fork: 37}}

- test: a gate - All secure.
  turns:
    - say: go to the gate
    - {say: All secure., all_values: {gate: yes}}
