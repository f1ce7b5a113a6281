- test: a no that has lost its comma is still a no
  turns:
    - {say: go to body damage}
    - {say: "no all good", all_values: {body_damage: no}}

- test: and so is a none
  turns:
    - {say: go to body damage}
    - {say: "none all good", all_values: {body_damage: no}}

- test: none of them denies the fault
  turns:
    - {say: go to wheel nuts}
    - {say: "none of them are loose", all_values: {wheel_nuts: yes}}

- test: none of the things denies it too
  turns:
    - {say: go to wheel nuts}
    - {say: "none of the nuts are loose", may_confirm: true, all_values: {wheel_nuts: yes}}

- test: none of them denies what is good
  turns:
    - {say: go to headlights}
    - {say: "none of them work", all_values: {headlights: no}}

- test: a fault that is denied in passing is about the step asked
  turns:
    - {say: go to fuel cap}
    - {say: "secure, no leaks", all_values: {fuel_cap: yes}}

- test: and so is one that is found
  turns:
    - {say: go to fuel cap}
    - {say: "yes but it's leaking", act: confirm, step: fuel_cap, values: {}}

- test: a remark fails no other step unasked
  turns:
    - {say: go to tail lift}
    - {say: "fail, the light's not working", act: confirm, all_values: {tail_lift: Fail}}

- test: headlights are lights
  turns:
    - {say: go to headlights}
    - {say: "both lights working", all_values: {headlights: yes}}

- test: a sign is put right after the next question
  turns:
    - {say: go to fridge temp}
    - {say: "minus 20"}
    - {say: "no, plus", act: confirm, pending: 20, all_values: {fridge_temp: -20}}

- test: it's fine does not confirm a fault
  turns:
    - {say: go to coolant}
    - {say: "maybe not full", act: confirm, says: coolant not full}
    - {say: "it's fine", act: confirm, pending: yes, values: {}}

- test: a reading after a pause is not lost
  turns:
    - {say: go to air pressure}
    - {say: "hang on"}
    - {say: "right got my torch it says 9", act: confirm, pending: 9}

- test: a fault after hang on is no pause
  turns:
    - {say: go to horn}
    - say: hang on it's not making a sound
      may_confirm: true
      all_values: {horn: no}
      never_says: ready

- test: a door that is closed for repair leaves nothing out
  turns:
    - {say: go to rear door}
    - say: it's closed for repair
      may_confirm: true
      all_values: {rear_door_shut: yes}
      never_says: out of service

- test: a door that is closed for the day does not stop the round
  turns:
    - {say: go to rear door}
    - say: closed for the day
      may_confirm: true
      all_values: {rear_door_shut: yes}
      never_says: Stopped
