- test: a number - Boiler 2.
  turns:
    - {say: Boiler 2., all_values: {}}

- test: a number - It's 5 over.
  turns:
    - {say: It's 5 over., all_values: {}}

- test: a number - Ten less than yesterday.
  turns:
    - {say: Ten less than yesterday., all_values: {}}

- test: a number - One ten, yeah.
  turns:
    - {say: "One ten, yeah.", all_values: {steam_pressure: 110}}

- test: a number - A hundred and twelve psi on the dot.
  turns:
    - {say: A hundred and twelve psi on the dot., all_values: {steam_pressure: 112}}

- test: a number - It dropped 10.
  turns:
    - {say: It dropped 10., all_values: {}}

- test: a number - I need 100 before I can start.
  turns:
    - {say: I need 100 before I can start., all_values: {}}

- test: a number - Reading one-oh-nine.
  turns:
    - {say: "Reading one-oh-nine.", all_values: {steam_pressure: 109}}

- test: a number - It was 90 when I came in.
  turns:
    - {say: It was 90 when I came in., all_values: {}}

- test: a number - 105, no, that's the wrong gauge.
  turns:
    - {say: "105, no, that's the wrong gauge.", all_values: {}}

- test: a correction - No, 400.
  turns:
    - say: 105
    - {say: "No, 400.", all_values: {steam_pressure: 105}, act: ask}

- test: a correction - Sorry, I was looking at the wrong gauge, it's 98.
  turns:
    - say: 105
    - {say: "Sorry, I was looking at the wrong gauge, it's 98.", may_confirm: true, all_values: {steam_pressure: 98}}

- test: a correction - Yes, 410.
  turns:
    - say: 105
    - {say: "Yes, 410.", all_values: {steam_pressure: 105, stack_temperature: 410}}

- test: a correction - Keep going.
  turns:
    - say: 105
    - {say: Keep going., all_values: {steam_pressure: 105}, step: stack_temperature}

- test: a choice - Right in the middle.
  turns:
    - say: go to the water level
    - {say: Right in the middle., all_values: {water_level: normal}}

- test: a choice - It's not high.
  turns:
    - say: go to the water level
    - {say: It's not high., all_values: {}}

- test: a choice - High, no, normal.
  turns:
    - say: go to the water level
    - {say: "High, no, normal.", all_values: {water_level: normal}}

- test: a choice - It's usually normal.
  turns:
    - say: go to the water level
    - {say: It's usually normal., all_values: {}}

- test: a choice - Lower than normal.
  turns:
    - say: go to the water level
    - {say: Lower than normal., all_values: {}}

- test: a choice - Normal-ish.
  turns:
    - say: go to the water level
    - {say: "Normal-ish.", all_values: {water_level: normal}}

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
    - {say: Leave it as it is., all_values: {leaks: yes, leak_place: by the drain}}

- test: a text - by the drain / go back / Never mind.
  turns:
    - say: go to the leaks
    - say: yes
    - say: by the drain
    - say: go back
    - {say: Never mind., all_values: {leaks: yes, leak_place: by the drain}}
