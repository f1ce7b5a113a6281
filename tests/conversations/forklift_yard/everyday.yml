- test: a meter - Two nine four oh.
  turns:
    - {say: Two nine four oh., all_values: {hours: 2940}}

- test: a meter - That's 1,507 hours.
  turns:
    - {say: "That's 1,507 hours.", all_values: {hours: 1507}}

- test: a meter - Um, eight hundred and twelve.
  turns:
    - {say: "Um, eight hundred and twelve.", all_values: {hours: 812}}

- test: a meter - Who's on truck 9 today?
  turns:
    - {say: "Who's on truck 9 today?", all_values: {}}

- test: tyres - Yes.
  turns:
    - say: go to the tyres
    - {say: Yes., all_values: {tyres: yes}}

- test: tyres - I don't think so.
  turns:
    - say: go to the tyres
    - {say: I don't think so., all_values: {}}

- test: a belt - It works.
  turns:
    - say: go to the seat belt
    - {say: It works., all_values: {seat_belt_working: yes}}

- test: a belt - No, it won't latch.
  turns:
    - say: go to the seat belt
    - {say: "No, it won't latch.", may_confirm: true, all_values: {seat_belt_working: no}}

- test: a belt - It used to.
  turns:
    - say: go to the seat belt
    - {say: It used to., all_values: {}}

- test: leaks - No leaks.
  turns:
    - say: go to the hydraulic leaks
    - {say: No leaks., all_values: {hydraulic_leaks: no}}

- test: leaks - There's a puddle underneath.
  turns:
    - say: go to the hydraulic leaks
    - {say: There's a puddle underneath., may_confirm: true, all_values: {hydraulic_leaks: yes}}

- test: leaks - No big leaks.
  turns:
    - say: go to the hydraulic leaks
    - {say: No big leaks., all_values: {}}

- test: leaks - Nothing.
  turns:
    - say: go to the hydraulic leaks
    - {say: Nothing., all_values: {hydraulic_leaks: no}}

- test: a share - About 55 percent.
  turns:
    - say: go to the battery charge
    - {say: About 55 percent., all_values: {charge: 55}}

- test: a share - Fifty, sorry, fifteen.
  turns:
    - say: go to the battery charge
    - {say: "Fifty, sorry, fifteen.", all_values: {}, act: confirm, pending: 15}

- test: a share - Charged to 95.
  turns:
    - say: go to the battery charge
    - {say: Charged to 95., may_confirm: true, all_values: {charge: 95}}

- test: a share - It'll be 100 by noon.
  turns:
    - say: go to the battery charge
    - {say: It'll be 100 by noon., all_values: {}}

- test: a twin - Open.
  turns:
    - say: go to dock B
    - {say: Open., all_values: {dock_b.door: open}}

- test: a twin - Dock C is open.
  turns:
    - say: go to dock B
    - {say: Dock C is open., all_values: {}}

- test: a twin - The other one's open.
  turns:
    - say: go to dock B
    - {say: The other one's open., all_values: {}}

- test: a twin - Dock A's closed too.
  turns:
    - say: go to dock B
    - {say: Dock A's closed too., all_values: {dock_a.door: closed}}

- test: ice - Yeah, there's some.
  turns:
    - say: go to the ice
    - {say: "Yeah, there's some.", all_values: {ice: yes}}

- test: ice - It's clear.
  turns:
    - say: go to the ice
    - {say: It's clear., may_confirm: true, all_values: {ice: no}}

- test: a command - Say again?
  turns:
    - say: 3412
    - {say: "Say again?", all_values: {hours: 3412}, step: tyres}

- test: a command - Skip the tyres.
  turns:
    - say: 3412
    - {say: Skip the tyres., all_values: {hours: 3412}, step: horn}

- test: a command - Give me a minute.
  turns:
    - say: 3412
    - {say: Give me a minute., all_values: {hours: 3412}, act: wait}

- test: a command - What's next?
  turns:
    - say: 3412
    - {say: "What's next?", all_values: {hours: 3412}, step: tyres}

- test: a command - Oh, that should be 3413.
  turns:
    - say: 3412
    - {say: "Oh, that should be 3413.", all_values: {hours: 3413}}
