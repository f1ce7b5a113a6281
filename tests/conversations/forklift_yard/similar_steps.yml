- test: a twin - Open.
  turns:
    - say: go to dock B
    - {say: Open., all_values: {dock_b.door: open}}

- test: a twin - Dock A's closed too.
  turns:
    - say: go to dock B
    - {say: Dock A's closed too., all_values: {dock_a.door: closed}}

- test: a twin - It's stuck.
  turns:
    - say: go to dock A
    - {say: It's stuck., may_confirm: true, all_values: {dock_a.door: jammed}}

- test: a twin - It doesn't close.
  turns:
    - say: go to dock A
    - {say: It doesn't close., all_values: {}, says: can't tell which answer}

- test: a twin - It's partly open.
  turns:
    - say: go to dock A
    - {say: It's partly open., all_values: {}, act: confirm}

- test: a twin - closed / Eighty, same on dock B.
  turns:
    - say: go to dock A
    - say: closed
    - say: "Eighty, same on dock B."
      all_values: {dock_a.door: closed, dock_a.air: 80, dock_b.air: 80}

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
    - {say: It won't open., all_values: {}, says: can't tell which answer}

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
