title: Shopping centre toilets
steps:
  - type: yes_no
    yes_is_ok: |
      Do all the toilets flush?
      Flushes working?
    yes_is_fault: |
      Any toilets not flushing?
      Any flush broken?
    described: |
      ok | every one went whoosh
      ok | did the whole row, no problems
      ok | all is flushing good
      ok | plumber's been and they all go now
      ok | strong flush on each
      ok+ | they all flush, seat's hanging off in number two though
      fault | end one's handle just flops
      fault | press it and nothing comes
      fault | middle dunny's cactus
      fault | cistern's not filling so it won't go
      fault+ | one's dead and the lock's off that door
      none | three work, other two are engaged
      none | morning girl say all okay
      none | yes madam, you can go in
    to_yes_is_ok: |
      yes | yep, tried them all
      yes | yes, everything go down
      no | no, first cubicle won't
      none | they did at ten
    to_yes_is_fault: |
      no | no, all fine
      yes | yeah, the one by the wall
      yes | yes, two
      none | no, not this way sir, it's closed
  - type: yes_no
    yes_is_ok: |
      Is there paper in every cubicle?
      Loo roll stocked?
    yes_is_fault: |
      Any cubicle out of paper?
      Loo roll run out anywhere?
    described: |
      ok | fat new roll in each
      ok | I put in all just now
      ok | masses of it
      ok | every holder's loaded
      ok | nobody's going short
      fault | just cardboard in the last one
      fault | two have none
      fault | paper finish in number four
      fault | we're clean out
      fault | all stocked bar the accessible
      none | there's boxes of it in the store
      none | I fill them every hour normally
      none | not gone in yet
      ok+ | all got paper, but a dispenser's smashed
    to_yes_is_ok: |
      yes | yes, plus spares
      yes | there is, I refilled
      no | no, one's empty
      none | the first two yes, rest I don't know
    to_yes_is_fault: |
      no | nope, they've all got some
      yes | yeah, third along
      yes | yes, nearly all of them
      none | a lady said so
  - type: yes_no
    yes_is_ok: |
      Is the floor dry?
      Floor free of puddles?
    yes_is_fault: |
      Is the floor wet?
      Any puddles?
    described: |
      ok | not a splash
      ok | mopped earlier and it's dried off
      ok | dry wall to wall
      ok | no water nowhere, all dry
      ok | you could walk it in socks
      fault | swimming under the urinals
      fault | big puddle by the dryers
      fault | sopping
      fault | some kid's flooded it
      fault+ | wet through, and a tile's come up
      none | it was soaked at lunchtime
      none | bit by the door's dry, can't see further
      none | shall I get the sign?
      none+ | someone's cracked the mirror
    to_yes_is_ok: |
      yes | yeah, we buffed it
      yes | it is, all over
      no | no, slippy by the sinks
      none | yes, it's drenched
    to_yes_is_fault: |
      no | no, bone dry
      yes | yes, little bit near basin
      yes | it is, I've coned it
      none | could be, I'm outside
  - type: yes_no
    yes_is_ok: |
      Does the alarm cord reach the floor?
      Red cord hanging free?
    yes_is_fault: |
      Is the alarm cord short of the floor?
      Red cord tied up?
    described: |
      ok | dangling right to the tiles
      ok | full length, touching the ground
      ok | I untied it, it's all the way down now
      ok | string is come until floor
      ok | hangs straight to the bottom
      fault | wrapped round the grab rail
      fault | been cut off at waist height
      fault | knotted up by the ceiling
      fault | it's looped over the dryer out of reach
      fault+ | snapped short, and the drop rail's wobbly
      none | somebody's in there
      none | it's required to
      none | Ana checked that one
      ok+ | reaches fine but the light outside doesn't flash
    to_yes_is_ok: |
      yes | yes, just brushes it
      yes | it does, nice and loose
      no | no, a good two feet off
      none | need the radar key first
    to_yes_is_fault: |
      no | no, goes right down
      yes | yeah, way too high
      yes | yes, someone's tied it
      none | it was the other day
  - type: number
    name: hand dryer run time
    unit: seconds
    said: |
      value | blew for [twenty]
      value | [fifteen] and it shut off
      value | it go [thirty] second
      value | counted [twelve]
      value | only [five], sensor's mucky I think
      value+ | [25] but it's blowing stone cold
      value | {ten}, no, [fourteen]
      value | meant to be {30}, ran [28]
      value | about [eighteen] on my phone
      value | lasted [22]
      value | a good long [forty]
      none | label says {12}
      none | there's {four} dryers
      none | {ten} to {fifteen}
      none | last time was {20}
      none | {thirty} at a guess, not tried it
  - type: number
    name: spare rolls in the cupboard
    said: |
      value | [thirty six] in there
      value | I count [fifteen]
      value | have [twenty] roll
      value | last [four], it's been manic
      value | {eighteen}, found more, [twenty four]
      value | [48], delivery just came
      value+ | [ten], and the cupboard lock's broken
      value | used {six}, leaves [twelve]
      value | [nine] on the shelf
      value | exactly [thirty]
      value | we've still got [27]
      none | they come in packs of {36}
      none | supervisor says {40}
      none | I've ordered {sixty}
      none | {eight} bottles of soap
      none | fewer than {ten}
  - type: number
    name: hot tap temperature
    unit: °C
    said: |
      value | [thirty eight] in the stream
      value | stick says [41]
      value | lukewarm, [twenty nine]
      value | water is [40] degree
      value | climbed from {20} and stopped at [39]
      value+ | [42], tap's spinning on its base mind
      value | {forty}, beg pardon, [forty-four]
      value | [35], lots of people been using it
      value | near as dammit [forty]
      value | thermometer's showing me [37]
      value | got [36.5]
      none | mixer's set for {41}
      none | cold's {fourteen}
      none | card on the door has {40}
      none | no hotter than {43}
      none | {39} in the upstairs loos
  - type: choice
    name: smell
    choices: fresh, stale, foul
    said: |
      fresh | smells of lemons
      fresh | nice and clean smelling
      fresh | was foul before I mopped, lovely now
      stale | bit musty
      stale | stuffy, like old air
      stale+ | slightly stale and the extractor's rattling
      foul | absolutely reeks
      foul | it'd make you gag
      foul | stinks to high heaven
      none | I've a cold, can't smell a thing
      none | wouldn't say fresh
      none | a shopper said it was foul
