title: Breakfast check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Have you taken your tablets?
      Morning pills all taken?
    yes_is_fault: |
      Have you missed any of your tablets?
      Any morning pills not taken?
    described: |
      ok | swallowed the lot with my tea
      ok | Took them at seven, dear.
      ok | all down the hatch
      ok | I am already take all medicine
      ok | my daughter handed them over and I had every one
      fault | oh bother, I clean forgot
      fault | they're still sat in the egg cup
      fault | had them all bar the water pill
      fault | I've run out so I went without
      none | I had yesterday's
      none | can't remember if I did or not
      ok+ | took them, and then took them again by mistake
      ok+ | I've had them all but the new one makes me queasy
      none+ | my ankles have puffed right up
    to_yes_is_ok: |
      yes | I have, with my porridge
      no | not yet, love
      yes+ | yes, a double dose I think, silly me
      none | yes Maureen, put it on the side
    to_yes_is_fault: |
      no | no, not a single one
      yes | yes, the little pink one
      no | never do, had them first thing
      none | which ones do you mean
  - type: yes_no
    yes_is_ok: |
      Did you sleep well?
      Had a good night?
    yes_is_fault: |
      Did you sleep badly?
      Was it a rough night?
    described: |
      ok | like a log
      ok | Went right through till the alarm.
      ok | out like a light and never stirred
      ok | best kip I've had in ages
      ok | Sunday was awful but last night was lovely
      fault | tossed and turned
      fault | not a wink
      fault | I saw every hour on that clock
      fault | whole night I am awake only
      none | I usually sleep alright
      none | my husband snored away happily
      ok+ | slept soundly, only I've woken with a nasty rash
      fault+ | hardly slept, and I've been off my food for days
      none | hang on while I turn the wireless down
    to_yes_is_ok: |
      yes | I did, thank you
      no | not really, very broken
      yes | oh yes, beautifully
      none | yes, I lay awake all night
    to_yes_is_fault: |
      no | no no, like a baby
      yes | I'm afraid I did
      yes | aye, shocking
      none | no Tibbles, get down
  - type: yes_no
    yes_is_ok: |
      Are you free of pain this morning?
      No aches or pains?
    yes_is_fault: |
      Any pain?
      Does anything hurt?
    described: |
      ok | not so much as a twinge
      ok | Nothing hurts today.
      ok | the hip was sore last week, all gone now
      ok | comfortable from top to toe
      ok | I no have pain
      fault | my knee's giving me gyp
      fault | bit of a headache
      fault | Back's playing up again.
      fault | fine apart from this aching shoulder
      none | the doctor said it might ache
      none | my sister's got terrible sciatica
      ok+ | nothing's sore, I do get giddy standing up though
      fault+ | wrist is throbbing and I've no painkillers left
      none+ | I keep forgetting people's names and it frightens me
    to_yes_is_ok: |
      yes | yes, right as rain
      no | no, my neck's sore
      no | I wish I was
      none | say that again pet
    to_yes_is_fault: |
      no | none, touch wood
      yes | a little, in my fingers
      yes | only when I bend
      no+ | no, but my eyesight's gone cloudy this past month
  - type: yes_no
    yes_is_ok: |
      Have you had breakfast?
      Eaten this morning?
    yes_is_fault: |
      Have you skipped breakfast?
      Gone without food this morning?
    described: |
      ok | toast and marmalade
      ok | Just finished a boiled egg.
      ok | had my idli and coffee
      ok | big bowl of oatmeal, honey
      ok | the carer made porridge and I ate it all
      fault | haven't had a bite
      fault | couldn't be bothered today
      fault | nothing since last night's supper
      fault | I not eat nothing
      none | I like a kipper on Sundays
      none | the cat's had hers
      fault+ | not eaten, I've been losing weight without trying
      ok+ | ate my cereal, my dentures are rubbing something awful
      none | does a cup of tea count
    to_yes_is_ok: |
      yes | yep, two Weetabix
      no | no, wasn't hungry
      yes | I have indeed, a fry
      none | yes, come in, it's open
    to_yes_is_fault: |
      no | goodness no, I had crumpets
      yes | I have, I got up late
      no | nope, ate at eight
      none | why do you ask
  - type: number
    name: blood sugar
    unit: mmol/L
    said: |
      value | the little machine says [six point two]
      value | [7.4] this morning dear
      value | pricked my finger and got [five point eight]
      value | it was {9} last night, [6.5] now
      value | {eight}, sorry, [eight point six]
      value | is showing [seven]
      value | [9.1], I had cake yesterday
      value | came up as [5.5]
      value+ | [10.2] and my feet have been numb lately
      value+ | [6.8], that was my last test strip, I need more
      none | nurse wants it under {eight}
      none | {7.1} yesterday
      none | probably {six}, I've not done it
      none | I take {twelve} units
      none | where's my meter got to
  - type: number
    name: weight
    unit: kg
    said: |
      value | scales say [sixty eight]
      value | I'm [72] in my slippers
      value | about [eighty one] kilos
      value | [59.5], same as ever
      value | just stepped off, [77]
      value | {sixty}, er, [sixty-four]
      value | my weight is coming [70]
      value | [83], too many biscuits
      value | down from {75} to [74]
      value | needle's pointing at [sixty six]
      value+ | [79] but my legs are ever so swollen
      none | I've put on {two}
      none | I was {55} when I married
      none | {seventy} something
      none | the clinic letter says {69}
      none+ | I daren't get on them, I'm too wobbly these days
  - type: number
    name: pulse
    unit: bpm
    said: |
      value | [seventy two] on the cuff
      value | my watch has [66]
      value | counted [eighty]
      value | It's ticking along at [64].
      value | pressure's {130} over {80} and pulse [71]
      value | [88], I've just done the stairs
      value | roughly [seventy]
      value | finger clip gives [75]
      value | {67} no I tell a lie [76]
      value+ | [82], it's been skipping beats now and then this week
      value | heart is making [sixty nine]
      none | it's normally {sixty}
      none | oxygen's {97}
      none | {70} or {80}, I lost count
      none | Bert's is {58}
      none | give me {two} minutes
  - type: choice
    name: mood
    choices: good, middling, low
    said: |
      good | full of beans
      good | Cheerful as anything.
      good | I was low yesterday but I'm grand today
      middling | so-so
      middling | neither up nor down
      middling | fair to middling, love
      low | down in the dumps
      low | feeling very blue
      low+ | miserable, I've not seen a soul for a fortnight and I'm not coping
      good+ | happy enough, though the heating's packed in
      none | well I wouldn't say good
      none | my son's in a foul temper
