title: Evening check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Have you stayed on your feet today, with no falls?
      Have you got through the day without a fall?
    yes_is_fault: |
      Have you had a fall?
      Any falls today?
    described: |
      ok | upright all day, I'm pleased to report
      ok | no tumbles, I've had my frame with me
      ok | steady as a rock
      ok | not been on the floor since Easter
      ok+ | I didn't fall but I came over very faint in the bathroom
      ok+ | no falls, the rubber's come off my stick mind
      fault | I had a little tumble by the bins, no harm done
      fault | well I did end up on the carpet, but I got myself up
      fault | I wouldn't call it a fall, my feet went and I landed on the floor
      fault | slipped over in the hall like an old fool
      fault+ | went down in the garden, and I pressed my pendant and nobody answered
      none | Doris next door had a nasty one
      none | I fell last winter you know
      none | does tripping count
    to_yes_is_ok: |
      yes | I have, thank the Lord
      no | not quite, I toppled off the step
      yes | yes dear, no mishaps
      clash | yes, I fell over after lunch
    to_yes_is_fault: |
      no | heavens no
      yes | only a small one
      no+ | no, though my legs keep going from under me nearly
      none | not this morning anyway
  - type: yes_no
    yes_is_ok: |
      Have you had your evening meal?
      Had some supper?
    yes_is_fault: |
      Have you missed your evening meal?
      Gone without supper?
    described: |
      ok | shepherd's pie, and I cleared the plate
      ok | my daughter-in-law brought dal and rice, I ate very nicely
      ok | just finished, I'm full up
      ok | soup and a roll in front of the telly
      ok+ | I ate it, but it was the last thing in the house
      fault | I didn't bother tonight
      fault | it's still sat in the microwave, I never touched it
      fault | nothing since noon, honey
      fault | I made it and then the dog had it, so none for me
      fault+ | couldn't eat a thing, I've had the runs all day
      none | I had a good lunch
      none | they usually bring it about five
      none | what are you having
      none+ | my bottom teeth have snapped in half
    to_yes_is_ok: |
      yes | yes thanks, a nice chop
      no | no, I wasn't fussed
      no | not yet, it's in the oven
      none | yes, I had it yesterday
    to_yes_is_fault: |
      no | me, miss a meal? never
      yes | I suppose I have, I dozed off
      no | no I had an omelette
      clash | no, I've eaten nothing
  - type: yes_no
    yes_is_ok: |
      Did your carer come today?
      Has the carer been?
    yes_is_fault: |
      Did your carer miss the visit today?
      Were you left without a carer today?
    described: |
      ok | she's only just gone, lovely girl
      ok | a new lad came, Tomasz, very polite
      ok | bit late with the buses but she got here
      ok | been and gone and made the bed
      ok+ | she came, and she says that sore on my heel has opened up
      fault | not a sign of anybody
      fault | I waited in all day for nothing
      fault | I expect they're busy, poor things, nobody came
      fault | they rang to cancel
      fault+ | no one's been, so I've not had my insulin
      none | she's down for Thursdays I think
      none | the postman came
      none | she was here yesterday
      none+ | there's money gone from my purse
    to_yes_is_ok: |
      yes | she did, bang on time
      no | she never, no
      yes+ | yes, she was a bit rough with me though
      none | somebody knocked, I don't know who
    to_yes_is_fault: |
      no | no, she was here at four
      yes | yes, that's twice now
      no | oh no she never lets me down
      none | I'd have to look in the book
  - type: yes_no
    yes_is_ok: |
      Have you taken your bedtime tablets?
      Night pills taken?
    yes_is_fault: |
      Have you still got bedtime tablets to take?
      Any night pills not taken?
    described: |
      ok | washed them down with my cocoa
      ok | just this minute had them
      ok | tonight's slot is empty, I took them at nine
      ok | all done and dusted
      ok+ | had them, and tomorrow's too I'm afraid, I got the days muddled
      fault | they're on the nightstand looking at me
      fault | oh I knew there was something I'd not done
      fault | I've had two of the three
      fault+ | I've stopped those, they give me palpitations
      none | I took the morning lot
      none | my son says I've had them
      none | can't for the life of me remember
      none | wait till this programme finishes
    to_yes_is_ok: |
      yes | yes yes, already taken
      no | I haven't, good job you said
      yes | every last one
      none | I must have, mustn't I
    to_yes_is_fault: |
      no | no, that's all seen to
      yes | yes, the statin
      yes | I have, I'll do it now
      none | which are the bedtime ones
  - type: number
    name: glasses of water today
    said: |
      value | I've managed [five]
      value | [six] glasses, aren't I good
      value | only the [one] I'm afraid
      value | {two} this morning and {two} after, so [four]
      value | nurse wants {eight} and I've had [7]
      value | let me see, {three}, no [four] with this
      value | about [3] dear
      value+ | [two], I daren't drink more, it stings when I go
      none | I've had {four} cups of tea
      none | {three} or {four}, I lose count
      none | I'm meant to have {6}
      none | yesterday I got through {five}
      none | more than {two} anyway
      none | it's a {one} litre jug
      none+ | the tap's been off since {ten} and nobody's come
  - type: number
    name: body temperature
    unit: °C
    said: |
      value | it says [36.7] on the little window
      value | [thirty six point four], is that all right
      value | I've got my glasses on now, [37.1]
      value | it was {37.8} at dinner time and it's [37] now
      value | just beeped, [thirty seven point two]
      value | {63}, no that's silly, [36]
      value | under the tongue it is coming [36.9]
      value+ | [37.9] and I can't stop shivering
      value+ | [36.5], I've started a nasty cough though
      none | the room's at {21}
      none | {thirty six} point something
      none | the nurse got {37} on Monday
      none | normal's {37} isn't it
      none | it takes {two} minutes, bear with me
      none | I feel about {38} but I've not measured
  - type: choice
    name: how the day has been
    choices: good, ordinary, bad
    said: |
      good | oh it's been smashing, we went to the garden centre
      good | started off bad but it turned out lovely
      good | grand altogether
      good+ | a good day, bar a funny turn in the post office
      ordinary | much like any other
      ordinary | nothing to write home about
      ordinary | just an ordinary Tuesday
      bad | rotten from start to finish
      bad | I'll be glad to see the back of it
      none | yesterday was dreadful
      none | I hope tomorrow's good
      none+ | a man keeps ringing for my bank details
