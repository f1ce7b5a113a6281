- test: a choice - They've just been emptied.
  turns:
    - say: go to the bins
    - {say: They've just been emptied., may_confirm: true, all_values: {bins: empty}}

- test: a choice - Nearly full.
  turns:
    - say: go to the bins
    - {say: Nearly full., all_values: {}, says: can't tell which answer}

- test: a choice - Nice and smooth, no lumps.
  turns:
    - say: go to the puree texture
    - {say: "Nice and smooth, no lumps.", all_values: {texture: smooth}}

- test: a choice - Two thin.
  turns:
    - say: go to the puree texture
    - {say: Two thin., all_values: {texture: too thin}}

- test: a choice - It's a bit lumpy.
  turns:
    - say: go to the puree texture
    - {say: It's a bit lumpy., all_values: {texture: lumpy}}

- test: choices that overlap - Half full.
  turns:
    - say: go to the bins
    - {say: Half full., all_values: {bins: half full}}

- test: choices that overlap - They're full.
  turns:
    - say: go to the bins
    - {say: They're full., all_values: {bins: full}}

- test: choices that overlap - About half.
  turns:
    - say: go to the bins
    - {say: About half., all_values: {bins: half full}}

- test: pass or fail - It passed.
  turns:
    - say: go to the probe calibration
    - {say: It passed., all_values: {probe: Pass}}

- test: pass or fail - It didn't pass.
  turns:
    - say: go to the probe calibration
    - {say: It didn't pass., all_values: {probe: Fail}}
