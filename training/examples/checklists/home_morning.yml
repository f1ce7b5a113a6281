title: Morning check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Did you sleep well?
      Did you have a good night?
    yes_is_fault: |
      Did you sleep badly?
      Any trouble sleeping?
    described: |
      ok | like a log, thank you dear
      ok | I went off after the news and the next thing I knew it was light
      ok | best night I've had in weeks
      ok | oh not bad at all, right through till seven
      ok+ | slept lovely, though the room went round a bit when I stood up
      fault | tossing and turning till all hours
      fault | well I heard the clock strike two, and three, and four
      fault | I've had better nights, put it that way
      fault | hardly a wink
      fault+ | awake most of the night, and I've noticed my water's gone very dark
      none | my husband never slept well either
      none | I generally do when the window's open
      none | hang on while I turn the wireless down
      none+ | the girl hasn't come to get me dressed
    to_yes_is_ok: |
      yes | I did, thank you for asking
      no | not really love, no
      yes+ | yes very well, only my left hand's been tingling since I woke
      clash | oh yes, I lay awake the whole night
    to_yes_is_fault: |
      no | no no, out like a light
      yes | I'm afraid I did rather
      yes | yes, next door's dog kept on and on
      none | do you mean last night or the night before
  - type: yes_no
    yes_is_ok: |
      Have you taken your morning medicines?
      Morning tablets all taken?
    yes_is_fault: |
      Have you missed any of your morning medicines?
      Any morning tablets still to take?
    described: |
      ok | had them with my tea, same as always
      ok | all down the hatch
      ok | I nearly forgot but I've just swallowed the lot
      ok | Priya handed them to me and I took every one
      ok+ | I took them, and then I think I took them again after my toast
      ok+ | all taken, that new one does make me feel sick
      fault | oh bother, they're still in the egg cup
      fault | clean slipped my mind
      fault | all except the water tablet, I left that
      fault+ | couldn't take them, the chemist never delivered and I've none for tomorrow either
      none | I expect so, I usually do
      none | I had last night's ones
      none | let me go and look in the box
      none | now did I or didn't I
    to_yes_is_ok: |
      yes | I have indeed, first thing
      no | not yet pet, I've only just come down
      yes+ | yes, twice by mistake, silly me
      none | is that the pink ones you mean
    to_yes_is_fault: |
      no | never a one, I'm very good
      yes | just the big white one
      no | no I've had them all
      clash | no, I haven't taken any
  - type: yes_no
    yes_is_ok: |
      Are you free of pain this morning?
      Are you comfortable, with no pain?
    yes_is_fault: |
      Are you in any pain?
      Does anything hurt this morning?
    described: |
      ok | not so much as a twinge
      ok | my back was playing up yesterday but that's all gone
      ok | nothing hurts, touch wood
      ok | right as rain, me
      ok+ | no aches at all, I'm just ever so short of puff today
      fault | the old hip's giving me gyp
      fault | mustn't grumble, it's only my knees aching
      fault | bit sore across the shoulders
      fault | I don't like to make a fuss but my neck is killing me
      fault+ | my wrist is throbbing and I've no one to fetch my prescription
      none | it was bad on Sunday
      none | my sister's a martyr to her back
      none | well the right leg's alright, I haven't tried the other yet
      none+ | everything's gone a bit blurry in one eye
    to_yes_is_ok: |
      yes | I am, for once
      no | I wish I was
      no | no, it's my elbow again
      clash | yes, my back's agony
    to_yes_is_fault: |
      no | none to speak of
      yes | only when I bend
      no+ | no, but I keep coming over giddy
      none | not in my feet
  - type: yes_no
    yes_is_ok: |
      Have you eaten?
      Have you had some breakfast?
    yes_is_fault: |
      Have you gone without breakfast?
      Did you skip breakfast?
    described: |
      ok | porridge with a drop of honey
      ok | I did myself a boiled egg and soldiers
      ok | two idlis and coffee, beta
      ok | wasn't going to bother but then I had some toast
      ok+ | I had my cereal, it keeps sticking in my throat lately
      fault | not a bite so far
      fault | couldn't face it
      fault | only a cup of tea, nothing to eat
      fault+ | nothing yet, the carer does it and she's not turned up
      none | I've fed the cat
      none | I had a lovely bit of fish last night
      none | I'm partial to a kipper as a rule
      none | say that again, my hearing aid's whistling
    to_yes_is_ok: |
      yes | sure did, oatmeal and a banana
      no | I haven't, I'll get something by and by
      yes | ah I have of course
      none | yes Margaret, put it on the table
    to_yes_is_fault: |
      no | goodness no, I never miss it
      yes | I have, I wasn't hungry
      yes+ | yes, I've been off my food all week and my skirts are hanging off me
      none | what time is it now then
  - type: number
    name: hours of sleep
    unit: hours
    said: |
      value | about [seven] I'd say
      value | a good [eight] hours, dear
      value | went up at {ten}, woke at {four}, so that's [six]
      value | {five}, no I tell a lie, [six and a half]
      value | only [3] last night
      value | I like my {eight} and I got [nine]
      value | I make it [7.5] all told
      value+ | [four], I keep waking up gasping
      value+ | I had [6] and the sheets were wringing with sweat
      none | {five} or {six}, hard to say
      none | I turned in at {eleven}
      none | the doctor says I should get {eight}
      none | less than {four}
      none | I used to manage on {5} when I was nursing
      none+ | I took {two} sleeping pills instead of the {one}
  - type: number
    name: pain out of ten
    said: |
      value | oh I'd call it a [three]
      value | [two] out of {ten}, nothing really
      value | yesterday was a {seven} but today's more of a [four]
      value | put me down for [5] love
      value | [zero], I'm glad to say
      value | it's a [six] and that's being polite
      value | say {4}, no, make it [5]
      value+ | [seven], and there's a rash come up down that side
      none | is {ten} the worst
      none | it got to {eight} last winter
      none | somewhere between {3} and {6}
      none | I'm {eighty seven}, everything aches
      none | I've had {two} paracetamol
      none | my daughter would tell you {nine}
      none+ | I've been sick {two} times since I got up
  - type: choice
    name: mood this morning
    choices: good, okay, low
    said: |
      good | full of the joys of spring
      good | very cheerful, the sun's out
      good | I was low yesterday but I'm on top of the world now
      okay | oh, fair to middling
      okay | so-so, you know
      okay | I'm okay, just plodding along
      low | a bit down in the dumps, truth be told
      low | I've had a little cry
      low+ | pretty low, and I can't seem to remember what day it is
      none | well I wouldn't say good
      none | my grandson's in a good mood
      none | ask me after I've had my tea
