title: Campsite
steps:
  - type: yes_no
    yes_is_ok: |
      Does the hook-up RCD trip on the test button?
      Hook-up RCD tripping OK?
    yes_is_fault: |
      Does the hook-up RCD fail to trip on the test button?
      Hook-up RCD stuck?
    described: |
      ok | snapped off straight away
      ok | power went, like it's meant to
      ok | popped and reset
      ok | lever dropped first press
      ok | is cutting the electric good
      ok+ | trips fine, the post's been reversed into though
      fault | socket's still live after pressing
      fault | it didn't budge
      fault | button's seized
      fault | stays on whatever I do
      fault | won't trip
      none | sparky did them at Easter
      none | there's a van plugged in, I'll ask them first
      none | yes, pitch nine's free, pull in
    to_yes_is_ok: |
      yes | yep, good clunk
      yes | it does, lights went out
      no | no, stayed up
      none | they generally do
    to_yes_is_fault: |
      no | no, it threw
      yes | yeah, nothing happens
      yes | it does, tried four times
      none | haven't got the key for the box
  - type: yes_no
    yes_is_ok: |
      Have the bins been emptied?
      Bins empty?
    yes_is_fault: |
      Do the bins need emptying?
      Bins still full?
    described: |
      ok | lorry's just been, all empty
      ok | nothing in any of them
      ok | can see the bottom of each
      ok | fresh liners all round
      ok | did the rubbish run myself
      fault | overflowing
      fault | lids won't shut for bags
      fault | garbos never showed up
      fault | bottle bank's rammed
      fault+ | full to bursting and there's a wasps' nest behind
      none | collection's normally Tuesday
      none | top field's are empty, not seen the others
      none | I'm over by the lake at the minute
      ok+ | emptied, but one's lost a wheel
    to_yes_is_ok: |
      yes | yeah, this morning
      yes | they have, every one
      no | no, they're heaving
      none | a camper said they had
    to_yes_is_fault: |
      no | nah, we just did them
      yes | yes, badly
      yes | the big one does
      none | recycling as well?
  - type: yes_no
    yes_is_ok: |
      Is the lifebuoy on its post?
      Life ring present?
    yes_is_fault: |
      Is the lifebuoy missing?
      Life ring gone?
    described: |
      ok | hanging right there
      ok | in its housing with the rope
      ok | got my hand on it
      ok | fished it out and hung it back up
      ok | present and correct
      fault | empty bracket
      fault | it's floating in the middle of the pond
      fault | been pinched again
      fault | ring is not there
      fault | here yesterday, gone today
      none | too foggy to see the post
      none | the wife saw it earlier
      none+ | jetty boards are rotten
      ok+ | it's there, but the post's about to fall over
    to_yes_is_ok: |
      yes | yep, on the hook
      yes | it is, staring at me
      no | no, just the rope
      none | likely, nobody goes down there
    to_yes_is_fault: |
      no | no, it's here
      yes | yeah, no sign of it
      yes | it is, kids I expect
      none | no dogs in the lake, please!
  - type: yes_no
    yes_is_ok: |
      Are the shower drains running freely?
      Showers draining?
    yes_is_fault: |
      Any shower drains blocked?
      Showers backing up?
    described: |
      ok | water's whizzing away
      ok | ran all six, no pooling
      ok | gurgles straight down
      ok | pulled the hair out and they're all flowing now
      ok | draining a treat
      fault | ankle deep in the end cubicle
      fault | bunged up with sand
      fault | water no go down
      fault | tray's overflowing in the gents
      fault+ | one's plugged solid and its door lock's broken
      none | ladies are okay, gents is occupied
      none | we had them jetted in spring
      none | the sinks drain fine
      none | bear with me, I'll run one
    to_yes_is_ok: |
      yes | yes, all going down
      yes | they are, no bother
      no | no, middle one's a pond
      none | yes they're blocked
    to_yes_is_fault: |
      no | no, all clear
      yes | yeah, the disabled one
      yes | yes, two of them
      none | nobody's complained, haven't looked
  - type: number
    name: propane tank level
    unit: "%"
    said: |
      value | dial under the hood says [sixty]
      value | [45] percent
      value | down to [twenty], tanker's booked
      value | needle's pointing at about [70]
      value | {eighty} after the fill, [55] today
      value+ | [40], and the fence round it's collapsed
      value | {thirty}, [thirty-five]
      value | tank have [50] percent
      value | wiped the glass, it's [65]
      value | we're good, [seventy five]
      value | I read that as [28]
      none | reorder at {30}
      none | it's a {2000} litre tank
      none | less than {fifty}
      none | driver said {80}
      none | we use {five} a week
  - type: number
    name: pitches occupied
    said: |
      value | [forty two] taken
      value | drove round and counted [37]
      value | only [six], weather's foul
      value | [58] out of {60}
      value | {24}, missed the tent in the corner, [25]
      value | we've got [nineteen] on
      value+ | [33], bottom track's washing away though
      value | [twelve] pitch is busy
      value | {50} last night and [31] now
      value | tally's [27]
      value | a round [twenty] this morning
      none | {eight} more arriving
      none | there's {ninety} pitches in total
      none | expecting {45}
      none | {thirty} or {forty}
      none | pitch {14} wants firewood
  - type: number
    name: drinking water chlorine
    unit: mg/L
    said: |
      value | comparator's on [0.4]
      value | [point three] at the standpipe
      value | tablet test gives [0.5]
      value | [0.1], tap's not been run in days
      value | came out [point six]
      value | {0.2}, actually nearer [0.3]
      value+ | [0.4] but the water's got a brown tinge
      value | want {0.5}, I've got [0.35]
      value | tester is show [0.25]
      value | faint pink, [0.2]
      value | I'd put it at [0.45] on the disc
      none | doser's set for {0.5}
      none | pH is {7.2}
      none | council had {0.3} in May
      none | not below {0.2}
      none | pool's on {1.5}
  - type: choice
    name: ground condition
    choices: firm, soft, flooded
    said: |
      firm | hard as concrete
      firm | can't get a peg in
      firm | was soft, dried out solid now
      soft | bit spongy
      soft | my heels are sinking in
      soft+ | squidgy, and there's a dead tree leaning over the pitches
      flooded | under water
      flooded | ducks are swimming on it
      flooded | river's come right over the field
      none | it'll be soft if it rains
      none | not flooded, anyhow
      none | haven't left the office
