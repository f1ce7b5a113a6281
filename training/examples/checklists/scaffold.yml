title: Scaffold weekly inspection
steps:
  - type: yes_no
    yes_is_ok: |
      Is every standard sitting on a base plate and sole board?
      Footings sound?
    yes_is_fault: |
      Are any standards off their base plates or sole boards?
      Anything wrong at the footings?
    described: |
      ok | all plated and bearing square on the timbers
      ok | walked the whole base, every leg's sat right
      ok | solid, rain's not touched them
      ok | Jacks and mudsills under the lot, none floating.
      fault | corner one's hanging in mid air
      fault | tube's straight in the mud
      fault | stood on a couple of bricks, very professional
      fault | groundworkers have dug out under two of them
      none | front elevation's fine
      none | buried behind pallets, can't see them
      none | handover cert says so
      none | I'll start at the gable
      ok+ | feet are all good but a dumper's bent one of the braces
      none+ | kids have been climbing it, the fence is down
    to_yes_is_ok: |
      yes | every single one
      no | most, not the two by the drain
      clash | yeah, one's sunk off the edge
      yes | they are pal, dead centre
    to_yes_is_fault: |
      no | none, inside or outside row
      yes | one's slid off, yeah
      none | not along this run
      no | not since we repacked them, just checked
  - type: yes_no
    yes_is_ok: |
      Are the guardrails and toe boards all in place?
      Edge protection complete?
    yes_is_fault: |
      Are any guardrails or toe boards missing?
      Gaps in the edge protection?
    described: |
      ok | double rail and kickboard right the way round
      ok | no gaps on any lift
      ok | brickies had one out but it's back and tightened
      ok | Top, mid and toe, all there.
      fault | stop end's wide open
      fault | roofers have helped themselves to a handrail
      fault | complete other than the toe board on the return
      fault | mid rail is removed for lifting material
      none | first lift's good, going up
      none | lads tell me they put it back
      none | Oi, who moved my level?
      none | drawing shows double rails
      ok+ | rails are all on, there's a split board underfoot though
      fault+ | one rail gone and the ladder's not tied either
    to_yes_is_ok: |
      yes | they are, all three lifts
      no | rails yes, toe boards no
      none | they were when we handed over
      no | will be by dinner time
    to_yes_is_fault: |
      no | nothing's missing
      yes | yes, at the loading bay
      clash | no, there's just no rail at the back
      no | nah, fully wrapped
  - type: yes_no
    yes_is_ok: |
      Are the platforms clear of debris?
      Decks tidy?
    yes_is_fault: |
      Is there debris on the platforms?
      Check the boards for rubbish. Any found?
    described: |
      ok | swept clean, every level
      ok | tidiest I've seen on this job
      ok | no offcuts, no banding, no snots
      ok | labourer cleared it and I've walked it all, spot on
      fault | like a bomb site up here
      fault | broken tiles everywhere
      fault | You can't put a foot down for half bricks.
      fault | heap of old render by the hatch
      none | can only see the undersides from here
      none | was a tip last week
      none | the skip's overflowing with it, dunno about up top
      none | they're meant to clear up each night
      ok+ | clear but they're green and slippy as hell
      none+ | netting's torn loose over the footpath
    to_yes_is_ok: |
      yes | yeah not so much as a nail
      no | you're joking, it's knee deep
      none | the bottom one is
      yes | they are, surprisingly
    to_yes_is_fault: |
      no | no, bare boards throughout
      yes | loads
      yes | there is, bags and cans mainly
      none | probably, knowing that lot
  - type: yes_no
    yes_is_ok: |
      Are all the ties secure?
      Ties tight?
    yes_is_fault: |
      Are any ties loose or removed?
      Any ties out?
    described: |
      ok | swung on each one, no give
      ok | all in and spannered up
      ok | every anchor's biting, scaffold doesn't move
      ok | None loose, none taken out.
      fault | eye bolt pulled straight out of the mortar
      fault | window fitters have had two away
      fault | fitting's only finger tight
      fault | one's just resting against the wall doing nothing
      none | done the bottom row, okay so far
      none | they were pull tested at the start
      none | they're behind the sheeting
      none | how many should there be
      ok+ | ties are solid, that chimney above us looks ready to drop mind
      none+ | my knee's giving way on these ladders
    to_yes_is_ok: |
      yes | yes, been to all twelve
      no | not the top corner
      clash | yes, couple are wobbling
      yes | rock solid, they are
    to_yes_is_fault: |
      no | no, all present and tight
      yes | renderers took one, yeah
      none | site agent says not
      yes | one is, I can rattle it
  - type: number
    name: gap between platform and wall
    unit: mm
    said: |
      value | [two hundred] at the widest
      value | tape reads [150]
      value | allowed {225}, we've got [180]
      value | lift {three}, gap's [210]
      value | put an inside board in, was {400} now [175]
      value+ | [120], and that board's not clipped down
      value | bit wide, [two sixty]
      value | I get about [ninety] mil
      none | design says {200}
      none | boards are {225} wide
      none | no more than {300}
      none | about a boot's width
      none | it varies, {100} to {250}
      none | Tommo measured {190}
      none+ | the hop-up bracket's cracked, needs swapping
  - type: number
    name: number of boarded lifts
    said: |
      value | [four] boarded out
      value | {six} lifts and [three] of them decked
      value | just the [one]
      value | counting up from here, [5]
      value | had {four}, we stripped {two}, so [two]
      value+ | [three], and they've badly overloaded the top with blocks
      value | Plot {14} has [2].
      value | all [seven] are boarded
      none | it's {five} boards wide
      none | quote was for {three}
      none | adding {one} more tomorrow
      none | {four} or {five}, sheeting's in the way
      none | {eight} bays long
      none | do you count the {one} at ground level
      none+ | whole thing's swaying more than I'd like
  - type: choice
    name: scaffold tag colour
    choices: green, yellow, red
    said: |
      green | green insert's in
      green | the safe to use one
      green | swapped the red for a green just now
      yellow | amber, harness required
      yellow | it's the caution card
      yellow+ | yellow, and nobody's signed it for a month, that's a worry
      red | card's pulled so it shows do not use
      red | Red tagged.
      red | big no entry sign showing
      none | was green on Monday
      none | netting's yellow
      none | can't find the holder
