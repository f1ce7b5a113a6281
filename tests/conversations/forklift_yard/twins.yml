- test: a twin - Closed.
  turns:
    - say: go to dock A
    - {say: Closed., all_values: {dock_a.door: closed}}

- test: a twin - It's shut, pressure's 90.
  turns:
    - say: go to dock A
    - {say: "It's shut, pressure's 90.", all_values: {dock_a.door: closed, dock_a.air: 90}}

- test: a twin - Dock B is open.
  turns:
    - say: go to dock A
    - {say: Dock B is open., all_values: {dock_b.door: open}}

- test: a twin - Both doors are closed.
  turns:
    - say: go to dock A
    - {say: Both doors are closed., all_values: {dock_a.door: closed, dock_b.door: closed}}

- test: a twin - Dock A open, dock B jammed.
  turns:
    - say: go to dock A
    - {say: "Dock A open, dock B jammed.", all_values: {dock_a.door: open, dock_b.door: jammed}}

- test: a twin - It won't open.
  turns:
    - say: go to dock A
    - {say: It won't open., all_values: {}}

- test: a twin - open / Six bar.
  turns:
    - say: go to dock A
    - say: open
    - {say: Six bar., all_values: {dock_a.door: open, dock_a.air: 87.02}}

- test: a twin - open / 100 / closed / 95 / Dock A pressure was actually 110.
  turns:
    - say: go to dock A
    - say: open
    - say: 100
    - say: closed
    - say: 95
    - say: Dock A pressure was actually 110.
      all_values: {dock_a.door: open, dock_a.air: 110, dock_b.door: closed, dock_b.air: 95}

- test: a correction - Wait, the hour meter is 3421.
  turns:
    - say: 3412
    - say: yes
    - {say: "Wait, the hour meter is 3421.", all_values: {hours: 3421, tyres: yes}}

- test: a correction - Actually no, the tyres are worn.
  turns:
    - say: 3412
    - say: yes
    - {say: "Actually no, the tyres are worn.", all_values: {hours: 3412, tyres: no}}

- test: a correction - I got the hours wrong, it's 3512.
  turns:
    - say: 3412
    - say: yes
    - {say: "I got the hours wrong, it's 3512.", all_values: {hours: 3512, tyres: yes}}

- test: a correction - Take that back.
  turns:
    - say: 3412
    - say: yes
    - {say: Take that back., all_values: {hours: 3412}}

- test: a correction - go back / No change.
  turns:
    - say: 3412
    - say: yes
    - say: go back
    - {say: No change., all_values: {hours: 3412, tyres: yes}, step: horn}

- test: a correction - go back / Yeah, leave it.
  turns:
    - say: 3412
    - say: yes
    - say: go back
    - {say: "Yeah, leave it.", all_values: {hours: 3412, tyres: yes}, step: horn}
