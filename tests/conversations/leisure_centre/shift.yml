- test: a word of another step's name does not overturn that step
  turns:
    - {say: go to water clarity}
    - {say: yes}
    - {say: go to bund dry}
    - {say: "yes, no water", may_confirm: true, values: {main_pool.water_clarity: yes}}
    - {say: yes, values: {main_pool.water_clarity: yes, bund_dry: yes}}

- test: part of a name overturns a yes or no only after a question
  turns:
    - {say: go to water clarity}
    - {say: yes}
    - {say: go to bund dry}
    - {say: the water is bad, act: confirm, values: {main_pool.water_clarity: yes}}

- test: no alarm is not stored as a fault of the alarm
  turns:
    - {say: go to bund dry}
    - {say: no alarm, act: confirm, values: {}}

- test: going elsewhere leaves a question about a value
  turns:
    - {say: go to main pool pH}
    - {say: "74", act: confirm}
    - {say: go to air temp, says: "Not confirmed, so not stored", step: air_temp, act: ask}
    - {say: "29", all_values: {air_temp: 29}}

- test: a value said just before going elsewhere is still asked about
  turns:
    - {say: "9, and go to air temp", act: confirm, pending: 9}

- test: the next reading may pass over a question about their words
  turns:
    - {say: go to CO2 alarm}
    - {say: tickety boo}
    - {say: yes, says: means}
    - {say: "45712", all_values: {co2_alarm: yes, water_meter_reading: 45712}}

- test: so may a comment, which is read back first
  turns:
    - {say: go to defib status light}
    - {say: tickety boo}
    - {say: yes, says: means}
    - {say: filter two needs a backwash, act: confirm}
    - {say: yes, values: {comments: filter two needs a backwash}}

- test: a date to come is no expiry
  turns:
    - {say: go to eyewash}
    - {say: "yes, expires March"}
    - {say: yes, values: {eyewash_in_date: yes}}

- test: an expiry last month still stands
  turns:
    - {say: go to eyewash}
    - {say: it expired last month, act: confirm, pending: no}

- test: a fault that was there last month may not
  turns:
    - {say: go to eyewash}
    - {say: it was expired last month, act: ask, values: {}}

- test: none denies a fault
  turns:
    - {say: go to drain covers}
    - {say: none loose, may_confirm: true, all_values: {main_pool.drain_covers_secure: yes}}

- test: the sign alone is put right
  turns:
    - {say: go to freezer}
    - {say: "20", act: confirm}
    - {say: "no, minus", act: confirm, pending: -20}
    - {say: yes, all_values: {cafe_freezer_temp: -20}}

- test: choices under the range are its answers
  turns:
    - {say: go to duty pump}
    - {say: B, all_values: {duty_pump: B}}
    - {say: cloudy, says: flagged, values: {sight_glass: Cloudy}}
    - {say: go to dosing pump}
    - {say: fault, says: flagged}

- test: one word under the range is what is asked about
  turns:
    - {say: go to defib, says: "Defib status light green?"}
    - {say: it's green, all_values: {defib_status_light: yes}}

- test: a reason may run on from a request to wait
  turns:
    - {say: hang on someone's at the door, act: wait}
    - {say: "sorry, I'm back", act: ask, step: main_pool.free_chlorine}

- test: a pool that is closed for the day is left out
  turns:
    - {say: the learner pool's closed today, says: out of service}

- test: a question about what to do gets the instruction again
  turns:
    - {say: go to water clarity}
    - {say: no, says: done about it}
    - {say: "I haven't done anything, should I?", says: Close the pool, act: question}

- test: a section is named on the way in
  turns:
    - {say: less detail}
    - {say: "1.5", says: "1.5. pH?"}
    - {say: "pH 7.4, water temp 28, clarity ok", says: "7.4, water temp 28, water clarity OK"}
    - {say: yes, says: "LEARNER POOL free chlorine?"}

- test: shorthand in a name is spoken
  turns:
    - {say: go to lights out, says: the number of lights out}
    - {say: go to CO2 alarm, says: the CO2 alarm}
    - {say: go to pipework}
    - {say: yes, says: No leaks from pipework.}

- test: a first word of stop starts nothing
  turns:
    - {say: stop, act: done}
    - {say: stop, act: done, says: Goodbye}

- test: a number beside a name that fits several steps is not offered for the step asked
  turns:
    - {say: go to learner pool water temp}
    - {say: the main pool one was 7.5 actually, act: ask, says: full name, values: {}}

- test: a value that they go back to may be left in their own words
  turns:
    - {say: "1.5"}
    - {say: go back}
    - {say: it's fine, says: Keeping, step: main_pool.ph}

- test: which one asks where it is
  turns:
    - {say: "which one's the duty pump?", says: where to find the duty pump}
