- test: any alarms - No alarms.
  turns:
    - say: go to the alarms
    - {say: No alarms., all_values: {alarms: no}}

- test: any alarms - Panel's clear.
  turns:
    - say: go to the alarms
    - {say: Panel's clear., may_confirm: true, all_values: {alarms: no}}

- test: any alarms - Yes, sir.
  turns:
    - say: go to the alarms
    - {say: "Yes, sir.", all_values: {alarms: yes}}

- test: any alarms - Nope, we're good.
  turns:
    - say: go to the alarms
    - {say: "Nope, we're good.", all_values: {alarms: no}}

- test: any alarms - There's one.
  turns:
    - say: go to the alarms
    - {say: There's one., may_confirm: true, all_values: {alarms: yes}}

- test: any alarms - Uh-uh.
  turns:
    - say: go to the alarms
    - {say: "Uh-uh.", all_values: {alarms: no}}

- test: any alarms - Let me check.
  turns:
    - say: go to the alarms
    - {say: Let me check., all_values: {}, act: wait}

- test: any alarms - yes / Low coolant, code 151.
  turns:
    - say: go to the alarms
    - say: yes
    - say: "Low coolant, code 151."
      all_values: {alarms: yes, alarm_text: "Low coolant, code 151."}

- test: any alarms - yes / Emergency stop pressed
  turns:
    - say: go to the alarms
    - say: yes
    - {say: Emergency stop pressed, all_values: {alarms: yes, alarm_text: Emergency stop pressed}}

- test: any alarms - no / go back / never mind
  turns:
    - say: go to the alarms
    - say: no
    - say: go back
    - {say: never mind, all_values: {alarms: no}, step: guard}

- test: any alarms - abandon this round / no
  turns:
    - say: go to the alarms
    - say: abandon this round
    - {say: no, all_values: {}, step: alarms, act: ask}
    - {say: no, all_values: {alarms: no}}

- test: a guard - It's missing.
  turns:
    - say: go to the fan guard
    - {say: It's missing., all_values: {guard: no}}

- test: a guard - It's on.
  turns:
    - say: go to the fan guard
    - {say: It's on., all_values: {guard: yes}}

- test: a guard - Mm-hmm.
  turns:
    - say: go to the fan guard
    - {say: "Mm-hmm.", all_values: {guard: yes}}

- test: a guard - Somebody's taken it off.
  turns:
    - say: go to the fan guard
    - {say: Somebody's taken it off., may_confirm: true, all_values: {guard: no}}

- test: a guard - It is not.
  turns:
    - say: go to the fan guard
    - {say: It is not., all_values: {guard: no}}

- test: a guard - Yep, bolted on.
  turns:
    - say: go to the fan guard
    - {say: "Yep, bolted on.", may_confirm: true, all_values: {guard: yes}}

- test: a guard - No guard.
  turns:
    - say: go to the fan guard
    - {say: No guard., all_values: {guard: no}}

- test: a bare fault - No.
  turns:
    - say: go to the unusual noise
    - {say: No., all_values: {unusual_noise: no}}

- test: a bare fault - Sounds fine.
  turns:
    - say: go to the unusual noise
    - {say: Sounds fine., all_values: {unusual_noise: no}}

- test: a bare fault - Yeah, it's knocking.
  turns:
    - say: go to the unusual noise
    - {say: "Yeah, it's knocking.", all_values: {unusual_noise: yes}}

- test: a bare fault - Nothing unusual.
  turns:
    - say: go to the unusual noise
    - {say: Nothing unusual., all_values: {unusual_noise: no}}

- test: a bare fault - There's a rattle.
  turns:
    - say: go to the unusual noise
    - {say: There's a rattle., all_values: {unusual_noise: yes}}

- test: a bare fault - No, it's running smooth.
  turns:
    - say: go to the unusual noise
    - {say: "No, it's running smooth.", all_values: {unusual_noise: no}}

- test: a bare fault - It's making a grinding noise.
  turns:
    - say: go to the unusual noise
    - {say: It's making a grinding noise., may_confirm: true, all_values: {unusual_noise: yes}}

- test: a bare fault - Just the usual noise.
  turns:
    - say: go to the unusual noise
    - {say: Just the usual noise., may_confirm: true, all_values: {unusual_noise: no}}
