title: School science prep room
steps:
  - type: yes_no
    yes_is_ok: |
      Does the gas go off when you press the cut-off button?
      Gas cut-off working?
    yes_is_fault: |
      Does the gas stay on when you press the cut-off button?
      Gas cut-off faulty?
    described: |
      ok | Bunsen died straight away
      ok | valve clunked shut
      ok | killed every tap in the room
      ok | hit it and got nothing from the taps, as it should be
      ok | I push and gas is stop
      ok+ | shuts off fine, one of the bench taps is wobbly though
      fault | pressed it and the Bunsen's still going
      fault | button does sod all
      fault | it's jammed, won't push in
      fault | supply never cut
      fault | tripped last term, doesn't today
      none | there's a lesson on, I'll test it at break
      none | Mr Hughes said it works
      none | is that the red one?
    to_yes_is_ok: |
      yes | yep, instant
      yes | it does, had to reset with the key
      no | no, makes no difference
      none | in theory yes, never tried
    to_yes_is_fault: |
      no | no, goes right off
      yes | yes, still flowing
      yes | it does, solenoid's stuck
      none | no girls, wait outside
  - type: yes_no
    yes_is_ok: |
      Are all the reagent bottles labelled?
      Labels on everything?
    yes_is_fault: |
      Any unlabelled reagent bottles?
      Labels missing?
    described: |
      ok | every one's got its sticker
      ok | name and hazard on each
      ok | relabelled the lot this morning
      ok | no mystery bottles
      ok | been along all the shelves, all marked up
      fault | there's a blank jar of white powder
      fault | label's peeled off the brown one
      fault | three with nothing on
      fault | this bottle is not having any label
      fault+ | one's bare, and the nitric's cap is crumbling
      none | acids are fine, not started the solvents
      none | they were at the stocktake
      none | can't read from down here
      ok+ | all labelled but this shelf's about to give way
    to_yes_is_ok: |
      yes | yes, printed ones
      yes | they are, I'm fussy about that
      no | no, two dropper bottles aren't
      none | probably, Sue's usually good
    to_yes_is_fault: |
      no | nope, all named
      yes | yeah, top shelf
      yes | yes a small one
      none | do wash bottles count
  - type: yes_no
    yes_is_ok: |
      Is the spill kit complete?
      Spill kit all there?
    yes_is_fault: |
      Is anything missing from the spill kit?
      Spill kit short?
    described: |
      ok | ticked off every item
      ok | seal's unbroken, full kit
      ok | granules, scoop, bags, the works
      ok | wants for nothing
      ok | restocked it, matches the list
      fault | absorbent's run out
      fault | someone's nicked the goggles
      fault | box is half empty
      fault | we're out of soda ash
      fault | complete if you don't count the gloves
      none | the first aid box is full
      none | fetching it down now
      none+ | eyewash hose has perished
      ok+ | kit's complete, I keep getting headaches in this room though
    to_yes_is_ok: |
      yes | yeah, never been used
      yes | it is, just gone through it
      no | no, dustpan's walked
      none | yes sir, it's on your trolley for period two
    to_yes_is_fault: |
      no | no, everything's in
      yes | yes, the pads
      yes | yep, no bags
      none | not a clue
  - type: yes_no
    yes_is_ok: |
      Is the flammables cabinet locked?
      Flammables locked away?
    yes_is_fault: |
      Is the flammables cabinet unlocked?
      Flammables cabinet left open?
    described: |
      ok | handle won't turn, key's in the safe
      ok | shut and locked
      ok | pulled on it, it's secure
      ok | only just locked it up
      ok | tighter than Fort Knox
      fault | door's ajar
      fault | opened without a key
      fault | lock's bust
      fault | anyone could help themselves, it's wide open
      fault+ | it's unlocked and the base is rusting through
      none | policy is it's kept locked
      none | I did it last night, not looked since
      none | corrosives one is locked
      none | hold on, phone's ringing
    to_yes_is_ok: |
      yes | yes, I locked it myself
      yes | yeah, tried the handle
      no | no, just pushed shut
      none | yes, the door's hanging open
    to_yes_is_fault: |
      no | no no, is locked
      yes | yeah, my fault
      yes | it is, we've lost the key
      none | Miss Patel says it isn't
  - type: number
    name: fume cupboard face velocity
    unit: m/s
    said: |
      value | vane's giving [point four five]
      value | averages out at [0.5]
      value | [0.42] with the sash at {400}
      value | it's pulling [0.38]
      value | feeble, [point two], filter's due I think
      value+ | [0.4] but the sash cord's fraying
      value | {0.6}, hang on, [0.46]
      value | last year {0.5}, now [0.44]
      value | anemometer show [0.48]
      value | roughly [point five] in the opening
      value | [0.51] by my meter
      none | minimum is {0.3}
      none | sticker from the contractor says {0.47}
      none | lab {two} gets {0.5}
      none | somewhere from {0.3} to {0.6}
      none | battery's flat on the meter
  - type: number
    name: incubator temperature
    unit: °C
    said: |
      value | [twenty five] on the front panel
      value | glass thermometer inside reads [24]
      value | [22], I've had the door open
      value | set for {25}, actually [26]
      value | it's crept up to [twenty eight]
      value | about [23] degrees
      value+ | [25], its flex is taped up though which I don't like
      value | {thirty}, I mean [twenty]
      value | temperature is [24.5] only
      value | plates are cooking at [31]
      value | I can see [27] through the window
      none | dial's turned to {25}
      none | never let it go past {30}
      none | {twelve} petri dishes in it
      none | water bath's at {37}
      none | a sixth former told me {24}
  - type: number
    name: usable safety goggles
    said: |
      value | [thirty two] pairs
      value | counted out [28]
      value | [26] good, {four} scratched
      value | there's [thirty] in the tray
      value | {29}, plus this, [30]
      value | only [eighteen], year {nine} have been at them
      value | we is have [35]
      value+ | [31], and we really need new heatproof mats, they're falling apart
      value | I get [twenty seven] all told
      value | had {34} in September, [29] today
      value | let's see, [33]
      none | a class set is {32}
      none | ordered {twenty} more
      none | {twenty} something
      none | inventory lists {40}
      none | take them to room {12} please Sam
  - type: choice
    name: desiccator gel colour
    choices: blue, pink, white
    said: |
      blue | deep cobalt
      blue | like little sapphires
      blue | was pink, baked it and it's blue again
      blue+ | navy, but the lid's chipped
      pink | gone all rosy
      pink | candyfloss colour
      pink | blue, sorry, pink
      white | like snow
      white | chalk coloured
      none | definitely not blue
      none | it turns pink when it's spent
      none | someone's borrowed it
