- test: a bare name - They're all intact.
  turns:
    - say: go to the gaskets
    - {say: They're all intact., all_values: {gaskets: yes}}

- test: a bare name - No, two are worn.
  turns:
    - say: go to the gaskets
    - {say: "No, two are worn.", may_confirm: true, all_values: {gaskets: no}}

- test: a bare name - All good.
  turns:
    - say: go to the gaskets
    - {say: All good., all_values: {gaskets: yes}}

- test: a bare name - Yep.
  turns:
    - say: go to the gaskets
    - {say: Yep., all_values: {gaskets: yes}}

- test: a bare name - One's split.
  turns:
    - say: go to the gaskets
    - {say: One's split., all_values: {gaskets: no}}

- test: a bare name - No problems.
  turns:
    - say: go to the gaskets
    - {say: No problems., all_values: {gaskets: yes}}

- test: a bare name - They're perished.
  turns:
    - say: go to the gaskets
    - {say: They're perished., all_values: {gaskets: no}}

- test: a bare name - Not too bad.
  turns:
    - say: go to the gaskets
    - {say: Not too bad., may_confirm: true, all_values: {gaskets: yes}}

- test: blocked - No, it's clear.
  turns:
    - say: go to the spray ball
    - {say: "No, it's clear.", all_values: {ball: no}}

- test: blocked - All good.
  turns:
    - say: go to the spray ball
    - {say: All good., all_values: {ball: no}}

- test: blocked - It's fine.
  turns:
    - say: go to the spray ball
    - {say: It's fine., all_values: {ball: no}}

- test: blocked - Yeah, a couple of holes are clogged.
  turns:
    - say: go to the spray ball
    - {say: "Yeah, a couple of holes are clogged.", may_confirm: true, all_values: {ball: yes}}

- test: blocked - It isn't.
  turns:
    - say: go to the spray ball
    - {say: It isn't., all_values: {ball: no}}

- test: blocked - Partly blocked.
  turns:
    - say: go to the spray ball
    - {say: Partly blocked., all_values: {ball: yes}}

- test: a fault with no question - None.
  turns:
    - say: go to the drips
    - {say: None., all_values: {drips: no}}

- test: a fault with no question - all good
  turns:
    - say: go to the drips
    - {say: all good, all_values: {drips: no}}

- test: a fault with no question - Just the one, at the pump.
  turns:
    - say: go to the drips
    - {say: "Just the one, at the pump.", may_confirm: true, all_values: {drips: yes}}

- test: a fault with no question - Aye.
  turns:
    - say: go to the drips
    - {say: Aye., all_values: {drips: yes}}

- test: a fault with no question - Nah, you're all right.
  turns:
    - say: go to the drips
    - {say: "Nah, you're all right.", all_values: {drips: no}}
