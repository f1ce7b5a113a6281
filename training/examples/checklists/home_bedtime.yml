title: Bedtime check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Are the doors locked?
      All locked up for the night?
    yes_is_fault: |
      Is any door still unlocked?
      Left a door unlocked?
    described: |
      ok | bolted front and back
      ok | Like Fort Knox, dear.
      ok | turned both keys and put the chain on
      ok | I went round and tried them, all fast
      ok | every door I lock already
      fault | back one's still open
      fault | oh, I never did the front
      fault | all done except the patio
      fault | it's only on the latch, not locked
      none | front's done, not sure about the back
      none | I expect Susan did them
      ok+ | they're all locked but the porch light's blown
      none+ | a man keeps ringing for my bank details and it worries me
      none | I'll pop and see
    to_yes_is_ok: |
      yes | yes, I locked them myself
      no | no, not the side one
      yes | they are, pet
      none | yes Harold, I'm coming up
    to_yes_is_fault: |
      no | no, all secure
      yes | just the kitchen one
      yes | yes, for the dog
      none | ooh, I couldn't tell you
  - type: yes_no
    yes_is_ok: |
      Have you taken your evening tablets?
      Night pills done?
    yes_is_fault: |
      Are any evening tablets still to take?
      Night pills missed?
    described: |
      ok | had them with my cocoa
      ok | Just this minute swallowed them.
      ok | took all three after the news
      ok | nearly forgot, but they're down now
      ok | after dinner itself I took
      fault | slipped my mind entirely
      fault | I've not had the statin
      fault | Tonight's are still in the blister.
      fault | I'm skipping them tonight
      none | I had the morning ones
      none | I'm supposed to have them at nine
      ok+ | I've had tonight's, and tomorrow's as well by accident
      fault+ | haven't had them, the chemist never delivered and I need someone to chase it
      ok+ | all taken, they do give me dreadful nightmares
    to_yes_is_ok: |
      yes | I have so, every one
      no | no, I dozed off
      yes+ | yes, twice over I'm afraid
      none | is it that time already
    to_yes_is_fault: |
      no | none, I've had the lot
      yes | yes, the big white one
      no | no dear, all gone down
      none | wait till I find my specs
  - type: yes_no
    yes_is_ok: |
      Is the cooker switched off?
      Stove off?
    yes_is_fault: |
      Is the cooker still on?
      Stove left on?
    described: |
      ok | off at the wall
      ok | every knob's at zero
      ok | Switched it off after supper.
      ok | stone cold and turned off
      ok | it was on earlier, it's off now
      fault | oven's still going
      fault | back ring's on low
      fault | whoops, I've left the grill on
      fault | is still on for the soup
      none | the telly's off
      none | must be, I'm usually careful
      ok+ | it's off, one of the knobs has snapped though
      none | I can't see it from bed
      none+ | my bedroom radiator isn't working
    to_yes_is_ok: |
      yes | yes, I just looked
      no | no, there's a stew in
      yes | sure is, honey
      none | well the hob is, haven't checked the oven
    to_yes_is_fault: |
      no | no, I turned it off
      yes | it is, I'm warming milk
      no | heavens no
      none | no, the oven's on
  - type: yes_no
    yes_is_ok: |
      Are you wearing your alarm pendant?
      Pendant on?
    yes_is_fault: |
      Are you without your alarm pendant?
      Pendant left off?
    described: |
      ok | round my neck as always
      ok | Got it on under my nightie.
      ok | it's hanging right here on me
      ok | took it off for my wash, it's back on
      ok | I am wearing, don't worry
      fault | left it in the bathroom
      fault | it's downstairs on the sideboard
      fault | I've lost the wretched thing
      fault | Took it off at teatime and it's still off.
      none | my son says I must wear it
      none | Edna next door has one
      ok+ | I've got it on, I did have a little tumble on Tuesday
      fault+ | it's in the drawer, and I've been very dizzy getting up at night
      none | what's a pendant
    to_yes_is_ok: |
      yes | yes, never take it off
      no | no, it's on the hook
      no | not at the moment
      none | yes, it's out in the car
    to_yes_is_fault: |
      no | no, I have it on me
      yes | I am, it's in my other cardigan
      no | nope, wearing it
      none | no thank you Jean, I've had enough
  - type: number
    name: glasses of water today
    said: |
      value | I've had [six]
      value | about [five] I'd say
      value | only [three], I was out shopping
      value | [four] counting this glass
      value | {five}, no, [seven]
      value | Managed [8] today.
      value | just the [one] I'm afraid
      value | today I drink [six] glass
      value | {four} yesterday and [five] today
      value | I've ticked them off, [seven]
      value+ | [two], it hurts to swallow lately
      value+ | [nine], I'm forever thirsty and it's not like me
      none | I'm meant to have {eight}
      none | {three} or {four}
      none | I had {two} biscuits
      none | oh, a fair few
  - type: number
    name: bedroom temperature
    unit: °C
    said: |
      value | the thing on the wall says [nineteen]
      value | it's [18] in here
      value | [sixteen], I've had the window open
      value | a cosy [twenty one]
      value | my clock shows [17.5]
      value | dial's on {20} and the room's at [19]
      value | near enough [twenty]
      value | {twelve}, I beg your pardon, [twenty]
      value | Thermometer by the bed, [22].
      value | room is having [23]
      value+ | [fifteen], the boiler's been playing up
      none | I keep it set at {eighteen}
      none | it's {four} outside
      none | the lounge is {22}
      none | the weatherman said {ten}
      none | no more than {seventeen}
  - type: number
    name: pain score out of ten
    said: |
      value | oh about a [three]
      value | [zero], thank God
      value | call it [five]
      value | I'd give it [2] tonight
      value | was {seven} at lunch, it's [four] now
      value | [six] out of {ten}
      value | a [four], I've been gardening
      value | Put me down for [one].
      value | {three}, well no, [five]
      value | for me is [two]
      value+ | [six], and the knee's gone all red and puffy
      none | it was an {eight} on Sunday
      none | between {two} and {five}
      none | is {ten} the worst?
      none | I'm off to bed at {nine}
      none | better than it was
  - type: choice
    name: appetite today
    choices: good, poor, nil
    said: |
      good | ate like a horse
      good | Cleared my plate every meal.
      good | poor yesterday, hearty today
      good | very good, I had seconds
      poor | just picked at things
      poor | only fancied a few mouthfuls
      poor+ | not up to much, and I've had the runs since Monday
      nil | no appetite whatsoever
      nil | didn't want a single thing all day
      none | it used to be good
      none | the dog's off his food
      none | how do you mean
