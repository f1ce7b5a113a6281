- test: vents clear - Yep, both clear.
  turns:
    - say: go to the air vents
    - {say: "Yep, both clear.", all_values: {air_vents: yes}}

- test: vents clear - The top one is blocked.
  turns:
    - say: go to the air vents
    - {say: The top one is blocked., may_confirm: true, all_values: {air_vents: no}}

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

- test: vents clear - No, there's a pallet in front of one.
  turns:
    - say: go to the air vents
    - {say: "No, there's a pallet in front of one.", may_confirm: true, all_values: {air_vents: no}}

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

- test: any leaks - No idea.
  turns:
    - say: go to the leaks
    - {say: No idea., all_values: {}, act: coach, says: Look at the valves}

- test: any leaks - Negative.
  turns:
    - say: go to the leaks
    - {say: Negative., all_values: {leaks: no}}

- test: any leaks - No, wait, yes there is.
  turns:
    - say: go to the leaks
    - {say: "No, wait, yes there is.", all_values: {leaks: yes}}

- test: any leaks - Nothing leaking.
  turns:
    - say: go to the leaks
    - {say: Nothing leaking., all_values: {leaks: no}}

- test: any leaks - Just a slow drip at the pump.
  turns:
    - say: go to the leaks
    - {say: Just a slow drip at the pump., may_confirm: true, all_values: {leaks: yes}}

- test: any leaks - Not anymore.
  turns:
    - say: go to the leaks
    - {say: Not anymore., all_values: {leaks: no}}

- test: any leaks - No sir, tight as a drum.
  turns:
    - say: go to the leaks
    - {say: "No sir, tight as a drum.", may_confirm: true, all_values: {leaks: no}}

- test: "yes or no - air vents / Yes, nothing blocking them."
  turns:
    - say: go to the air vents
    - say: "Yes, nothing blocking them."
      may_confirm: true
      all_values: {air_vents: yes}
