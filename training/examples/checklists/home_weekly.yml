title: Weekly check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Have you got through the week without a fall?
      No falls this week?
    yes_is_fault: |
      Have you had any falls this week?
      Any tumbles?
    described: |
      ok | stayed on my feet all week
      ok | Not one, touch wood.
      ok | haven't fallen since last spring
      ok | upright the whole time, dear
      ok | this week I not fall
      fault | went over in the garden on Tuesday
      fault | I slipped off the bed Sunday, got up alright
      fault | Tripped on the mat and went down, Monday it was.
      fault | had a small spill by the bins the other day
      none | my neighbour had a nasty one
      none | I did fall last Christmas
      ok+ | haven't fallen, but the stair rail's coming loose
      fault+ | fell on Wednesday, and I've been getting dizzy spells too
      none+ | my hearing's going downhill fast
    to_yes_is_ok: |
      yes | I have, steady as a rock
      no | no, I came a cropper on Friday
      yes | yes, not so much as a stumble
      none | what day are we now
    to_yes_is_fault: |
      no | no, I've been careful
      yes | yes, a little one
      yes | just the once
      none | yes nurse, I'll be with you
  - type: yes_no
    yes_is_ok: |
      Have you enough food in the house?
      Cupboards stocked?
    yes_is_fault: |
      Are you running short of food?
      Low on groceries?
    described: |
      ok | plenty
      ok | fridge is bursting
      ok | Enough to feed an army.
      ok | my son did a big shop, I'm well stocked
      ok | was low Monday but the delivery's been, loads now
      fault | cupboard's bare
      fault | down to my last tin
      fault | we're out of nearly everything
      fault | rice and dal all is finished
      none | the van comes Thursdays
      none | I haven't looked in the pantry
      ok+ | lots in, but I can't manage the tin opener with my hands so bad
      fault+ | hardly anything left and my pension hasn't come
      none | do you need a list
    to_yes_is_ok: |
      yes | oh yes, heaps
      no | no, only crackers
      yes | more than enough thanks
      none | yes, there's nothing in at all
    to_yes_is_fault: |
      no | no, freezer's full
      yes | I am a bit
      no | not in the least
      none | I've lots of cat litter
  - type: yes_no
    yes_is_ok: |
      Does the smoke alarm sound when you press it?
      Smoke alarm working?
    yes_is_fault: |
      Does the smoke alarm stay silent when you press it?
      Smoke alarm dead?
    described: |
      ok | nearly deafened me
      ok | beeped good and loud
      ok | Poked it with my stick and off it went.
      ok | new battery in and it shrieks
      ok | it make big noise
      fault | not a peep
      fault | pressed and pressed, nothing
      fault | The battery's gone flat.
      fault | upstairs one doesn't go
      none | I can't reach it
      none | the warden says it works
      none | it went off in the summer
      ok+ | rang out fine, there's a damp patch spreading next to it
      none | I'll fetch the broom
    to_yes_is_ok: |
      yes | it does, frightened the cat
      no | no, quiet as a mouse
      yes | aye, loud enough
      none | I should think so, never tried
    to_yes_is_fault: |
      no | no, it screeches
      yes | yes, no sound at all
      no | oh no, you'd hear it next door
      none | which button is it
  - type: yes_no
    yes_is_ok: |
      Is the skin on your feet unbroken?
      Feet free of sores?
    yes_is_fault: |
      Any sores on your feet?
      Any cuts or blisters on your feet?
    described: |
      ok | smooth as a baby's
      ok | no cuts, no blisters
      ok | Looked at both with the mirror, perfect.
      ok | that blister's healed completely
      ok | not a mark on them
      fault | there's a raw place on my heel
      fault | split between the toes
      fault | Little ulcer on the left one.
      fault | my new shoes have rubbed one open
      none | right one's fine, still got the other sock on
      none | the chiropodist's due Friday
      ok+ | skin's all fine but I can't feel my toes much these days
      none+ | I've had this cough three weeks now
      none | can't bend to see
    to_yes_is_ok: |
      yes | yes, lovely and soft
      no | no, there's a cut
      no | all but one toe
      none | it was last month
    to_yes_is_fault: |
      no | no, none at all
      yes | yes, on the bunion
      no | nope, checked them in the bath
      none | none on the left
  - type: number
    name: days of tablets left
    said: |
      value | I've counted, [twelve]
      value | [seven] days' worth
      value | enough for [ten]
      value | only [three], the new box comes tomorrow
      value | {fourteen}, hang on, [thirteen]
      value | about [twenty] dear
      value | Remaining is [9] days.
      value | started with {28} and there's [16] to go
      value | the tray's got [five] days in it
      value | a full [28]
      value+ | [four], and I've been muddling up which is which
      value+ | [six], should be {seven}, I must have doubled up
      none | they give me {28} at a time
      none | I take {five} a day
      none | at least {ten}
      none | my daughter thinks {eight}
  - type: number
    name: top blood pressure number
    unit: mmHg
    said: |
      value | machine says [132]
      value | [one forty] over {eighty five}
      value | it's come up [128]
      value | [145], I've been rushing about
      value | Top is [119], bottom is {76}.
      value | {153}, sorry, [135]
      value | BP is showing [138]
      value | last week {150}, today [136]
      value | a nice [a hundred and twenty]
      value | looks like [141]
      value+ | [158] and I keep waking with headaches
      none | it was {142} at the surgery
      none | doctor wants {130}
      none | the bottom number's {82}
      none | it's gone up by {ten}
      none | cuff's still puffing up
  - type: number
    name: walks this week
    said: |
      value | I've been out [four] times
      value | [seven], every day
      value | just [two], it's been so wet
      value | did [5] this week
      value | {three}, oh and Sunday, [four]
      value | I make it [six]
      value | [three], about {twenty} minutes each
      value | I go walk [five] time this week
      value | Only the [one].
      value | aimed for {five} and did [five]
      value+ | [two], my hip keeps giving way
      none | I did {six} last week
      none | physio says do {four}
      none | Mabel's done {ten}
      none | I've had this stick {three} years
      none+ | I've lost my nerve about going out
  - type: choice
    name: energy compared with last week
    choices: better, same, worse
    said: |
      better | much perkier
      better | I've more go in me
      better | Better, definitely.
      same | no change really
      same | much of a muchness
      same | no better, no worse
      worse | I've gone downhill
      worse | far more tired than I was
      worse+ | more worn out, and I'm up five times a night for the toilet
      none | it's not worse
      none | the weather's better
      none | I hope it'll pick up
