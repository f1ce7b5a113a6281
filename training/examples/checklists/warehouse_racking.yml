title: Warehouse racking
steps:
  - type: yes_no
    yes_is_ok: |
      Are the uprights free of impact damage?
      Legs straight and undented?
    yes_is_fault: |
      Is there impact damage on any upright?
      Any legs been hit?
    described: |
      ok | straight as a die, the whole run
      ok | not even a paint scuff
      ok | front and back legs, no dings
      ok | The bent one's been cut out and replaced, they're all true now.
      fault | reach truck's clouted the end one
      fault | shaped like a banana at bay nine
      fault | there's a crease about shin height
      fault | nothing much, only a fork hole right through it
      none | fronts look okay, pallets are hiding the rears
      none | night shift reported a knock
      none | they've got guards on so they should be
      none | Oi, mind your forks!
      ok+ | legs are perfect, floor's cracking round the baseplate though
      fault+ | one's twisted, and there's a pallet up top about to come through
    to_yes_is_ok: |
      yes | they are, sighted down both sides
      no | all but B twelve
      clash | yeah, one's buckled
      none | up to bay five, yes
    to_yes_is_fault: |
      no | nah not a mark
      yes | yep, fresh one too
      none | the inspector found some last year
      no | none, been up and back
  - type: yes_no
    yes_is_ok: |
      Are all the beam locking pins in place?
      Safety clips fitted?
    yes_is_fault: |
      Are any beam locking pins missing?
      Any clips out?
    described: |
      ok | one each end on every beam
      ok | all in and pushed home
      ok | had the binoculars on the top levels too, full set
      ok | No empty holes.
      fault | found three on the floor, they've popped out
      fault | second level's got none
      fault | somebody's used a cable tie instead
      fault | they moved the beams and never put the clips back
      none | can't see that high
      none | we've a bag of spares in the office
      none | installer swore they were
      none | bottom two levels have them
      none+ | this weld on the connector's cracked
      ok+ | pins all there, one of the decking boards is snapped
    to_yes_is_ok: |
      yes | yes boss, didn't miss one
      no | not on the end bay
      none | what do they look like
      yes | they are now I've been along
    to_yes_is_fault: |
      no | no, all clipped
      yes | half a dozen easy
      clash | no, apart from the ones that fell out
      none | usually a few
  - type: yes_no
    yes_is_ok: |
      Is the load notice displayed and legible?
      Load sign up?
    yes_is_fault: |
      Is the load notice missing or unreadable?
      Any problem with the load sign?
    described: |
      ok | right there on the end frame, plain as day
      ok | can read it from the truck
      ok | big yellow one at eye level
      ok | New one went up Monday, I'm looking at it.
      fault | just four sticky pads where it was
      fault | sun's bleached it to nothing
      fault | someone's stuck a rota over it
      fault | torn in half, the weights are gone
      none | might be on the far end
      none | aisle numbers are up
      none | Karen ordered them
      none | what's it meant to say
      ok+ | sign's clear, and going by it we're well overloaded
      none | every aisle had one at handover
    to_yes_is_ok: |
      yes | yes to both
      no | displayed yes, legible no
      none | on the next rack it is
      yes | it is, every word
    to_yes_is_fault: |
      no | no it's there, nice and clear
      yes | missing, yeah
      clash | no, there isn't one
      none | I'll walk down and see
  - type: yes_no
    yes_is_ok: |
      Are the pallets sitting squarely on the beams?
      Pallets seated properly?
    yes_is_fault: |
      Are any pallets badly placed?
      Any pallets skewed or overhanging?
    described: |
      ok | lined up like soldiers
      ok | even overhang front and back on all of them
      ok | drivers have done a neat job, nothing crooked
      ok | Dean straightened the wonky one, whole aisle's square.
      fault | one's barely on the back beam
      fault | top level, sat at forty five degrees
      fault | it's sticking out a foot into the aisle
      fault | corner's dropped between the beams
      none | left side's neat, right I'll do coming back
      none | they're all Chep blues
      none | supervisor's happy with them apparently
      none | truck's working in there, I can't go in
      fault+ | two on the skew and a drum's leaking off one
      none+ | half the lights are out down this aisle
    to_yes_is_ok: |
      yes | bang on, all levels
      no | most of them, not all
      clash | yep, hanging right off
      none | they should be, they're trained
    to_yes_is_fault: |
      no | no, tidy as
      yes | one up in the gods, yeah
      none | there were on Friday
      no | can't see a bad one and I've seen them all
  - type: number
    name: beam deflection
    unit: mm
    said: |
      value | string line shows [nine] mil at the centre
      value | sagging by [12]
      value | allowed {13.5}, it's [8]
      value | bay {four}, level {two}, [six] millimetres
      value | laser makes it [10.5]
      value+ | [fifteen], and it's creaking, I don't trust it
      value | {seven}, let me look again, [eight]
      value | Hardly any, [2].
      none | span's {2700}
      none | rule is length over {200}
      none | last report has {11}
      none | no more than {ten}
      none | there's {two} tonne on it
      none | {five} to {ten} by eye
      none | sprang back by {4} when we unloaded it
  - type: number
    name: anchor bolts per baseplate
    said: |
      value | [two] in each foot
      value | this plate's got [one]
      value | {four} holes, [two] bolts
      value | I can see [4], both sides checked
      value | drawing wants {2}, fitted [2]
      value+ | [two] but they spin by hand
      value | there's [zero], it's just stood there
      value | used to be {one}, they've doubled up so [two]
      none | they're M{12}
      none | standard's {two}
      none | fitter says he put {four}
      none | {one} on this side, other side's buried
      none | torque's {sixty} newton metres
      none | do shims count, there's {three}
      none+ | frame {16} is leaning
  - type: choice
    name: damage risk grade
    choices: green, amber, red
    said: |
      green | within limits, just keep an eye on it
      green | lowest category, carry on using it
      green | that's a green from me
      amber | middle grade, fix it within four weeks
      amber | giving it an orange tag
      amber | was green last time, amber today
      red | offload immediately, worst grade
      red | top risk, empty the bay now
      red+ | red, and we need to talk about that driver speeding
      none | borderline amber or red
      none | the old tag says green
      none | haven't put the straight edge on yet
