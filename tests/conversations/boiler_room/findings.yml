- test: any leaks - All good.
  turns:
    - say: go to the leaks
    - {say: All good., all_values: {leaks: no}}

- test: any leaks - Nope, dry as a bone.
  turns:
    - say: go to the leaks
    - {say: "Nope, dry as a bone.", may_confirm: true, all_values: {leaks: no}}

- test: any leaks - None that I can see.
  turns:
    - say: go to the leaks
    - {say: None that I can see., all_values: {leaks: no}}

- test: any leaks - It's dripping a bit.
  turns:
    - say: go to the leaks
    - {say: It's dripping a bit., all_values: {leaks: yes}}

- test: any leaks - Yeah, a small one.
  turns:
    - say: go to the leaks
    - {say: "Yeah, a small one.", all_values: {leaks: yes}, step: leak_place}

- test: any leaks - Know.
  turns:
    - say: go to the leaks
    - {say: Know., all_values: {leaks: no}}

- test: any leaks - There's water on the floor. / yes
  turns:
    - say: go to the leaks
    - say: There's water on the floor.
    - {say: yes, all_values: {leaks: yes}}

- test: any leaks - done
  turns:
    - say: go to the leaks
    - {say: done, all_values: {}}

- test: any leaks - I haven't looked yet.
  turns:
    - say: go to the leaks
    - {say: I haven't looked yet., all_values: {}}

- test: any leaks - No idea.
  turns:
    - say: go to the leaks
    - {say: No idea., all_values: {}}

- test: any leaks - Negative.
  turns:
    - say: go to the leaks
    - {say: Negative., all_values: {leaks: no}}

- test: any leaks - No, wait, yes there is.
  turns:
    - say: go to the leaks
    - {say: "No, wait, yes there is.", all_values: {leaks: yes}}

- test: vents clear - All good.
  turns:
    - say: go to the air vents
    - {say: All good., all_values: {air_vents: yes}}

- test: vents clear - They're blocked.
  turns:
    - say: go to the air vents
    - {say: They're blocked., all_values: {air_vents: no}}

- test: vents clear - Nothing blocking them.
  turns:
    - say: go to the air vents
    - {say: Nothing blocking them., may_confirm: true, all_values: {air_vents: yes}}

- test: vents clear - They sure are.
  turns:
    - say: go to the air vents
    - {say: They sure are., all_values: {air_vents: yes}}

- test: vents clear - Not really.
  turns:
    - say: go to the air vents
    - {say: Not really., all_values: {air_vents: no}}

- test: a choice - Not low, normal.
  turns:
    - say: go to the oil level
    - {say: "Not low, normal.", all_values: {oil_level: normal}}

- test: a choice - It's a little on the low side.
  turns:
    - say: go to the oil level
    - {say: It's a little on the low side., all_values: {oil_level: low}}

- test: a choice - It's not low.
  turns:
    - say: go to the oil level
    - {say: It's not low., all_values: {}}

- test: a choice - Low or normal, hard to tell.
  turns:
    - say: go to the oil level
    - {say: "Low or normal, hard to tell.", all_values: {}}

- test: a color - Blew.
  turns:
    - say: go to the flame color
    - {say: Blew., all_values: {flame_color: blue}}

- test: a color - Nice and blue.
  turns:
    - say: go to the flame color
    - {say: Nice and blue., all_values: {flame_color: blue}}

- test: a color - It was yellow earlier but it's blue now.
  turns:
    - say: go to the flame color
    - {say: It was yellow earlier but it's blue now., may_confirm: true, all_values: {flame_color: blue}}

- test: a color - It's green.
  turns:
    - say: go to the flame color
    - {say: It's green., all_values: {}}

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
    - {say: "Say that again?", all_values: {leaks: yes}, step: leak_place}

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

- test: a protest that is misheard as the pending value does not confirm it
  turns:
    - {say: oil level low, confidence: 0.3, act: confirm}
    - {say: "that's wrong, it's low", confidence: 0.3, values: {}, act: confirm}
    - {say: "no, normal", confidence: 0.9, values: {oil_level: normal}}

- test: a restated no is not where the leak is
  turns:
    - say: go to the leaks
    - {say: "yes", values: {leaks: yes}}
    - {say: "no, I said no", all_values: {leaks: no}}
