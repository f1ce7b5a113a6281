- test: a meter - Forklift number 4.
  turns:
    - {say: Forklift number 4., all_values: {}}

- test: a meter - Bay 12.
  turns:
    - {say: Bay 12., all_values: {}}

- test: a meter - It's got 4,118 hours on it.
  turns:
    - {say: "It's got 4,118 hours on it.", all_values: {hours: 4118}}

- test: a meter - Next service is at 4500.
  turns:
    - {say: Next service is at 4500., all_values: {}}

- test: a meter - Six thousand and twelve.
  turns:
    - {say: Six thousand and twelve., all_values: {hours: 6012}}

- test: a meter - Hang on, it's dusty. 2,204.
  turns:
    - {say: "Hang on, it's dusty. 2,204.", may_confirm: true, all_values: {hours: 2204}}

- test: a meter - It's gone up by 8.
  turns:
    - {say: It's gone up by 8., all_values: {}}

- test: a share - Only 45.
  turns:
    - say: go to the battery charge
    - {say: Only 45., all_values: {charge: 45}}

- test: a share - It was 90, it's 70 now.
  turns:
    - say: go to the battery charge
    - {say: "It was 90, it's 70 now.", may_confirm: true, all_values: {charge: 70}}

- test: a share - Two bars.
  turns:
    - say: go to the battery charge
    - {say: Two bars., all_values: {}}

- test: a share - Ninety-odd.
  turns:
    - say: go to the battery charge
    - {say: "Ninety-odd.", all_values: {}}

- test: a share - It needs 20 more.
  turns:
    - say: go to the battery charge
    - {say: It needs 20 more., all_values: {}}

- test: a share - Fully charged.
  turns:
    - say: go to the battery charge
    - {say: Fully charged., all_values: {}}

- test: a length - Left is 38, right is 39.
  turns:
    - say: go to the fork thickness
    - {say: "Left is 38, right is 39.", all_values: {}}

- test: a length - Three centimetres and a half.
  turns:
    - say: go to the fork thickness
    - {say: Three centimetres and a half., all_values: {}, act: confirm, pending: 35}

- test: a length - It's lost 2 mil.
  turns:
    - say: go to the fork thickness
    - {say: It's lost 2 mil., all_values: {}}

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

- test: tyres - They were fine yesterday.
  turns:
    - say: go to the tyres
    - {say: They were fine yesterday., all_values: {}}

- test: tyres - Are they meant to be this smooth?
  turns:
    - say: go to the tyres
    - {say: "Are they meant to be this smooth?", all_values: {}}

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

- test: a horn - It hardly works.
  turns:
    - say: go to the horn
    - {say: It hardly works., all_values: {}}

- test: a horn - It stopped working.
  turns:
    - say: go to the horn
    - {say: It stopped working., all_values: {horn: no}}

- test: a horn - OK, let me try it.
  turns:
    - say: go to the horn
    - {say: "OK, let me try it.", all_values: {}}

- test: a horn - Yes, and the brakes too.
  turns:
    - say: go to the horn
    - {say: "Yes, and the brakes too.", all_values: {horn: yes, brakes: yes}}

- test: leaks - The leak's been fixed.
  turns:
    - say: go to the hydraulic leaks
    - {say: The leak's been fixed., all_values: {}}

- test: leaks - Checking for leaks now.
  turns:
    - say: go to the hydraulic leaks
    - {say: Checking for leaks now., all_values: {}}

- test: leaks - No new leaks.
  turns:
    - say: go to the hydraulic leaks
    - {say: No new leaks., all_values: {}}

- test: leaks - It's not leaking.
  turns:
    - say: go to the hydraulic leaks
    - {say: It's not leaking., all_values: {hydraulic_leaks: no}}

- test: leaks - Yeah, no, it's dry.
  turns:
    - say: go to the hydraulic leaks
    - {say: "Yeah, no, it's dry.", all_values: {hydraulic_leaks: no}}

- test: several choices - All but the vest and the gloves.
  turns:
    - say: go to the PPE
    - {say: All but the vest and the gloves., all_values: {ppe: [hard hat, safety boots]}}

- test: several choices - Gloves and a vest.
  turns:
    - say: go to the PPE
    - {say: Gloves and a vest., all_values: {ppe: [vest, gloves]}}

- test: several choices - I forgot my gloves.
  turns:
    - say: go to the PPE
    - {say: I forgot my gloves., all_values: {}}

- test: several choices - My vest is missing.
  turns:
    - say: go to the PPE
    - {say: My vest is missing., all_values: {}}

- test: a twin - Number two's closed.
  turns:
    - say: go to dock A
    - {say: Number two's closed., all_values: {}}

- test: a twin - It's stuck.
  turns:
    - say: go to dock A
    - {say: It's stuck., all_values: {}}

- test: a twin - It doesn't close.
  turns:
    - say: go to dock A
    - {say: It doesn't close., all_values: {}}

- test: a twin - It's partly open.
  turns:
    - say: go to dock A
    - {say: It's partly open., all_values: {}}

- test: a twin - closed / Eighty, same on dock B.
  turns:
    - say: go to dock A
    - say: closed
    - say: "Eighty, same on dock B."
      all_values: {dock_a.door: closed, dock_a.air: 80, dock_b.air: 80}

- test: a gate - I'll lock it now.
  turns:
    - say: go to the gate
    - {say: I'll lock it now., all_values: {}}

- test: a gate - It isn't locked.
  turns:
    - say: go to the gate
    - {say: It isn't locked., all_values: {gate: no}}
