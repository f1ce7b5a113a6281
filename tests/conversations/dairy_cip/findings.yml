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

- test: blocked - Could be.
  turns:
    - say: go to the spray ball
    - {say: Could be., all_values: {}}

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

- test: several choices - Milk stone and fat.
  turns:
    - say: go to the residue
    - {say: Milk stone and fat., all_values: {residue: [milk stone, fat]}}

- test: several choices - a bit of milkstone
  turns:
    - say: go to the residue
    - {say: a bit of milkstone, all_values: {residue: [milk stone]}}

- test: several choices - Fat, but no protein film.
  turns:
    - say: go to the residue
    - {say: "Fat, but no protein film.", all_values: {residue: [fat]}}

- test: several choices - Nothing.
  turns:
    - say: go to the residue
    - {say: Nothing., all_values: {residue: [none]}}

- test: several choices - protein and fat
  turns:
    - say: go to the residue
    - {say: protein and fat, all_values: {residue: [protein film, fat]}}

- test: a choice - Per acetic acid.
  turns:
    - say: go to the sanitizer
    - {say: Per acetic acid., all_values: {sanitizer: peracetic acid}}

- test: a choice - peracetic
  turns:
    - say: go to the sanitizer
    - {say: peracetic, all_values: {sanitizer: peracetic acid}}

- test: a choice - Hot water today, we're out of chlorine.
  turns:
    - say: go to the sanitizer
    - {say: "Hot water today, we're out of chlorine.", may_confirm: true, all_values: {sanitizer: hot water}}

- test: a choice - The usual.
  turns:
    - say: go to the sanitizer
    - {say: The usual., all_values: {}}

- test: a text - Flow rate dropped to 120 for two minutes, had to stop and restart.
  turns:
    - say: go to the comments
    - say: "Flow rate dropped to 120 for two minutes, had to stop and restart."
      all_values: {comments: "Flow rate dropped to 120 for two minutes, had to stop and restart."}

- test: a text - No drips but the gaskets want changing next week
  turns:
    - say: go to the comments
    - say: No drips but the gaskets want changing next week
      all_values: {comments: No drips but the gaskets want changing next week}

- test: a text - Need help lifting the lid on tank 3.
  turns:
    - say: go to the comments
    - say: Need help lifting the lid on tank 3.
      all_values: {comments: Need help lifting the lid on tank 3.}

- test: a text - Skip.
  turns:
    - say: go to the comments
    - {say: Skip., all_values: {}}

- test: a text - all fine / go to the comments / keep it
  turns:
    - say: go to the comments
    - say: all fine
    - say: go to the comments
    - {say: keep it, all_values: {comments: all fine}}
