title: Substation
steps:
  - type: yes_no
    yes_is_ok: |
      Are the earth straps all connected?
      Earthing intact?
    yes_is_fault: |
      Are any earth straps missing or broken?
      Earthing damaged?
    described: |
      ok | every tape's there and bolted down
      ok | Been round all the structures, copper's all on.
      ok | none cut, none missing
      ok | the stolen length's been replaced so we're complete
      fault | thieves have had the lot
      fault | braid on the gate's snapped
      fault | One's dangling off the transformer tank.
      fault | hacksawed at ground level
      none | bay one's fine, that's as far as I've got
      none | drawing shows two per leg
      none | grass is too long to see them
      ok+ | all bonded, but there's a trench cover broken by the gate
      none+ | the danger sign's fallen off the fence
    to_yes_is_ok: |
      yes | yes sir, each and every one
      no | all but one
      clash | yes, they've been cut
      none | as per last inspection, yes
    to_yes_is_fault: |
      no | no, all accounted for
      yes | Two are, on the fence.
      none | none so far
      yes+ | yeah and the side gate's been forced
  - type: yes_no
    yes_is_ok: |
      Is the transformer free of oil leaks?
      Transformer oil tight?
    yes_is_fault: |
      Is the transformer leaking oil?
      Check for oil leaks. Any found?
    described: |
      ok | tank and rads are dry on all sides
      ok | Not a stain on the gravel.
      ok | old mark on the plinth but nothing wet, it's sealed
      ok | no seepage anywhere
      fault | sweating round the lid gasket
      fault | drip every few seconds off the drain cock
      fault | There's a fresh slick in the bund.
      fault | oil is oozing from the bushing turret
      none | HV side is dry, can't access the other
      none | it had a weep before the regasket
      none | oil sample went off last week
      ok+ | dry all over but it's humming far louder than usual
      fault+ | radiator's dripping and a cooling fan's seized
    to_yes_is_ok: |
      yes | Yes, did a full lap.
      no | wouldn't say so, fins are wet
      clash | yep oil running down the side
      none | I'd like to think so
    to_yes_is_fault: |
      yes | ever so slightly
      no | not a drop
      clash | no, just oil dripping off the valve
      none | T1 or T2?
  - type: yes_no
    yes_is_ok: |
      Is the switchgear free of crackling or discharge noise?
      Switchgear quiet?
    yes_is_fault: |
      Can you hear crackling or discharge from the switchgear?
      Any discharge noise?
    described: |
      ok | quiet as a church
      ok | Went along each panel with the detector, nothing.
      ok | all I can hear's my own breathing
      ok | no fizz, no crackle
      fault | like bacon frying in the cable box
      fault | faint spitting from panel four
      fault | It's sizzling on and off.
      fault | silent when I came in, it's started fizzing now
      none | can't hear over the roadworks
      none | the PD lads heard something in May
      none | turning the fan off so I can listen
      ok+ | not a sound, the roof's letting water in over the end panel though
      none+ | heater's broken and it's really damp in here
    to_yes_is_ok: |
      yes | it is, dead silent
      no | No, something's tracking.
      clash | yes I can hear it crackling
      none | this end of the board is
    to_yes_is_fault: |
      no | no, peaceful
      yes | I can, behind the bus section
      none | say again, you're crackling
      no | Can't hear any, and I had a good listen.
  - type: yes_no
    yes_is_ok: |
      Do the emergency lights come on?
      Emergency lighting OK?
    yes_is_fault: |
      Do any emergency lights fail to come on?
      Emergency lights out?
    described: |
      ok | killed the mains and they all lit
      ok | Bright as day on battery.
      ok | all three glowing
      ok | keyed them off and on they came, no duds
      fault | pitch black in here
      fault | one over the door stays dark
      fault | They flash for a second and die.
      fault | brilliant, if you've brought a torch
      none | main lights are working
      none | I haven't got the fish key
      none | logbook says tested in October
      ok+ | they all work, panic bar on the exit sticks badly
      none | I'll flick the breaker in a mo
    to_yes_is_ok: |
      yes | they do, instantly
      no | not the battery room one
      none | they should do, they're new
      clash | Yes, none of them lit.
    to_yes_is_fault: |
      yes | yeah the end fitting
      no | no failures
      none | one did last quarter
      no+ | no all lit, but a diffuser's hanging by its wire
  - type: number
    name: winding temperature
    unit: °C
    said: |
      value | WTI is showing [58]
      value | [Sixty two] on the black pointer.
      value | drag hand's at {81}, live needle [64]
      value | oil {49}, winding [55]
      value | transformer {2} winding is [seventy] degrees
      value | looks like [47] from where I'm stood
      value | {sixty five}, beg your pardon, [fifty six]
      value+ | [88] and the fans haven't cut in, they should have
      none | alarm contact's at {95}
      none | it peaked at {79}
      none | control room are quoting {60}
      none | a shade over {fifty}
      none | It's on tap {nine}.
      none+ | dial's full of water, needs changing
      none | {twenty} above ambient
  - type: number
    name: tripping battery voltage
    unit: V
    said: |
      value | floating at [124.6]
      value | I measure [one twenty three] across the bank
      value | [125] volts DC.
      value | nominal {110}, meter says [121]
      value | all {55} cells together, [123.8]
      value | charger display has [126] on it
      value | sagged to {117} on test, recovered, now [124]
      value+ | [119], and there's an earth fault lamp up on the charger
      value+ | Reading [122]. A couple of cells are leaking.
      none | it's a {110} volt system
      none | that cell's {2.23}
      none | charging at {0.4} amps
      none | card on the wall says {124} last month
      none | {120} ish or {130}, can't read it
      none | leads are in the truck
  - type: choice
    name: breather silica gel colour
    choices: blue, pink, white
    said: |
      blue | deep cobalt top to bottom
      blue | Like a Smurf.
      blue | pink stuff's been changed, it's blue
      pink | gone a rosy colour
      pink | salmon, all the way up
      pink+ | candyfloss coloured and the oil cup's broken off
      white | bleached out like rice
      white | Colour of snow.
      none | it's no longer blue
      none | pinkish or white, hard to say in this light
      none | new gel comes blue
      none+ | the breather glass is shattered
