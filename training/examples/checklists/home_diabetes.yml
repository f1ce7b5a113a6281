title: Diabetes check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Have you had your insulin?
      Insulin done today?
    yes_is_fault: |
      Have you missed your insulin?
      Is your insulin still to do?
    described: |
      ok | did my jab before breakfast
      ok | in the tummy, same as every day
      ok | the district nurse came and gave it me at eight
      ok | took my shot already, sweetheart
      ok+ | I've had it, I may have dialled up twice what I should
      ok+ | injection is done, but there is a hard lump where I put it
      fault | do you know, it went right out of my head
      fault | I got the pen out and never did it
      fault | I thought I'd give it a rest today
      fault+ | not had it, the fridge packed up and it's all gone cloudy
      none | I have it at eight as a rule
      none | I've had my blood pressure pill
      none | forty years I've been on that stuff
      none+ | I'm down to my last two needles and no one can get to the chemist
    to_yes_is_ok: |
      yes | I have so, an hour ago
      no | no, I'm waiting on my breakfast
      yes | yes ji, morning only
      none | I think I might have
    to_yes_is_fault: |
      no | no fear, I wouldn't dare
      yes | oh dear, yes I have
      no+ | no I had it, I feel awfully shaky though
      none | I did once, at Christmas
  - type: yes_no
    yes_is_ok: |
      Are your feet free of sores?
      Is the skin on your feet all right?
    yes_is_fault: |
      Any sores or cuts on your feet?
      Any broken skin on your feet?
    described: |
      ok | I did them both with the mirror, not a mark
      ok | smooth as a baby's
      ok | that blister's healed up beautifully
      ok | no cuts, nothing between the toes
      ok+ | skin's perfect, it's just I can't feel my toes like I did
      fault | there's a wee place on my heel that's weeping
      fault | my new shoes have rubbed me raw
      fault | only a nick from the clippers, it's nothing
      fault | fine apart from the ulcer
      fault+ | a sore on the big toe, and I've been feverish since yesterday
      none | I can't see down that far, love
      none | left one's fine, I've still a sock on the other
      none | the chiropodist was pleased last month
      none | I've a cut on my thumb from years back
    to_yes_is_ok: |
      yes | they are, I looked after my bath
      no | not entirely, there's a crack
      no | well, no, one little one
      none | I should think so, I never look
    to_yes_is_fault: |
      no | no, both good as new
      yes | yes, underneath
      no+ | none, but my ankle's blown up like a balloon
      clash | no, just the open sore
  - type: yes_no
    yes_is_ok: |
      Have you been free of hypos since yesterday?
      No low sugar turns?
    yes_is_fault: |
      Have you had a hypo since yesterday?
      Any low sugar turns?
    described: |
      ok | steady all the way through
      ok | haven't needed my jelly babies at all
      ok | no shakes, no sweats, nothing
      ok | I used to get them a lot but not this week
      ok+ | no lows, I'm terribly thirsty all the time though
      fault | I went low in the night and had to have some juice
      fault | just a little wobble, a glucose tablet sorted it
      fault | my sugar dropped while I was pegging out
      fault | had one before lunch, all of a tremble
      fault+ | went hypo twice, and the carer never showed
      none | what does one feel like
      none | I had a shocker in June
      none | my brother gets those
      none+ | I've got these black specks in front of my eyes
    to_yes_is_ok: |
      yes | yes, thankfully
      no | no, I had one at teatime
      yes | I have, quite free
      none | yes, I had two
    to_yes_is_fault: |
      no | not a one
      yes | a mild one, yes
      yes | I did, about three in the morning
      none | I couldn't rightly say
  - type: yes_no
    yes_is_ok: |
      Have you got enough test strips?
      Plenty of strips left?
    yes_is_fault: |
      Are you running short of test strips?
      Do you need more strips?
    described: |
      ok | a whole new tub
      ok | enough to sink a battleship
      ok | I was out but Alan fetched two boxes
      ok | they'll see me through to next month
      ok+ | heaps, it's the meter that keeps saying error
      fault | used the last this morning
      fault | getting a bit thin on the ground
      fault | just the one rattling round in the pot
      fault+ | all gone, and I'm out of my metformin as well
      none | my daughter looks after all that
      none | I've lots of lancets
      none | they're upstairs, I'd have to go and see
      none | aren't they fiddly little things
    to_yes_is_ok: |
      yes | oh yes, stacks
      no | not to last the week
      yes | I have, they came Monday
      none | how many is enough
    to_yes_is_fault: |
      no | no I'm well stocked
      yes | I am rather
      yes | getting that way, yes
      clash | no, there's none left
  - type: number
    name: blood sugar
    unit: mmol/L
    said: |
      value | it's come up [six point eight]
      value | [7.4] before my breakfast
      value | I was {eleven} last night but I'm [8] this morning
      value | [twelve], that'll be the birthday cake
      value | the machine says [5.9] dear
      value | {9.1}, sorry it's upside down, it's [6.1]
      value | pricked it at {seven} o'clock just now and got [9.3]
      value+ | [4.2] and I feel a bit swimmy
      value+ | [fifteen], I've been up to the toilet all night
      none | they like it under {ten}
      none | I take {14} units
      none | generally about {seven}
      none | the book says {8.2} for Tuesday
      none | {six} point something, it went off too quick
      none+ | I've not eaten for {two} days
  - type: number
    name: insulin dose taken
    unit: units
    said: |
      value | [twenty] units, as per usual
      value | I clicked it round to [16] and in it went
      value | used to be {12}, today I had [fourteen]
      value | gave myself [ten]
      value | [18], in the left leg
      value | doctor said {22} so I took [22]
      value | {eight}, I beg your pardon, [eighteen]
      value+ | [24], and the pen's cracked and leaking
      none | I'll be having {ten} tonight
      none | there's {300} in a pen
      none | he's put it up by {two}
      none | was it {12} or {14} now
      none | my sugar was {9}
      none | the label says {20}
      none+ | I've had {three} dizzy spells today
  - type: choice
    name: appetite
    choices: good, fair, poor
    said: |
      good | I could eat a horse
      good | nothing wrong with that, I'm eating everything
      good | it was poor but it's good again
      fair | middling, I eat about half
      fair | fair, I suppose
      fair | not wonderful, not terrible
      poor | I just push it round the plate
      poor | don't fancy a thing
      poor+ | very poor, and I've a pain under my ribs
      none | it's not what you'd call poor
      none | poor Edith's in hospital
      none | I was always a big eater as a lad
