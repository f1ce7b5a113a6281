title: After an operation
steps:
  - type: yes_no
    yes_is_ok: |
      Is the wound clean and dry?
      Does the wound look healthy?
    yes_is_fault: |
      Is the wound red or oozing?
      Any trouble with the wound?
    described: |
      ok | knitting together beautifully
      ok | not a spot on the dressing
      ok | it wept the first few days but it's dried right up
      ok | neat as a zip, no redness
      ok+ | scar's lovely, it's the back of my leg that's sore and swollen
      fault | there's a bit of yellow coming through
      fault | looks rather angry at the bottom end
      fault | it's only marked my pyjamas a little
      fault | one of the stitches has let go and it's gaping
      fault+ | it's gone red, and the nurse didn't call like she said
      none | I daren't look, I'm squeamish
      none | the surgeon was delighted with it on the ward
      none | top half's dry, I can't see the rest
      none+ | I was sick after my antibiotic
    to_yes_is_ok: |
      yes | it is, I've just had a peep
      no | not very, it's sticky
      yes+ | yes, but I've been hot and cold all night
      clash | yes, just the pus
    to_yes_is_fault: |
      no | no, neither
      yes | a trifle, round the clips
      yes | I'm sorry to say it is
      none | how red is red
  - type: yes_no
    yes_is_ok: |
      Have you done your exercises?
      Exercises done today?
    yes_is_fault: |
      Have you missed your exercises?
      Did you skip the exercises today?
    described: |
      ok | ten of each, holding on to the sink
      ok | did the whole sheet, grumbling all the way
      ok | got them over with before lunch
      ok | my granddaughter counted while I did them
      ok+ | did them all, something went clunk in the hip though
      fault | I've been naughty today
      fault | never got round to it
      fault | I started and gave up after the first
      fault+ | not done any, the room spins whenever I stand
      none | the physio's a hard taskmaster
      none | I did heaps on Saturday
      none | which ones, the lying down ones?
      none | I used to be a great swimmer
    to_yes_is_ok: |
      yes | you bet I have
      no | I cannot tell a lie, no
      yes | yes, morning and afternoon
      none | yes Arthur, I'm on the phone
    to_yes_is_fault: |
      no | no, I've been religious about it
      yes | I have, I was too tired
      no | indeed I have not
      clash | no, I didn't do them
  - type: yes_no
    yes_is_ok: |
      Are the painkillers keeping you comfortable?
      Pain under control?
    yes_is_fault: |
      Is the pain breaking through the painkillers?
      Still in pain despite the tablets?
    described: |
      ok | I hardly feel a thing
      ok | they do the trick nicely
      ok | first night was grim but I'm comfy now
      ok | so good I forget I've been cut
      ok+ | no pain, but I've not had my bowels open for five days
      ok+ | quite comfortable, I've been taking four at a time instead of two
      fault | might as well be Smarties
      fault | they wear off long before the next lot's due
      fault | it does smart rather, even with them
      fault | I'm gritting my teeth most of the day
      fault+ | still hurts like the devil and I've come out in hives
      none | they gave me morphine in there
      none | I've only just swallowed them, too soon to say
      none | my neighbour swears by them
    to_yes_is_ok: |
      yes | very, thank you kindly
      no | not so as you'd notice
      no | only for the first hour
      none | they're supposed to
    to_yes_is_fault: |
      no | no, they're holding it
      yes | at night it is
      no+ | no, they do make me see things though
      none | I don't follow you, dear
  - type: yes_no
    yes_is_ok: |
      Can you get to the bathroom by yourself?
      Managing to reach the toilet on your own?
    yes_is_fault: |
      Do you need help getting to the bathroom?
      Unable to reach the toilet on your own?
    described: |
      ok | slow but sure, I get there
      ok | I whizz along on my crutches now
      ok | been three times under my own steam
      ok | I needed Jean at first but not any longer
      ok+ | I manage alone, there was blood in the pan this morning
      fault | my son has to hold me up
      fault | I got as far as the landing and had to shout
      fault | I can't get off the bed without somebody
      fault+ | not without an arm, and the evening carer's stopped coming
      none | I haven't tried since I got home
      none | it's just been redecorated
      none | the hospital said I ought to be able to
      none+ | my crutch has a crack in it
    to_yes_is_ok: |
      yes | I can, taking my time
      no | not on my own, no
      yes | oh aye, nae bother
      none | I'd like to think so, I've not had a go
    to_yes_is_fault: |
      no | no thank you, I'm quite independent
      yes | I do, I hate to admit it
      yes | just at night
      none | are you offering
  - type: number
    name: pain score out of ten
    said: |
      value | a [four], I can live with it
      value | it was {nine} when I came round, it's [three] now
      value | oh, [6] out of {10}
      value | barely a [one]
      value | I'll say [five] and not be dramatic
      value | {two}, well, no, [three] if I'm truthful
      value | day {six} and it's down to [2]
      value+ | [eight], and my toes have gone cold and white
      none | I've got {twelve} staples
      none | it was a {seven} on the ward
      none | not as much as {five}
      none | they said to expect {4}
      none | I'm no good with these {one} to {ten} things
      none | {3}, {4}, {5}, I really couldn't say
      none+ | I've only {two} of my blood thinner injections left and no more coming
  - type: number
    name: walks taken today
    said: |
      value | [three], up the hall and back
      value | just the [one] to the gate
      value | I've done [4], I'm quite proud
      value | [two] walks of {ten} minutes
      value | {one} yesterday but [five] today
      value | they asked for {three} and they got [three]
      value | a big fat [zero]
      value+ | [two], and I caught my foot and went down on the lawn
      none | I'm aiming for {four}
      none | about {fifty} yards
      none | I'll go at {three} when it's dry
      none | at least {two}
      none | we've {thirteen} stairs
      none | Bill does {2} a day with the dog
      none+ | I've been running a fever since {5}
  - type: choice
    name: swelling round the wound
    choices: slight, moderate, severe
    said: |
      slight | only the tiniest bit puffy
      slight | you'd hardly notice it
      slight | it was severe but it's very slight now
      moderate | a fair amount, not dreadful
      moderate | medium, I'd say
      moderate+ | moderate, and I've a funny pain when I breathe in
      severe | it's like a football
      severe | enormous, the skin's all shiny
      severe | really very bad indeed
      none | I wouldn't call it severe
      none | the leaflet says slight is normal
      none | it's all under the bandage
