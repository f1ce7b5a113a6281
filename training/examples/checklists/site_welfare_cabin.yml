title: Site welfare cabin
steps:
  - type: yes_no
    yes_is_ok: |
      Is there hot water at the basins?
      Hot tap running hot?
    yes_is_fault: |
      Is the hot water off?
      Hot tap running cold?
    described: |
      ok | piping
      ok | Nice and warm on both.
      ok | comes through hot in a few seconds
      ok | sparky reset it and it's hot again
      ok | hot water is coming
      fault | bloody freezing
      fault | ran it five minutes, stone cold
      fault | Heater's packed up.
      fault | nothing comes out the hot side
      none | the kettle's hot
      none | brickies were moaning about it yesterday
      ok+ | good and hot, waste pipe's leaking on the floor
      none | letting it run
      none+ | the step outside's rotten
    to_yes_is_ok: |
      yes | yeah, steaming
      no | no, icy
      yes | there is, loads
      none | yes please, milk no sugar
    to_yes_is_fault: |
      no | no, it's lovely and hot
      yes | yep, cold only
      no | nah, working grand
      none | haven't tried the tap
  - type: yes_no
    yes_is_ok: |
      Are the toilets clean?
      Loos clean?
    yes_is_fault: |
      Are the toilets dirty?
      Do the loos need cleaning?
    described: |
      ok | gleaming
      ok | Just been done, smell of bleach.
      ok | both cubicles spotless
      ok | cleaner than mine at home
      ok | not bad at all, nice and fresh
      fault | absolutely minging
      fault | mud and paper all over
      fault | End one's a disgrace.
      fault | very dirty, nobody clean
      none | someone's in there
      none | cleaner's signed the sheet
      ok+ | clean, but the door bolt's come off
      fault+ | filthy, and the light's gone
      none | gents is fine, not seen the ladies
    to_yes_is_ok: |
      yes | yep, mopped this morning and still clean
      no | no, rank
      no | you must be joking
      none | they were at seven
    to_yes_is_fault: |
      no | no, they're decent
      yes | yeah, pretty grim
      no | not today, sparkling
      none | no, they're caked
  - type: yes_no
    yes_is_ok: |
      Are soap and towels stocked?
      Soap and towels there?
    yes_is_fault: |
      Have the soap or towels run out?
      Short of soap or towels?
    described: |
      ok | plenty of both
      ok | Dispensers are full.
      ok | just refilled the lot
      ok | stacks, and spares under the sink
      ok | have soap, have paper
      fault | soap's run out
      fault | we're out of towels
      fault | Lads are drying their hands on their trousers, there's none.
      fault | pump's empty
      none | soap's there, haven't checked towels
      none | delivery's on Wednesday
      ok+ | all stocked, mirror's cracked with a sharp edge
      none | we've plenty of teabags
      none | who's got the cupboard key
    to_yes_is_ok: |
      yes | yeah, heaps
      no | no, not a sheet
      no | soap yes, towels no
      none | should be
    to_yes_is_fault: |
      no | no, loads left
      yes | yes, both
      yes | the soap has
      none | no Paddy, boots off
  - type: yes_no
    yes_is_ok: |
      Is the drying room heater working?
      Drying room heat OK?
    yes_is_fault: |
      Is the drying room heater broken?
      Drying room heater faulty?
    described: |
      ok | toasty in here
      ok | Belting out heat.
      ok | like a sauna
      ok | came on when I flicked it and it's warming up
      ok | heater is work good
      fault | blowing cold
      fault | won't switch on
      fault | Runs a minute and conks out.
      fault | it's on full and the tube's cold
      none | generator's off so I can't test it
      none | the canteen one works
      ok+ | it works, but they've draped coats right over it, that's a hazard
      none | hire firm say it's fine
      none+ | roof's dripping in here
    to_yes_is_ok: |
      yes | aye, roasting
      no | no, it's kaput
      no | only if you hold the switch in
      none | it was before Christmas
    to_yes_is_fault: |
      no | no, going strong
      yes | yeah, element's gone
      no | was, but it's mended
      none | dunno, door's locked
  - type: number
    name: fridge temperature
    unit: °C
    said: |
      value | [four] on the little dial thermometer
      value | [eight], door's been open
      value | it's sat on [3]
      value | probe in the milk says [5.2]
      value | about [six]
      value | fridge have [four] degree
      value | {nine} at break, [five] now
      value | {two}, sorry, [three]
      value | A chilly [one].
      value+ | [seven], the seal's hanging off
      value | knob's on {3} and it reads [4.5]
      none | it's set to {three}
      none | has to be under {five}
      none | {4} on the chart
      none | cabin's {nineteen}
      none | feels cold enough
  - type: number
    name: fresh water tank level
    unit: "%"
    said: |
      value | gauge shows [seventy]
      value | [45] percent left
      value | roughly [sixty]
      value | [100], bowser's just been
      value | down to [twenty]
      value | {80} Monday, [35] today
      value | tank is at [55] only
      value | I'd call it [fifty] off the tube
      value | {30}, hang about, [40]
      value+ | [65] and the water's got a funny taste
      value | Panel by the door, [90].
      none | we ring them at {25}
      none | waste tank's {seventy}
      none | holds {500} litres
      none | labourer says {forty}
      none | less than {fifty}
  - type: number
    name: usable seats
    said: |
      value | [twelve] chairs
      value | I've counted [ten]
      value | [eight], we lent some to the office
      value | {two} benches, seats [sixteen] in all
      value | there is [nine] seat
      value | {six}, plus that, [seven]
      value | got [14] in here
      value | Just the [five].
      value | meant to be {12} and there's [12]
      value+ | [eleven], and the table leg's about to go
      value | makes [15] altogether
      none | there's {twenty} men on site
      none | hire note lists {twelve}
      none | {four} more coming
      none | {ten} or {eleven}
      none | enough, usually
  - type: choice
    name: waste bin level
    choices: empty, half, full
    said: |
      empty | nothing in it
      empty | New bag just gone in.
      empty | was full, I've tipped it
      half | halfway up
      half | about fifty percent
      half+ | half, and there's mouse droppings round it
      full | spilling over
      full | can't get the lid down
      full | stuffed
      none | the skip's full
      none | it's not empty
      none | gets done Fridays
