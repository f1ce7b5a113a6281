title: Mood and company
steps:
  - type: yes_no
    yes_is_ok: |
      Have you spoken to anyone today?
      Had any company or a call today?
    yes_is_fault: |
      Have you gone all day without speaking to anyone?
      No one to talk to today?
    described: |
      ok | our Susan rang for a good hour
      ok | I had a natter over the fence with Mr Okafor
      ok | house has been like Piccadilly Circus
      ok | grandchildren did video call from Toronto
      ok+ | my nephew came by, he keeps on at me to sign the house over
      fault | not a living soul
      fault | only the budgie
      fault | you're the first voice I've heard
      fault | well they're all so busy, aren't they, so nobody
      fault+ | nobody, even the carer didn't come
      none | I saw the vicar on Sunday
      none | Peter might phone later
      none | do you count as someone
      none+ | I've been having these awful headaches
    to_yes_is_ok: |
      yes | oh yes, the girls from church
      no | can't say I have
      yes | I did, the fellow with the groceries
      none | yes, last Wednesday
    to_yes_is_fault: |
      no | no, Maureen popped in
      yes | I have, but I'm used to it
      yes+ | yes, my phone's been dead since Monday
      none | is it that late already
  - type: yes_no
    yes_is_ok: |
      Is your mind at ease?
      Feeling free of worries?
    yes_is_fault: |
      Have you been feeling anxious?
      Feeling worried or on edge?
    described: |
      ok | not a care in the world
      ok | calm as a millpond
      ok | I was fretting over the scan but that's all behind me
      ok | very peaceful, thank you for asking
      ok+ | quite settled in myself, I've just got this lump on my neck
      fault | my nerves are in shreds
      fault | oh, a bit jittery, it's silly really
      fault | I can't stop going over things
      fault | butterflies from the minute I wake
      fault+ | all of a dither, so I took some of my late husband's pills
      none | my mother was a terrible worrier
      none | my daughter thinks I'm anxious
      none | that's a big question
      none | I was in a state at Christmas
    to_yes_is_ok: |
      yes | perfectly, thank you
      no | not as much as I'd like
      no | no, I'm all churned up
      clash | oh yes, worried sick
    to_yes_is_fault: |
      no | no, I take things as they come
      yes | now and again, yes
      no+ | no, just dizzy a lot
      none | about what, dear
  - type: yes_no
    yes_is_ok: |
      Have you been out of the house this week?
      Managed to get out this week?
    yes_is_fault: |
      Have you been stuck indoors all week?
      Not been out at all this week?
    described: |
      ok | bingo Tuesday and the library yesterday
      ok | I toddle down for the paper every morning
      ok | they took me for a run to the seaside
      ok | went to the senior center twice
      ok+ | I went to the shops, and couldn't think how to get home again
      fault | not set foot over the doorstep
      fault | just these four walls
      fault | I meant to go to the club but I stopped in, every day
      fault+ | been in since I had that fall on Monday
      none | the minibus comes Fridays
      none | I used to walk for miles
      none | hasn't the weather been shocking
      none | the days all run together, I couldn't tell you
    to_yes_is_ok: |
      yes | I have, to temple
      no | no pet, too icy
      yes | yep, down the bowlo
      none | yes, I'm hoping to
    to_yes_is_fault: |
      no | not me, I'm never in
      yes | pretty well, yes
      yes+ | yes, my scooter's broken down
      clash | no, I've not been anywhere
  - type: yes_no
    yes_is_ok: |
      Are you still enjoying your usual things?
      Still taking pleasure in things?
    yes_is_fault: |
      Have you lost interest in your usual things?
      Gone off the things you used to enjoy?
    described: |
      ok | I love my crossword as much as ever
      ok | can't keep me out of the greenhouse
      ok | I'd gone off reading but I'm back into it
      ok | knitting away, happy as Larry
      ok+ | I do enjoy my jigsaws, though my eyes have got much worse this week
      fault | I can't be bothered with any of it
      fault | the telly's on but I just stare at it
      fault | it's all lost its shine somehow
      fault+ | nothing appeals, I've not even been eating
      none | Harold was the one for hobbies
      none | what sort of things
      none | I played the organ for thirty years
      none+ | I had a bit of a tumble getting to the phone
    to_yes_is_ok: |
      yes | very much so
      no | not like I did
      yes | I am, especially the snooker
      none | I'm told I ought to
    to_yes_is_fault: |
      no | not a bit of it
      yes | I suppose I have, rather
      no | no, keen as mustard
      none | hold on, the cat wants out
  - type: number
    name: visitors this week
    said: |
      value | [three], counting the hairdresser
      value | only [one], but she stopped all afternoon
      value | {two} on Monday and {two} today, that's [four]
      value | I've had [5], I'm quite worn out
      value | last week {six}, this week [two]
      value | {three}, no, Jim cried off, [two]
      value | [2] people came, my sons
      value+ | [one], and he pushed his way in wanting money for the roof
      none | I've {seven} grandchildren
      none | there's {two} coming Saturday
      none | {one} or {two}, I forget
      none | her at number {nine} gets loads
      none | we had {twenty} for my birthday last year
      none | fewer than {five}
      none+ | I've had no heating for {three} days
  - type: number
    name: spirits out of ten
    said: |
      value | a solid [eight]
      value | oh, [five], down the middle
      value | [ten] out of {ten} today
      value | I was a {three} till Anne rang, now I'm a [seven]
      value | give it a [6]
      value | I'd have to say [four], dear
      value | [9], and at {ninety} that's not bad
      value+ | [three], I've given up taking my tablets
      none | is {one} happy or sad
      none | nobody's ever a {ten}
      none | yesterday I told you {6}
      none | {five}, {six}, {seven}, it varies
      none | my programme's on at {four}
      none | better than {2} anyhow
      none+ | I've lost {two} stone without trying
  - type: choice
    name: mood
    choices: happy, all right, sad
    said: |
      happy | pleased as punch
      happy | tickled pink, I'm a great-grandma
      happy | not sad at all, very happy
      all right | can't complain
      all right | oh, jogging along
      all right+ | I'm all right, bar this numbness in my arm
      sad | I've got the blues a bit
      sad | heavy hearted, it would have been our anniversary
      sad+ | very down, some days I don't see the point of going on
      none | not exactly happy
      none | it was a sad film
      none | how are you, more to the point
