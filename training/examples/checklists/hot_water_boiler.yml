title: Hot water boiler
steps:
  - type: yes_no
    yes_is_ok: |
      Does the low water cutoff stop the burner?
      Low water trip working?
    yes_is_fault: |
      Does the burner keep running on the low water test?
      Low water trip failed?
    described: |
      ok | it cut straight out
      ok | Burner died the second I pressed test.
      ok | locked out like it should
      ok | is stop immediately
      ok | new float went in Monday and it trips nicely now
      fault | it didn't stop
      fault | float's down and she's still firing
      fault | held the button, bugger all happened
      fault | only trips if you thump it
      none | night shift say it tripped
      none | just about to blow it down
      none | it ought to shut off
      ok+ | shut down fine but the reset button's cracked
      none+ | lagging's falling off the header
    to_yes_is_ok: |
      yes | yep, stopped dead
      no | no, carried on burning
      yes | it does, alarm and all
      none | yes boss, coming!
    to_yes_is_fault: |
      no | nah, goes right off
      yes | yeah, roaring away
      no | no, it tripped
      none | no idea, not tested it
  - type: yes_no
    yes_is_ok: |
      Is the relief valve outlet dry?
      Relief valve holding tight?
    yes_is_fault: |
      Is the relief valve dripping?
      Any discharge from the relief valve?
    described: |
      ok | tundish is bone dry
      ok | not a sausage
      ok | The bucket under it's empty.
      ok | put my hand under, nothing
      ok | no water is coming
      fault | steady dribble
      fault | it's passing a bit
      fault | Drip every few seconds into the tundish.
      fault | was dry earlier, weeping now
      none | it let by last winter
      none | can't see the end of the pipe
      ok+ | all dry, the expansion vessel's badly rusted though
      fault+ | it's spitting, and the pump's whining too
      none | which valve is that
    to_yes_is_ok: |
      yes | yes, dry as dust
      no | no, it's trickling
      no | 'fraid not, wet
      none | yeah it's pouring out
    to_yes_is_fault: |
      no | nope, not a drop
      yes | yeah, slightly
      yes | yes, onto the plinth
      none | no Kev, leave it
  - type: yes_no
    yes_is_ok: |
      Is the flame blue?
      Clean blue flame?
    yes_is_fault: |
      Is the flame any colour other than blue?
      Flame off colour?
    described: |
      ok | lovely crisp blue
      ok | Blue right across the bar.
      ok | no yellow in it, pure blue
      ok | blue colour only sir
      ok | started orange for a sec, settled to a nice blue
      fault | it's yellow
      fault | lazy and orange
      fault | Big sooty yellow tips on it.
      fault | mostly blue, left end's burning yellow
      none | burner's not lit so I can't tell
      none | service sheet says blue
      none | I assume it's blue
      ok+ | good and blue, bit of a bang when it lights mind
      none+ | the sight glass is cracked, wants replacing
    to_yes_is_ok: |
      yes | it is, nice and steady
      no | no, more amber
      yes | yes is blue good
      none | it is on the other boiler
    to_yes_is_fault: |
      no | no, all blue
      yes | yeah, orangey
      no | not at all, textbook
      none | let me kneel down and look
  - type: yes_no
    yes_is_ok: |
      Are the air vents clear?
      Boiler room louvres unobstructed?
    yes_is_fault: |
      Anything blocking the air vents?
      Louvres obstructed?
    described: |
      ok | wide open, top and bottom
      ok | I can see daylight through both
      ok | nothing in front of them
      ok | We shifted the boxes, they're clear now.
      ok | good draught through all of them
      fault | somebody's taped cardboard over it
      fault | choked with leaves
      fault | Low one's behind a pallet.
      fault | full of fluff and crap
      none | top one's clear, not seen the bottom
      none | they were alright in June
      ok+ | all clear but the door lock's broken
      none | Raj, have you got the torch
      none | heading over there now
    to_yes_is_ok: |
      yes | yep, I brushed them myself
      no | no, one's boarded up
      no | they will be once the bins are moved
      none | the ones I've got to so far are
    to_yes_is_fault: |
      no | no, nothing near them
      yes | yes, a bird's nest
      yes | just some bin bags
      none | no, they're stuffed with rags
  - type: number
    name: flow temperature
    unit: °C
    said: |
      value | display by the door says [78]
      value | she's putting out [eighty two]
      value | {seventy}, [seventy-six]
      value | only [fifty five], it's just fired up
      value | flow's [80], return's {62}
      value | is having [seventy four] degree
      value | Clamp probe gives me [79.5].
      value | set to {75} and reading [75]
      value | more or less [eighty]
      value+ | [84] and it's kettling like mad
      value | boiler {two} here, flow is [77]
      none | it's set to {eighty}
      none | it trips at {95}
      none | {78} on the other boiler
      none | {81} from the whiteboard
      none | return is {60}
  - type: number
    name: system pressure
    unit: bar
    said: |
      value | [one point five] on the dial
      value | call it [two] bar
      value | sitting at [1.8]
      value | was {0.8}, topped it up, now [1.4]
      value | [2.2], it's hot so that's expected
      value | I think that's [1.6] on the gauge
      value | pressure she is [1.3]
      value | bang on [2]
      value | {1.2}, beg your pardon, [2.1]
      value+ | [1.1], we're having to refill it every day
      value+ | reads [1.7] but the gauge glass is smashed
      none | {1.5}, Dave reckons
      none | relief's rated {three} bar
      none | dropped {0.3} overnight
      none | {two} at most
      none | gauge is round the back, hold on
  - type: number
    name: flue carbon monoxide
    unit: ppm
    said: |
      value | analyser's settled on [42]
      value | [eighteen] parts per million
      value | getting [65] at high fire
      value | spiked to {200} on light-up, steady at [50] now
      value | just [nine], nice and clean
      value | The Kane says [37].
      value | about [ninety] mate
      value | probe's in and I have [28]
      value | meter is give [thirty three]
      value | limit's {200}, we're at [61]
      value+ | [110], and the flue bracket's come away from the wall
      none | last cert had {45}
      none | under {a hundred}
      none | oxygen is {4.5}
      none | {fifty}, no scrap that, it's still zeroing
      none | is {70} too high?
  - type: choice
    name: header tank level
    choices: full, half, low, empty
    said: |
      full | right up to the line
      full | brimming
      full | was low, I've filled it to the top
      half | midway up the glass
      half | about half I'd say
      low | just an inch in the bottom
      low+ | nearly out, and the ballcock's seized
      empty | I can't see any water in the glass
      empty | dry as a bone in there
      none | it's not full
      none | half or low, hard to say
      none | Pete said it's full
