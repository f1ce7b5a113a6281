title: Chainsaw and chipper
steps:
  - type: yes_no
    yes_is_ok: |
      Does the chain brake stop the chain?
      Chain brake OK?
    yes_is_fault: |
      Does the chain keep running with the brake on?
      Chain brake slipping?
    described: |
      ok | snaps on and stops it dead
      ok | bites instantly
      ok | Knocked it with my wrist, chain locked.
      ok | can't drag it round with the brake on
      ok | new band in and it grabs a treat
      ok+ | stops sharp but the pull cord's fraying
      fault | brake's on and it's still spinning
      fault | lever just flops about
      fault | chain is not stop
      fault | only holds if you lean on it
      fault+ | runs straight through it, exhaust's loose too
      none | worked when I put it away
      none | need to warm her up first
      none | Tom tested it, he says
    to_yes_is_ok: |
      yes | yep, in a blink
      yes | it does, every time
      no | no, it creeps round
      none | yes mate, lower it down!
    to_yes_is_fault: |
      no | nah, locks solid
      no | no no, is stopping
      yes | yeah, it barely slows
      none | it shouldn't do
  - type: yes_no
    yes_is_ok: |
      Is the chain catcher fitted?
      Chain catcher there?
    yes_is_fault: |
      Is the chain catcher missing?
      Chain catcher gone?
    described: |
      ok | it's on there
      ok | got my finger on it
      ok | present and correct
      ok | Screwed a fresh one on this morning.
      ok | little peg's right where it belongs
      fault | sheared clean off
      fault | just a hole where it was
      fault | this saw hasn't got one
      fault | It's in my pocket, fell off.
      fault+ | snapped away, and the side cover's cracked
      none | what's that look like
      none | the other saw's got one
      none+ | fuel cap's leaking on my trousers
    to_yes_is_ok: |
      yes | yep, bolted on
      yes+ | yes, although the bar's bent
      no | no, long gone
      none | must be, they come with one
    to_yes_is_fault: |
      no | no, it's here
      yes | yeah it's broke off
      yes | afraid so, lost it in the woods
      none | let me get the cover off
  - type: yes_no
    yes_is_ok: |
      Is the chipper hopper free of foreign objects?
      Infeed clear?
    yes_is_fault: |
      Any foreign objects in the chipper hopper?
      Anything lying in the infeed?
    described: |
      ok | not a sausage
      ok | empty right back to the rollers
      ok | no stones, no wire
      ok | Shone the torch in, all clean.
      ok+ | nothing in it, the rubber curtain's torn though
      fault | there's a spanner in there
      fault | fence wire round the bottom roller
      fault | some muppet's left a rake in it
      fault | have big stone inside
      fault | couple of nails at the back
      none | we found a horseshoe in it once
      none | lad reckons he swept it
      none | can't see till the tray's down
    to_yes_is_ok: |
      yes | yeah, totally empty
      yes | it is, I've just looked
      no | no, there's a rope in it
      none | yep, there's a brick in it
    to_yes_is_fault: |
      no | no, we swept it
      no | none that shouldn't be, it's bare
      yes | yes, a bolt
      none | no Jack, not that branch
  - type: yes_no
    yes_is_ok: |
      Are your chainsaw trousers undamaged?
      Protective trousers in good nick?
    yes_is_fault: |
      Are your chainsaw trousers damaged?
      Any cuts in the protective trousers?
    described: |
      ok | not a nick on them
      ok | brand new out the bag
      ok | mucky but sound
      ok | Front and back, no rips anywhere.
      ok+ | trousers are perfect, my knee's been giving me grief though
      fault | stuffing's hanging out the thigh
      fault | left leg's sliced
      fault | is big hole on the knee
      fault | caught them with the saw, fibres are pulled
      fault | ripped at the shin
      none | they're in the van, I'll fetch them
      none | my old pair got shredded
      none+ | helmet's got a crack in it
    to_yes_is_ok: |
      yes | yeah, good as new
      no | no, they're torn
      no | not since I snagged them
      none | the boots you mean?
    to_yes_is_fault: |
      yes | yeah, a small tear
      no | nope, not a mark
      no | no they're sweet as
      none | don't know, not had them out
  - type: number
    name: saw idle speed
    unit: rpm
    said: |
      value | ticking over at [2800]
      value | tacho says [twenty seven hundred]
      value | [3100], bit high
      value | she idles about [2750]
      value | {2500}, wait, [2650]
      value | was {3300}, tweaked the screw, [2850] now
      value+ | [2600] but it keeps stalling
      value | is make [2900] rpm
      value | steady [three thousand]
      value | I'm reading [2780] off the plug lead
      value | [2400], she's cold yet
      none | book says {2800}
      none | {13000} flat out
      none | it's a {261}
      none | between {2600} and {3000}
      none | dealer got {2700}
  - type: number
    name: anvil gap
    unit: mm
    said: |
      value | feeler gauge gives [one]
      value | [0.8] at the blade
      value | I get [one point five]
      value | [two], wants bringing in a touch
      value | a snug [1.2]
      value | {point five}, no, [point seven]
      value+ | [1.1] and there's a chunk out of the blade
      value | spec's {1}, mine's [1.3]
      value | gap is coming [0.9] only
      value | [1.4] give or take
      value | just measured [1.6] mil
      none | supposed to be {one}
      none | less than {two}
      none | I need the {19} socket
      none | {1.5} at the last service
      none+ | {one} of these bolts is stripped
  - type: number
    name: chipper engine hours
    unit: hours
    said: |
      value | clock's on [842]
      value | she's done [twelve hundred and six]
      value | [317] on the little screen
      value | just rolled over to [500]
      value | {619}, sorry, [691]
      value | meter it say [1450]
      value+ | [980], it's way overdue a service
      value | [76], it's a new machine
      value | started the week on {400}, now [428]
      value | looks like [2203]
      value | that's [555] hours exactly
      none | next service at {750}
      none | we ran it {six} hours yesterday
      none | hire sheet has {310}
      none | {nine hundred} odd
      none | the tracked chipper's on {1800}
  - type: choice
    name: chain tension
    choices: slack, correct, tight
    said: |
      slack | drooping off the bar
      slack | hanging down, you can see the drive links
      slack | too loose
      slack+ | sagging, and the adjuster's seized
      correct | spot on
      correct | snug and pulls round freely
      correct | was slack, I've set it just right
      tight | can't pull it round, somebody's overdone it
      tight | way too tight
      tight | wound up like a guitar string
      none | it's not correct anyway
      none | they go slack when they're hot
