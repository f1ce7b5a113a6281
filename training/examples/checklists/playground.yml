title: Playground
steps:
  - type: yes_no
    yes_is_ok: |
      Is the play area free of glass and litter?
      Ground clear?
    yes_is_fault: |
      Is there any glass or litter in the play area?
      Any rubbish about?
    described: |
      ok | tidy as you like, did a full lap
      ok | no cans, no glass, no wrappers
      ok | Kids have been good for once, it's pristine.
      ok | raked through the sand and under everything, nowt
      fault | smashed bottle under the slide
      fault | teenagers have had a party, tinnies everywhere
      fault | few vape packets and a pizza box
      fault | clean, not counting the nappy by the bench
      none | toddler end's alright, big kids' bit next
      none | a mum told me there's glass
      none | car park's a tip
      none | it's under snow, who knows
      ok+ | not a scrap, but there's wasps nesting in the playhouse
      none | always bad after a weekend
    to_yes_is_ok: |
      yes | it is, fence to fence
      no | not by a long chalk
      clash | yep, glass all over
      none | from the van it looks it
    to_yes_is_fault: |
      no | nah, clean as
      yes | bit of both unfortunately
      none | I'll get my picker and have a look
      yes+ | litter, yes, and somebody's ripped a slat off the bench
  - type: yes_no
    yes_is_ok: |
      Are the swing chains sound?
      Chains and shackles OK?
    yes_is_fault: |
      Are the swing chains worn or damaged?
      Check the chains for wear. Any found?
    described: |
      ok | links are full thickness top to bottom
      ok | slackened them off to see the bearing faces, like new
      ok | all four swings, can't fault them
      ok | Replaced in spring and still perfect.
      fault | top link's thin as a paperclip
      fault | one's opened up like a hook
      fault | they've rubbed nearly halfway through
      fault | I wouldn't put my own kid on them, rusted to bits
      none | wrapped round the top bar, can't get at them
      none | annual report gave them low risk
      none | cradle ones good, flat ones not checked
      none | they're eight mil galvanised
      ok+ | chains are fine, a dog's chewed the seat to shreds
      none+ | whole frame's moving in the ground
    to_yes_is_ok: |
      yes | sound as a pound
      no | three are, the fourth isn't
      none | they were in July
      yes | yeah gauged every one
    to_yes_is_fault: |
      no | no wear to speak of
      yes | they are, down by the seat
      clash | no, just a link nearly through
      none | how much wear's allowed
  - type: yes_no
    yes_is_ok: |
      Does the gate shut on its own?
      Gate self-closing?
    yes_is_fault: |
      Does the gate stay open when you let go?
      Gate failing to close?
    described: |
      ok | eases back nice and gentle
      ok | it's just closed behind me
      ok | comes home every time
      ok | bit of grease last visit did the trick, swings shut lovely
      fault | spring's gone, it just sits there
      fault | catches on the tarmac halfway
      fault | Closes when the wind's right.
      fault | any toddler could wander out, it hangs ajar
      none | there's a buggy in the way at the mo
      none | it's the self closing type
      none | vehicle gate's padlocked
      none | After you, love, go ahead.
      ok+ | shuts itself, but the hinge side's a proper finger trap
      fault+ | stuck wide, and a fence panel's down further along
    to_yes_is_ok: |
      yes | aye it does
      no | you have to help it
      none | meant to
      clash | yes, it stays wherever you leave it
    to_yes_is_fault: |
      no | no, swings right back
      yes | it does now, didn't last week
      none | some fella emailed saying so
      no | nope, tried from wide and narrow
  - type: yes_no
    yes_is_ok: |
      Is the rubber surfacing intact?
      Wet pour in one piece?
    yes_is_fault: |
      Is the rubber surfacing damaged?
      Any holes or lifting in the surface?
    described: |
      ok | smooth and bouncy all over
      ok | no gaps, edges are down tight
      ok | Patch has taken well, can't find a hole anywhere.
      ok | faded, that's all, it's completely whole
      fault | worn through to the stone under the swings
      fault | corner's curling up
      fault | someone's dug a lump out
      fault | shrunk off the kerb, I can get my hand in
      none | too many leaves on it to say
      none | only laid last year so it'll be fine
      none | fine round the roundabout, that's as far as I've got
      none | footpath outside is tarmac
      ok+ | not torn anywhere, it's lethal with algae though
      none | repeat that, a bus went past
    to_yes_is_ok: |
      yes | it is, walked every inch
      no | no there's a big split
      none | the blue part is
      no | was till the weekend
    to_yes_is_fault: |
      no | not a bit
      yes | yeah, foot of the slide
      none | not as far as the parish clerk knows
      no+ | no, there's a bolt sticking out of the seesaw though
  - type: number
    name: bark depth
    unit: mm
    said: |
      value | probe went in [three hundred]
      value | [220] under the zip wire
      value | wants {300}, got [180]
      value | raked it back from {150} to [280]
      value | I make that [two fifty]
      value+ | [200], and it's gone rotten and stinking underneath
      value | thin here, [ninety] mil
      value | Stick shows [310].
      none | we put {four} tonnes down
      none | a couple {hundred}
      none | spec calls for {300}
      none | sunk by {fifty}
      none | fall height's {2.4} metres
      none | Gaz had it at {260}
      none | not even {200}
  - type: number
    name: swing seat height
    unit: mm
    said: |
      value | tape says [450] to the underside
      value | [four twenty] off the ground
      value | seat {two} hangs at [400]
      value | took {one} link out, it's [460] now
      value | {540}, beg your pardon, [450]
      value | about [three eighty]
      value+ | [410], top bearing's squealing something awful
      value | clears the {350} minimum, [430]
      none | minimum {350} isn't it
      none | crossbar's {2400} up
      none | knee high, {400} or {500}
      none | there's {two} kids on it right now
      none | install drawing shows {455}
      none | last time I got {440}
      none+ | {three} of the bolt caps are missing
  - type: choice
    name: timber post condition
    choices: sound, cracked, rotten
    said: |
      sound | rings true when I tap it
      sound | hard as iron at ground level, no splits
      sound | thought it'd be rotten but it's sound
      cracked | long split up the grain, wood's still hard
      cracked | opened up enough to fit a coin in
      cracked | cracked near the top bolt
      rotten | screwdriver went in like butter
      rotten | all spongy and crumbling at the base
      rotten+ | soft as cake, and the rope net's fraying too
      none | can't call it sound
      none | I'd have to dig down to know
      none | the one at the rec was rotten
