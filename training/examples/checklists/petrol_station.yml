title: Petrol station forecourt check
steps:
  - type: yes_no
    yes_is_ok: |
      Are the pump hoses free of splits?
      Hoses in good condition?
    yes_is_fault: |
      Any splits in the pump hoses?
      Hoses perished or damaged?
    described: |
      ok | pulled each one right out, all sound
      ok | supple, no cracking on any
      ok | engineer changed pump two's and they're all good now, I looked
      ok | Nothing wrong with a single hose.
      fault | diesel on five's worn through to the braid
      fault | someone's driven over one and squashed it open
      fault | cracks open up when you bend it
      fault | they're lovely if you ignore the taped one
      none | one to four are okay, cars on the rest
      none | morning girl initialled it
      none | I can't leave the till right now
      none | jet wash hose is split
      ok+ | hoses are fine but the nozzle on three isn't clicking off
      none+ | card reader on six looks tampered with
    to_yes_is_ok: |
      yes | yes, all sixteen
      no | no, there's a gash near the swivel
      none | yes sir, pump four, that's forty pounds
      yes | they are, had a proper look
    to_yes_is_fault: |
      no | none at all, did both islands
      yes | a small one on the super
      none | no one's complained
      clash | no, only where it's torn
  - type: yes_no
    yes_is_ok: |
      Is the spill kit fully stocked?
      Spill kit complete?
    yes_is_fault: |
      Does the spill kit need restocking?
      Spill kit short?
    described: |
      ok | pads, socks, granules, gloves, the works
      ok | filled to the top, matches the list
      ok | I replenished it after lunch
      ok | Nothing's been used out of it.
      fault | down to the last handful of sand
      fault | customers have been using it as a bin, no pads left
      fault | we're out of kitty litter
      fault | has everything except the drain cover
      none | the bin's there, I've not lifted the lid
      none | manager said she'd ordered stuff
      none | paper towels are topped up
      none | is that the yellow wheelie thing
      ok+ | all in there, but the forecourt drain's backing up
      fault+ | half empty and the lid's broken off
    to_yes_is_ok: |
      yes | it is, brim full
      no | not since Saturday's spill
      none | should be, we've had no spills
      yes | yes boss, all items available
    to_yes_is_fault: |
      no | no, it's all there
      yes | could do with more booms, yeah
      clash | no, it's empty
      yes | badly
  - type: yes_no
    yes_is_ok: |
      Are the tank fill caps on and locked?
      Fill points locked?
    yes_is_fault: |
      Are any tank fill caps off or unlocked?
      Any fill points left open?
    described: |
      ok | five caps, five padlocks, all done up
      ok | locked them myself after the tanker
      ok | tried each, none will lift
      ok | Capped and padlocked right across.
      fault | driver's left the unleaded undone
      fault | cap's lying next to the pipe
      fault | one lock's rusted open
      fault | on, but you can just pull it off
      none | there's a van parked on the covers
      none | tanker driver assured me
      none | delivery's not till three
      none | the two I could get to are locked
      ok+ | all locked, the chamber's half full of water though
      none+ | really strong petrol smell by the vent stack
    to_yes_is_ok: |
      yes | they are, keys back in the safe
      no | on yes, locked no
      none | generally they are
      no | not tank two
    to_yes_is_fault: |
      no | no, everything's fastened
      yes | the diesel one is
      none | no love, toilet's round the side
      no | there aren't, just been out to them
  - type: yes_no
    yes_is_ok: |
      Can the forecourt tannoy be heard clearly?
      PA working?
    yes_is_fault: |
      Is the forecourt tannoy hard to hear?
      Any fault with the PA?
    described: |
      ok | bloke on the far pump looked straight up
      ok | booming, I stood out there and caught every word
      ok | clear at all the islands
      ok | turned the volume back up and it's perfect
      fault | sounds like Charlie Brown's teacher
      fault | just a squeal of feedback
      fault | mic's dead, I've been banging on the window
      fault | speaker by the truck lane gives nothing
      none | need someone outside to listen
      none | pump seven, put your phone away please
      none | shop music's playing
      none | worked when I last used it
      ok+ | comes through fine, two canopy lights are out though
      none+ | night hatch won't lock and I'm on my own
    to_yes_is_ok: |
      yes | it can, even over the traffic
      no | only if you're stood under it
      clash | yeah it's totally garbled
      yes | oh yes, very
    to_yes_is_fault: |
      no | not at all
      yes | it is, really muffled
      none | wouldn't know, I'm always this end
      no | no, they can hear it across the road
  - type: number
    name: diesel tank stock
    unit: litres
    said: |
      value | gauge console says [18,400]
      value | dipped it at [twelve thousand]
      value | tank {three}, [9650] litres
      value | {6000} before the drop, [27500] now
      value | unleaded {14200}, diesel's [8300]
      value+ | [15100], which is {400} short, I think we're losing some
      value | running down, only [two thousand one hundred]
      value | Live reading is [21075].
      none | holds {30000}
      none | we've sold {4200} today
      none | it's {149.9} a litre
      none | book stock comes to {16800}
      none | {ten thousand} odd
      none | tanker's bringing {20000}
      none+ | probe alarm keeps going and there's no reading
  - type: number
    name: extinguishers on the forecourt
    said: |
      value | [four] out there
      value | {one} per island so [three], I've seen them all
      value | I counted [6]
      value | meant to be {four}, only [two]
      value | [five] of the {nine} kilo powder
      value+ | [4], but {one} has no pin in it
      value | {three}, oh and by the air line, [four]
      value | Total [2] numbers.
      none | licence requires {four}
      none | there's {one} in the stockroom
      none | {eight} pumps
      none | service man did {five} in July
      none | at least {two}, a lorry's in the way
      none | several
      none+ | the cabinet's rusted shut, you'd never get it out
  - type: choice
    name: customer toilet cleanliness
    choices: clean, acceptable, dirty
    said: |
      clean | sparkling, just mopped
      clean | was dirty, I've blitzed it, immaculate now
      clean+ | it's clean but the flush is broken
      acceptable | not amazing, but it'll do
      acceptable | passable
      acceptable | I'd put acceptable, bit of water by the sink
      dirty | absolute horror show
      dirty | I wouldn't send a dog in there
      dirty | Filthy, paper all over.
      none | somebody's in it
      none | a customer told me it's dirty
      none | staff one's clean
