- test: a decimal - One point two five.
  turns:
    - say: go to the caustic strength
    - {say: One point two five., all_values: {strength: 1.25}}

- test: a decimal - 1.5, same as always.
  turns:
    - say: go to the caustic strength
    - {say: "1.5, same as always.", all_values: {strength: 1.5}}

- test: a decimal - We aim for 1.5.
  turns:
    - say: go to the caustic strength
    - {say: We aim for 1.5., all_values: {}}

- test: a bare name - They're all intact.
  turns:
    - say: go to the gaskets
    - {say: They're all intact., all_values: {gaskets: yes}}

- test: a bare name - No, two are worn.
  turns:
    - say: go to the gaskets
    - {say: "No, two are worn.", may_confirm: true, all_values: {gaskets: no}}

- test: a choice - Chlorine, please.
  turns:
    - say: go to the sanitizer
    - {say: "Chlorine, please.", all_values: {sanitizer: chlorine}}

- test: a choice - Not chlorine, peracetic.
  turns:
    - say: go to the sanitizer
    - {say: "Not chlorine, peracetic.", all_values: {sanitizer: peracetic acid}}
