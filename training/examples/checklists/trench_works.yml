title: Trench works daily inspection
steps:
  - type: yes_no
    yes_is_ok: |
      Is the shoring tight and in place?
      Trench supports secure?
    yes_is_fault: |
      Is any shoring loose or missing?
      Any problem with the trench supports?
    described: |
      ok | every strut rings when you hit it
      ok | box is in, pinned, snug to the sides
      ok | sheets and walers all solid the whole run
      ok | Pumped the jacks back up, all holding tight.
      fault | one prop's dropped out overnight
      fault | last three metres has nothing holding it
      fault | I can wiggle the bottom strut
      fault | sheets are kicking in at the toe
      none | this end's tight, not walked the rest
      none | temporary works signed it off Monday
      none | it's still plated over
      none | Seamus, pass us the lump hammer
      ok+ | shoring's sound but there's a crack opening in the road alongside
      none+ | I'm getting a whiff of gas by the old main
    to_yes_is_ok: |
      yes | it is, every frame
      no | in place, but slack
      none | was when we knocked off
      yes | sure is, tested each jack
    to_yes_is_fault: |
      no | no, all wedged up hard
      yes | a sheet's missing at the crossing
      clash | no, only the strut that fell
      none | ganger says not
  - type: yes_no
    yes_is_ok: |
      Is the trench bottom free of standing water?
      Excavation dry?
    yes_is_fault: |
      Is there water standing in the trench?
      Excavation flooded?
    described: |
      ok | dusty down there
      ok | pump's cleared it, not a puddle left
      ok | you could go down in your slippers
      ok | Rained all night and it's still dry end to end.
      fault | we've dug a canal
      fault | over my boots at the low end
      fault | few inches lying along the pipe
      fault | was dry at seven, it's filling now
      none | had a foot in it yesterday
      none | top end's dry anyway
      none | pump's running so it must be okay
      none | the manhole next door's full
      ok+ | no water, but we've exposed a cable that's not on the drawings
      fault+ | it's ponding and the side's starting to slump
    to_yes_is_ok: |
      yes | it is, firm and dry
      no | no, ducks would love it
      clash | yes, about knee deep
      no | give the pump an hour and it will be
    to_yes_is_fault: |
      no | not a drop the whole length
      yes | there is, seeping in from the bank
      none | can't see for the covers
      no | no sir, fully dry
  - type: yes_no
    yes_is_ok: |
      Are the barriers up all round the excavation?
      Fencing complete?
    yes_is_fault: |
      Are there gaps in the barriers?
      Any fencing down?
    described: |
      ok | clipped together the whole way round
      ok | fully boxed in and sandbagged
      ok | wind had two over, I've stood them up, no gaps now
      ok | A cat couldn't get in.
      fault | drunks have chucked half of them in the hole
      fault | open on the footpath side
      fault | just a cone and a bit of tape at one end
      fault | all up bar where the digger tracks in
      none | road side's okay, going round
      none | traffic management set them out, so they say
      none | more are coming on the wagon
      none | sorry madam, you'll need to cross over
      ok+ | fence is complete, the temporary lights are stuck on red though
      none+ | road plate's rocking every time a bus goes over
    to_yes_is_ok: |
      yes | they are, double clipped
      no | three sides only
      none | we left them that way
      yes | aye, done a full circuit
    to_yes_is_fault: |
      no | none, it's continuous
      yes | one big enough for a pram
      none | not on the bit I can see
      yes | yeah somebody's moved a panel
  - type: yes_no
    yes_is_ok: |
      Is there a tied ladder in the trench?
      Access ladder in and secured?
    yes_is_fault: |
      Is the trench ladder missing or untied?
      Anything wrong with the access ladder?
    described: |
      ok | lashed to the box and a metre proud
      ok | one at each end, both clamped
      ok | just came up it, tied off solid
      ok | In and roped.
      fault | lads are climbing the struts, there isn't one
      fault | it's only leaning there, no lashing
      fault | the plumbers walked off with it
      fault | they ride down in the bucket, who needs a ladder
      none | I see the top of one, can't tell if it's tied
      none | method statement calls for two
      none | there was one Friday
      none | does it need one at this depth
      ok+ | ladder's tied in, but the gas monitor's got a flat battery
      fault+ | rope's come undone and the genny's fumes are blowing into the hole
    to_yes_is_ok: |
      yes | there is, ratchet strapped
      no | a ladder yes, tied no
      clash | yeah it's on the truck
      yes | yep, fixed it there myself
    to_yes_is_fault: |
      no | no, it's in and lashed
      yes | untied, it is
      none | hope not
      no | nah, both stiles are tied
  - type: number
    name: trench depth
    unit: m
    said: |
      value | staff reads [two point one]
      value | [1.8] to formation
      value | drawing says {2.4}, we're at [2.2]
      value | was {1.5} last night, dug on to [1.9]
      value | at chainage {forty} it's [three] metres
      value+ | [2.6], that's deeper than this box is rated for, I don't like it
      value | {0.9} wide and [1.4] deep
      value | dropped the tape in, about [one and a half]
      none | we're going to {three} eventually
      none | it's {twelve} metres long
      none | over {two} for sure
      none | engineer shot it at {2.05}
      none | another {0.3} to come out
      none | head height or so
      none+ | edge is too crumbly to get near with a tape
  - type: number
    name: spoil heap distance from the edge
    unit: m
    said: |
      value | [two] metres back
      value | toe of the heap's [1.5] off
      value | pushed it from {0.5} to [2.5]
      value | taped it at [three]
      value | rule's {one}, ours is [one point two]
      value+ | [2], but the dumper keeps driving right along the lip
      value | closest point I make [0.8]
      value | {1.6}, beg your pardon, [1.4]
      none | heap's {two} metres high
      none | needs to be at least {1.5}
      none | {four} loads went off site
      none | {one} or {two}, I've not measured
      none | driver was told {three}
      none | a fair way back
      none+ | there's bits of asbestos pipe in the spoil
  - type: choice
    name: ground type
    choices: clay, sand, gravel, rock
    said: |
      clay | sticky blue stuff, rolls into a sausage
      clay | stiff boulder clay
      clay | survey said sand but it's clay all the way
      sand | like digging on a beach
      sand+ | running sand, and it's washing out behind the sheets
      gravel | all shingle and pebbles
      gravel | Loose river ballast.
      rock | solid limestone, had the pecker on it
      rock | granite from the top down
      none | we're bedding the pipe on gravel
      none | borehole log shows clay
      none | sand or gravel, can't decide
