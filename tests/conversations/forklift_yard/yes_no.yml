- test: tyres - Yes.
  turns:
    - say: go to the tyres
    - {say: Yes., all_values: {tyres: yes}}

- test: tyres - I don't think so.
  turns:
    - say: go to the tyres
    - {say: I don't think so., all_values: {}, act: confirm, pending: no}

- test: tyres - Yeah, they're fine.
  turns:
    - say: go to the tyres
    - {say: "Yeah, they're fine.", all_values: {tyres: yes}}

- test: tyres - Tires look good.
  turns:
    - say: go to the tyres
    - {say: Tires look good., all_values: {tyres: yes}}

- test: tyres - The front left is flat.
  turns:
    - say: go to the tyres
    - {say: The front left is flat., may_confirm: true, all_values: {tyres: no}}

- test: tyres - Good to go.
  turns:
    - say: go to the tyres
    - {say: Good to go., all_values: {tyres: yes}}

- test: tyres - No, one's bald.
  turns:
    - say: go to the tyres
    - {say: "No, one's bald.", all_values: {tyres: no}}

- test: tyres - No damage.
  turns:
    - say: go to the tyres
    - {say: No damage., all_values: {tyres: yes}}

- test: tyres - Tyres, horn and brakes all OK.
  turns:
    - say: go to the tyres
    - {say: "Tyres, horn and brakes all OK.", all_values: {tyres: yes, horn: yes, brakes: yes}}

- test: tyres - Tyres good, horn works, no leaks.
  turns:
    - say: go to the tyres
    - say: "Tyres good, horn works, no leaks."
      all_values: {tyres: yes, horn: yes, hydraulic_leaks: no}

- test: tyres - Rear one's split.
  turns:
    - say: go to the tyres
    - {say: Rear one's split., may_confirm: true, all_values: {tyres: no}}

- test: tyres - They're not OK.
  turns:
    - say: go to the tyres
    - {say: They're not OK., all_values: {tyres: no}}

- test: tyres - Nothing wrong with them.
  turns:
    - say: go to the tyres
    - {say: Nothing wrong with them., all_values: {tyres: yes}}

- test: tyres - Couldn't be better. / yes
  turns:
    - say: go to the tyres
    - say: Couldn't be better.
    - {say: yes, all_values: {tyres: yes}}

- test: tyres - They need replacing.
  turns:
    - say: go to the tyres
    - {say: They need replacing., all_values: {tyres: no}}

- test: tyres - All four are good.
  turns:
    - say: go to the tyres
    - {say: All four are good., may_confirm: true, all_values: {tyres: yes}}

- test: tyres - They're good, plenty of tread.
  turns:
    - say: go to the tyres
    - {say: "They're good, plenty of tread.", may_confirm: true, all_values: {tyres: yes}}

- test: tyres - One of them's cracked.
  turns:
    - say: go to the tyres
    - {say: One of them's cracked., all_values: {tyres: no}}

- test: a belt - It works.
  turns:
    - say: go to the seat belt
    - {say: It works., all_values: {seat_belt_working: yes}}

- test: a belt - No, it won't latch.
  turns:
    - say: go to the seat belt
    - {say: "No, it won't latch.", may_confirm: true, all_values: {seat_belt_working: no}}

- test: a belt - Yes it is.
  turns:
    - say: go to the seat belt
    - {say: Yes it is., all_values: {seat_belt_working: yes}}

- test: a belt - Nope, it's jammed.
  turns:
    - say: go to the seat belt
    - {say: "Nope, it's jammed.", all_values: {seat_belt_working: no}}

- test: a belt - Works fine.
  turns:
    - say: go to the seat belt
    - {say: Works fine., all_values: {seat_belt_working: yes}}

- test: leaks - No leaks.
  turns:
    - say: go to the hydraulic leaks
    - {say: No leaks., all_values: {hydraulic_leaks: no}}

- test: leaks - There's a puddle underneath.
  turns:
    - say: go to the hydraulic leaks
    - {say: There's a puddle underneath., may_confirm: true, all_values: {hydraulic_leaks: yes}}

- test: leaks - Nothing.
  turns:
    - say: go to the hydraulic leaks
    - {say: Nothing., all_values: {hydraulic_leaks: no}}

- test: leaks - No, all dry.
  turns:
    - say: go to the hydraulic leaks
    - {say: "No, all dry.", all_values: {hydraulic_leaks: no}}

- test: leaks - Can't see any.
  turns:
    - say: go to the hydraulic leaks
    - {say: Can't see any., all_values: {hydraulic_leaks: no}}

- test: leaks - Yeah, the tilt cylinder's weeping.
  turns:
    - say: go to the hydraulic leaks
    - {say: "Yeah, the tilt cylinder's weeping.", may_confirm: true, all_values: {hydraulic_leaks: yes}}

- test: leaks - There's oil under the mast.
  turns:
    - say: go to the hydraulic leaks
    - {say: There's oil under the mast., may_confirm: true, all_values: {hydraulic_leaks: yes}}

- test: leaks - Looks good.
  turns:
    - say: go to the hydraulic leaks
    - {say: Looks good., all_values: {hydraulic_leaks: no}}

- test: leaks - yes / Left hose, 6 inches below the top fitting
  turns:
    - say: go to the hydraulic leaks
    - say: yes
    - say: "Left hose, 6 inches below the top fitting"
      all_values: {hydraulic_leaks: yes, where: "Left hose, 6 inches below the top fitting"}

- test: leaks - yes / Sorry, I meant no leaks.
  turns:
    - say: go to the hydraulic leaks
    - say: yes
    - {say: "Sorry, I meant no leaks.", all_values: {hydraulic_leaks: no}}

- test: leaks - It's not leaking.
  turns:
    - say: go to the hydraulic leaks
    - {say: It's not leaking., all_values: {hydraulic_leaks: no}}

- test: leaks - Yeah, no, it's dry.
  turns:
    - say: go to the hydraulic leaks
    - {say: "Yeah, no, it's dry.", all_values: {hydraulic_leaks: no}}

- test: ice - Yeah, there's some.
  turns:
    - say: go to the ice
    - {say: "Yeah, there's some.", all_values: {ice: yes}}

- test: ice - It's clear.
  turns:
    - say: go to the ice
    - {say: It's clear., may_confirm: true, all_values: {ice: no}}

- test: ice - A little bit.
  turns:
    - say: go to the ice
    - {say: A little bit., all_values: {ice: yes}}

- test: ice - None today.
  turns:
    - say: go to the ice
    - {say: None today., all_values: {ice: no}}

- test: ice - Yes, at the bottom.
  turns:
    - say: go to the ice
    - {say: "Yes, at the bottom.", may_confirm: true, all_values: {ice: yes}}

- test: ice - Nope, it's been gritted.
  turns:
    - say: go to the ice
    - {say: "Nope, it's been gritted.", may_confirm: true, all_values: {ice: no}}

- test: a horn - Works.
  turns:
    - say: go to the horn
    - {say: Works., all_values: {horn: yes}}

- test: a horn - It doesn't work.
  turns:
    - say: go to the horn
    - {say: It doesn't work., all_values: {horn: no}}

- test: a horn - Yep, loud and clear.
  turns:
    - say: go to the horn
    - {say: "Yep, loud and clear.", all_values: {horn: yes}}

- test: a horn - Dead.
  turns:
    - say: go to the horn
    - {say: Dead., all_values: {horn: no}}

- test: a horn - It hardly works.
  turns:
    - say: go to the horn
    - {say: It hardly works., may_confirm: true, all_values: {horn: no}}

- test: a horn - It stopped working.
  turns:
    - say: go to the horn
    - {say: It stopped working., all_values: {horn: no}}

- test: a horn - OK, let me try it.
  turns:
    - say: go to the horn
    - {say: "OK, let me try it.", all_values: {}, act: wait}

- test: a horn - Yes, and the brakes too.
  turns:
    - say: go to the horn
    - {say: "Yes, and the brakes too.", all_values: {horn: yes, brakes: yes}}

- test: brakes - Brakes are spongy.
  turns:
    - say: go to the brakes
    - {say: Brakes are spongy., all_values: {}, act: confirm, pending: no}

- test: brakes - They're working fine.
  turns:
    - say: go to the brakes
    - {say: They're working fine., all_values: {brakes: yes}}

- test: brakes - No issues.
  turns:
    - say: go to the brakes
    - {say: No issues., all_values: {brakes: yes}}

- test: brakes - Not great.
  turns:
    - say: go to the brakes
    - {say: Not great., all_values: {brakes: no}}

- test: an instruction - No wear.
  turns:
    - say: go to the chains
    - {say: No wear., all_values: {check_chains_for_wear: yes}}

- test: an instruction - They look all right.
  turns:
    - say: go to the chains
    - {say: They look all right., all_values: {check_chains_for_wear: yes}}

- test: an instruction - They're pretty worn.
  turns:
    - say: go to the chains
    - {say: They're pretty worn., all_values: {check_chains_for_wear: no}}

- test: a gate - Locked.
  turns:
    - say: go to the gate
    - {say: Locked., all_values: {gate: yes}}

- test: a gate - It's wide open.
  turns:
    - say: go to the gate
    - {say: It's wide open., all_values: {gate: no}}

- test: a gate - Someone left it unlocked.
  turns:
    - say: go to the gate
    - {say: Someone left it unlocked., may_confirm: true, all_values: {gate: no}}

- test: a gate - Yes, I locked it myself.
  turns:
    - say: go to the gate
    - {say: "Yes, I locked it myself.", may_confirm: true, all_values: {gate: yes}}

- test: a gate - It isn't locked.
  turns:
    - say: go to the gate
    - {say: It isn't locked., all_values: {gate: no}}

- test: a gate - All secure.
  turns:
    - say: go to the gate
    - {say: All secure., all_values: {gate: yes}}
