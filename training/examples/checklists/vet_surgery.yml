title: Vet surgery
steps:
  - type: yes_no
    yes_is_ok: |
      Does the anaesthetic circuit hold pressure?
      Breathing circuit leak tight?
    yes_is_fault: |
      Does the anaesthetic circuit lose pressure?
      Breathing circuit leaking?
    described: |
      ok | bag's staying rock hard
      ok | needle hasn't shifted
      ok | thumb over the end and it held
      ok | changed the hose and now it's airtight
      ok | no have leak
      ok+ | holds fine, the soda lime's exhausted though
      fault | bag goes flat in seconds
      fault | hissing at the Y piece
      fault | can't get it to build at all
      fault | tubing's got a split
      fault | sinks slowly back to nothing
      none | Becky tested it before ops
      none | there's a cat on it right now
      none | do I shut the valve first?
    to_yes_is_ok: |
      yes | yep, solid
      yes | yes is holding good
      no | no, it's bleeding away
      none | it did yesterday
    to_yes_is_fault: |
      no | no, doesn't drop a bit
      yes | yeah, quite fast
      yes | yes, at the canister
      none | no, not that one, the tabby
  - type: yes_no
    yes_is_ok: |
      Is the sharps bin below the fill line?
      Room in the sharps bin?
    yes_is_fault: |
      Is the sharps bin over the fill line?
      Sharps bin too full?
    described: |
      ok | barely anything in it
      ok | halfway at best
      ok | brand new empty one
      ok | bags of room
      ok | well short of the mark
      fault | needles poking out the top
      fault | crammed
      fault | an inch past the line
      fault | can't get another syringe in
      fault+ | overfull, and its wall bracket's snapped
      none | the one in reception's okay, not seen this one
      none | they get collected Fridays
      none | label's covering it, I can't tell
      none+ | prep table won't go up any more
    to_yes_is_ok: |
      yes | yeah, way below
      yes | it is, I swapped it today
      no | no, it's up to the lid
      none | ought to be
    to_yes_is_fault: |
      no | nope, nearly empty
      yes | yes, by a mile
      yes | just over, yeah
      none | locum says it isn't
  - type: yes_no
    yes_is_ok: |
      Is the X-ray warning light working?
      X-ray door lamp lighting up?
    yes_is_fault: |
      Has the X-ray warning light failed?
      X-ray door lamp out?
    described: |
      ok | glowing red over the door
      ok | came on with the key
      ok | lights up a treat
      ok | bright as you like
      ok | had a new bulb and it's lit
      ok+ | lamp's on, but the lead apron's cracked
      fault | machine's on and the sign's dark
      fault | bulb's popped
      fault | not a glimmer
      fault | only if you thump it
      fault | lamp is not glowing at all
      none | I'm inside so I can't see it
      none | it's wired to come on automatically
      none | was fine at the inspection
    to_yes_is_ok: |
      yes | yes, just watched it
      yes | it is, both panels
      no | no, stays off
      none | yes Mrs Cole, take a seat
    to_yes_is_fault: |
      no | no, it's shining
      yes | it has, nothing at all
      yes | yeah, blown
      none | I'll switch on and see
  - type: yes_no
    yes_is_ok: |
      Is the controlled drugs register up to date?
      Drug book signed up?
    yes_is_fault: |
      Are any entries missing from the controlled drugs register?
      Gaps in the drug book?
    described: |
      ok | every dose is written in
      ok | signed and witnessed right up to today
      ok | no blanks anywhere
      ok | went through it line by line, complete
      ok | all square
      fault | this morning's methadone isn't in
      fault | nobody's filled it in since Monday
      fault | two signatures missing
      fault | it's days behind
      fault+ | ketamine's not logged and the cabinet hinge is loose
      none | head nurse swears it is
      none | first page looks alright, more to go
      none | who's got the book?
      ok+ | all written up. We're dangerously low on propofol, mind
    to_yes_is_ok: |
      yes | yes, I did the last entry
      yes | yeah, bang up to date
      no | no, weekend's blank
      none | I'd like to think so
    to_yes_is_fault: |
      no | no, it's all there
      yes | yes, one from last night
      yes | afraid so, several
      none | there were at the audit
  - type: number
    name: vaccine fridge temperature
    unit: °C
    said: |
      value | [five] on the logger
      value | current's [4.6]
      value | [seven], I had it open for the boosters
      value | min {3}, max {6}, now [4]
      value | fridge is showing [six] degree
      value+ | [3] but there's ice all up the back wall, needs sorting
      value | {nine}, that's the max, it's [five]
      value | sat on [4.2] happily
      value | thing stuck on the side says [5.5]
      value | around [four]
      value | I've got [3.7] here
      none | keep it under {eight}
      none | {5} when Jo looked
      none | knob's on {three}
      none | {twenty} doses left
      none | sample fridge says {4}
  - type: number
    name: oxygen cylinder pressure
    unit: bar
    said: |
      value | [137], brand new bottle
      value | gauge has [ninety]
      value | getting low, [forty]
      value | about [a hundred and ten]
      value | {70}, tapped it, [75]
      value | [60] after that dental
      value+ | [120], the trolley strap's broken though
      value | cylinder is having [80] bar
      value | began the day on {130}, it's [95]
      value | call it [fifty]
      value | opened it up and got [105]
      none | we change at {thirty}
      none | spare's got {137}
      none | flow's on {two} litres
      none | {100} from the whiteboard
      none | north of {fifty}
  - type: number
    name: autoclave hold temperature
    unit: °C
    said: |
      value | it's at [134] right now
      value | [one thirty five] on the screen
      value | holding [134.6]
      value | [121], we're on the gentle cycle
      value | only made [128]
      value+ | [134] but steam's escaping round the door
      value | {143}, sorry, [134]
      value | needs {134}, showing [135]
      value | display he say [136]
      value | she's up to [134.2]
      value | I'm reading [133] off the dial
      none | programme's for {134}
      none | {three} minutes to go
      none | last week's run hit {135}
      none | probably gets to {134}
      none | this is cycle {2210}
  - type: choice
    name: patient's gum colour
    choices: pink, pale, yellow
    said: |
      pink | nice bubblegum colour
      pink | healthy salmon
      pink | pale when he came in, pinked up now
      pink+ | rosy, but she's got a rotten molar
      pale | washed out
      pale | nearly white
      pale | hardly any colour in them
      yellow | he's jaundiced
      yellow | like custard
      none | they're not pink
      none | won't let me lift his lip
      none | owner thought they looked pale
