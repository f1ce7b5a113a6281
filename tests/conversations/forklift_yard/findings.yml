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
    - {say: The front left is flat., all_values: {tyres: no}}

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

- test: tyres - Haven't checked them.
  turns:
    - say: go to the tyres
    - {say: Haven't checked them., all_values: {}}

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
    - {say: There's oil under the mast., all_values: {}, act: confirm, pending: yes}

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

- test: a gate - It should be.
  turns:
    - say: go to the gate
    - {say: It should be., all_values: {}}

- test: ice - No ice.
  turns:
    - say: go to the ice
    - {say: No ice., all_values: {ice: no}}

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

- test: ice - There was yesterday.
  turns:
    - say: go to the ice
    - {say: There was yesterday., all_values: {}}

- test: a level - It's okay.
  turns:
    - say: go to the coolant level
    - {say: It's okay., all_values: {coolant: ok}}

- test: a level - Bit low.
  turns:
    - say: go to the coolant level
    - {say: Bit low., all_values: {coolant: low}}

- test: a level - Over full.
  turns:
    - say: go to the coolant level
    - {say: Over full., all_values: {coolant: overfull}}

- test: a level - Low, but not empty.
  turns:
    - say: go to the coolant level
    - {say: "Low, but not empty.", all_values: {coolant: low}}

- test: several choices - Hard hat, vest and gloves.
  turns:
    - say: go to the PPE
    - {say: "Hard hat, vest and gloves.", all_values: {ppe: [hard hat, vest, gloves]}}

- test: several choices - All of it.
  turns:
    - say: go to the PPE
    - {say: All of it., all_values: {ppe: [hard hat, vest, gloves, safety boots]}}

- test: several choices - Everything except gloves.
  turns:
    - say: go to the PPE
    - {say: Everything except gloves., all_values: {ppe: [hard hat, vest, safety boots]}}

- test: several choices - Vest and boots, no hard hat.
  turns:
    - say: go to the PPE
    - {say: "Vest and boots, no hard hat.", all_values: {ppe: [vest, safety boots]}}

- test: several choices - Just the vest.
  turns:
    - say: go to the PPE
    - {say: Just the vest., all_values: {ppe: [vest]}}

- test: several choices - I've got my hardhat and my gloves on.
  turns:
    - say: go to the PPE
    - {say: I've got my hardhat and my gloves on., all_values: {ppe: [hard hat, gloves]}}

- test: a text - Horn is weak and the battery only holds 40 percent.
  turns:
    - say: go to the remarks
    - say: Horn is weak and the battery only holds 40 percent.
      all_values: {remarks: Horn is weak and the battery only holds 40 percent.}

- test: a text - Repeat fault on the mast, same as last week
  turns:
    - say: go to the remarks
    - say: "Repeat fault on the mast, same as last week"
      all_values: {remarks: "Repeat fault on the mast, same as last week"}

- test: a text - Nothing to add.
  turns:
    - say: go to the remarks
    - {say: Nothing to add., all_values: {remarks: Nothing to add.}}
