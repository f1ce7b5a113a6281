- test: a text - Under valve 2, about 3 feet from the steam pressure gauge.
  turns:
    - say: go to the leaks
    - say: yes
    - say: "Under valve 2, about 3 feet from the steam pressure gauge."
      all_values: {leaks: yes, leak_place: "Under valve 2, about 3 feet from the steam pressure gauge."}

- test: a text - go back behind the feed tank and it's on the left
  turns:
    - say: go to the leaks
    - say: yes
    - say: go back behind the feed tank and it's on the left
      all_values: {leaks: yes, leak_place: go back behind the feed tank and it's on the left}

- test: a text - Say that again?
  turns:
    - say: go to the leaks
    - say: yes
    - say: "Say that again?"
      all_values: {leaks: yes}
      step: leak_place
      says: Keep clear of the leak

- test: a text - Actually, no leaks.
  turns:
    - say: go to the leaks
    - say: yes
    - {say: "Actually, no leaks.", all_values: {leaks: no}}

- test: a text - by the drain / change leaks to no
  turns:
    - say: go to the leaks
    - say: yes
    - say: by the drain
    - {say: change leaks to no, all_values: {leaks: no}}

- test: a text - No. 2 feed pump, at the gland
  turns:
    - say: go to the leaks
    - say: yes
    - say: "No. 2 feed pump, at the gland"
      all_values: {leaks: yes, leak_place: "No. 2 feed pump, at the gland"}

- test: a text - Low on the water column
  turns:
    - say: go to the leaks
    - say: yes
    - {say: Low on the water column, all_values: {leaks: yes, leak_place: Low on the water column}}

- test: a text - by the drain / go back / Leave it as it is.
  turns:
    - say: go to the leaks
    - say: yes
    - say: by the drain
    - say: go back
    - say: Leave it as it is.
      all_values: {leaks: yes, leak_place: by the drain}
      step: water_level
      says: Keeping

- test: a text - by the drain / go back / Never mind.
  turns:
    - say: go to the leaks
    - say: yes
    - say: by the drain
    - say: go back
    - say: Never mind.
      all_values: {leaks: yes, leak_place: by the drain}
      step: water_level
      says: Keeping
