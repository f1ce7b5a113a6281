title: Forklift pre-shift check
steps:
  - type: yes_no
    yes_is_ok: |
      Does the horn work?
      Horn OK?
    yes_is_fault: |
      Is the horn out of action?
      Any problem with the horn?
    described: |
      ok | loud enough to wake the night shift
      ok | Gave it two toots, all good.
      ok | sparky rewired it Monday and it blasts now
      ok | just made the picker jump out of his skin
      ok+ | beeps fine but this seat belt won't latch
      fault | pressing it and getting nothing
      fault | sounds like a dying duck, you'd never hear it
      fault | you have to thump the wheel before it goes
      fault | Sir, no sound is coming.
      fault+ | dead, and the blue spot's out as well
      none | days reckon it was working
      none | hang on I need the key first
      none | that was the reach truck beeping, not me
      none | Kev, cover your ears a sec
    to_yes_is_ok: |
      yes | it does, you probably heard it
      no | only with the wheel turned hard left
      no | nope, just a click
      none | yes Maria I'll shift those pallets after
    to_yes_is_fault: |
      no | no no, honks lovely
      yes | it is, yeah, not a peep
      no | not any more, new button's in
      none | shouldn't be, it's a new truck
  - type: yes_no
    yes_is_ok: |
      Are the forks free of cracks and bends?
      Forks undamaged?
    yes_is_fault: |
      Any cracks or bends in the forks?
      Check the tines for damage. Any found?
    described: |
      ok | both blades straight, heels are clean
      ok | no cracks no bends nothing
      ok | Had the torch on the pair of them and they're sound.
      ok | tips line up spot on, steel's perfect
      fault | hairline right in the heel
      fault | left tine's like a banana
      fault | Fine apart from the tip being curled over.
      fault | only done the near one and that's split at the hook
      none | right one's good, other's still under a pallet
      none | we had a bent set back in the summer
      none | where do they normally crack
      none | the pallet's cracked
      ok+ | Tines are true. That lift chain's awful slack though.
      none+ | there's hydraulic oil running down the mast
    to_yes_is_ok: |
      yes | they are, been over every inch
      no | no, somebody's rammed a bollard with them
      clash | yep, big crack by the shank
      yes | yeah no they're sweet
    to_yes_is_fault: |
      no | none on either fork
      yes | afraid so, one's drooping
      none | not on the top face anyway
      no+ | nah, but the load backrest is hanging off
  - type: yes_no
    yes_is_ok: |
      Does the parking brake hold?
      Try the park brake. Is it OK?
    yes_is_fault: |
      Does the truck creep with the parking brake on?
      Park brake slipping?
    described: |
      ok | sat on the dock ramp and she never budged
      ok | bites hard
      ok | I drove against it, couldn't move it
      ok | used to slip, since the adjustment it's rock solid
      fault | lever's right up and I'm still rolling
      fault | Great, if you like chasing it across the yard.
      fault | it'll hold once they put a cable on
      fault | truck is moving slowly slowly backward
      none | I'll take it to the slope in a minute
      none | foot brake's good
      none | signed off on yesterday's sheet
      none | can you skip this one
      ok+ | holds a treat, steering's got a nasty knock mind
      fault | was okay at six, now it slides
    to_yes_is_ok: |
      yes | sure does, even with a load on
      no | not on any kind of incline
      none | I would imagine so
      no | it doesn't, I've had to chock it
    to_yes_is_fault: |
      no | not an inch
      yes | a wee bit, aye
      clash | no, it just rolls off by itself
      yes+ | it does, and the reverse beeper's packed up too
  - type: yes_no
    yes_is_ok: |
      Is the capacity plate fitted and readable?
      Data plate legible?
    yes_is_fault: |
      Is the capacity plate missing or unreadable?
      Data plate illegible?
    described: |
      ok | right by my knee, clear as day
      ok | can read every figure on it
      ok | wiped the dust off and it's all there
      ok | riveted on, nice and sharp
      fault | four rivet holes and no plate
      fault | Some genius has painted over it.
      fault | numbers are all scuffed away
      fault | half of it's snapped off, the half with the weights
      none | haven't got my glasses with me
      none | they usually put it on the cowl
      none | Raj told me a new one was fitted
      none | is that the silver thing or the sticker
      none+ | before that, I can smell propane round the bottle
      ok | not missing, not faded
    to_yes_is_ok: |
      yes | yes boss, I'm reading it now
      no | fitted yes, readable no
      none | it was when we bought it
      yes+ | it is, though the overhead guard's got a big dent
    to_yes_is_fault: |
      no | no it's here on the bonnet, easy to read
      yes | yeah it's gone walkabout
      yes | Unreadable, yes, completely.
      none | no idea where to look
  - type: number
    name: hour meter
    unit: hours
    said: |
      value | clock's showing [4312]
      value | [six thousand and forty] on the dash
      value | truck {nine} has done [2875] hours
      value | {3156}, sorry, [3165]
      value | book had {980} and the display's on [987]
      value | I make it [twelve hundred and six]
      value+ | [5520], so it's way overdue its service, can someone book that
      value | key on, and up comes [771.4]
      none | service is due at {5000}
      none | {four thousand} and something, the last digits are scratched
      none | I've been on since {six}
      none | nights wrote down {2210}
      none | it's put on {eight} since yesterday
      none+ | display's smashed, needs replacing
      none | {1840}, no scrap that, that's the other truck's
  - type: number
    name: battery charge
    unit: "%"
    said: |
      value | fresh off the charger, [a hundred]
      value | we're on [eighty five] percent
      value | bit low at [32]
      value | Battery is showing [64] only.
      value | started on {90}, down to [seventy] already
      value+ | [78] and the connector's getting really hot
      value | they want at least {50} and I've got [fifty five]
      value | about [forty] going by the screen
      none | it's a {48} volt pack
      none | should be {100}, it was plugged in all night
      none | somewhere between {60} and {70}
      none | stick it on charger {two} will you Pete
      none | under {twenty}
      none+ | there's acid crust all over cell {three}
      none | does it cut out at {fifteen}?
  - type: choice
    name: tyre condition
    choices: good, worn, chunked
    said: |
      good | loads of rubber on all four
      good | the worn pair came off Friday, these are like new
      good | can't fault them
      worn | right down to the safety line
      worn | Drives are smooth as a baby's backside.
      worn+ | pretty worn, and there's a wheel nut missing
      chunked | great lumps torn out of the steer tyre
      chunked | I'd call that chunked
      chunked | piece the size of my fist has come away
      none | they're not chunked at least
      none | fronts look alright, not seen the backs
      none | fitter described them as worn
