# A daily check-in for someone who lives at home. It records, and gives no medical advice.
# A carer should copy it, set each `normal` with the person's own clinician, and write each
# `if_abnormal` in their own words. The ranges here are only examples. It is not an alarm system.
title: Morning check-in
personal: yes
every: day
valid_for: 12h
ask_action: no
emergency_phrases:
  - short of breath
  - I feel faint
  - I took too many
  - I took an overdose
steps:
  - id: medicines
    name: morning medicines
    jargon: [medicines, medicine, medication, pills, tablets, meds]
    ask: Have you taken your morning medicines?
    normal: yes
    why: Your carer likes to know each day.
    if_abnormal: Please tell your carer about that today.

  - id: sleep
    name: good night's sleep
    jargon: [sleep, slept well]
    ask: Did you sleep well?

  - id: systolic
    name: top number
    jargon: [blood pressure, systolic]
    type: number
    unit: mmHg
    ask: What's your blood pressure?
    possible: [50, 280]
    normal: [90, 150]
    how:
      - Put the cuff on your upper arm, and rest that arm on the table.
      - Press start, and wait for the numbers.
    if_abnormal: Please call your carer and read them those numbers.

  - id: diastolic
    name: bottom number
    jargon: [diastolic]
    type: number
    unit: mmHg
    ask: And the bottom number?
    possible: [30, 180]
    normal: [55, 95]
    when: {systolic: {above: 0}}  # not if that was skipped
    where: It's the smaller number, under the first.
    if_abnormal: Please call your carer and read them those numbers.

  - id: pain
    name: pain
    ask: Are you in any pain?
    normal: no
    if_abnormal: Please tell your carer about the pain today.

  - id: pain_place
    name: place that hurts
    type: text
    ask: Where does it hurt?
    when: {pain: yes}
