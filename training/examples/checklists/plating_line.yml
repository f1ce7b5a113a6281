title: Plating line
steps:
  - type: yes_no
    yes_is_ok: |
      Is the lip extraction pulling on the chrome tank?
      Chrome tank extraction working?
    yes_is_fault: |
      Has the lip extraction failed on the chrome tank?
      Chrome tank extraction down?
    described: |
      ok | smoke goes straight in the slots
      ok | sucking well along both edges
      ok | Holds a tissue flat.
      ok | good strong draw
      ok+ | pulling nicely, I've had nosebleeds this week though
      fault | smoke just hangs there
      fault | fan's not on
      fault | no suck at all on the far lip
      fault | is not pulling nothing
      none | passed its LEV test in June
      none | the one on the nickel's fine
      none | need to get a smoke tube
      none | yeah Lee, rack them up
    to_yes_is_ok: |
      yes | yep, like a hoover
      yes | it is, ribbon's streaming
      no | no, duct's come apart
      none | I presume so
    to_yes_is_fault: |
      no | no, drawing fine
      no | nah it's humming along
      yes | yes, motor's burnt out
      none | it did once, ages ago
  - type: yes_no
    yes_is_ok: |
      Is the bund under the tanks dry?
      Bund free of liquid?
    yes_is_fault: |
      Any liquid in the bund?
      Bund wet?
    described: |
      ok | just dust down there
      ok | empty from end to end
      ok | Shone the torch under, nothing wet.
      ok | pumped out yesterday and it's stayed dry
      fault | couple of inches of green stuff
      fault | puddle beneath the rinse
      fault | it's a paddling pool
      fault | have water inside, yellow colour
      fault+ | swimming, and the duckboards are rotten
      ok+ | dry, although the lining's peeling off
      none | acid end's dry, that's as far as I've got
      none | can't see without lifting the grating
      none | logbook has it dry
    to_yes_is_ok: |
      yes | yes, parched
      yes | yeah, no puddles
      no | no, sump's full
      none | yep, it's sloshing about in there
    to_yes_is_fault: |
      no | no, not a drip
      yes | yeah, a little pool
      yes | yes, in the corner
      none | do you mean the outside one
  - type: yes_no
    yes_is_ok: |
      Does the heater cut out on low level?
      Low level cutout OK?
    yes_is_fault: |
      Does the heater stay on at low level?
      Low level cutout failed?
    described: |
      ok | pushed the float down and it clicked off
      ok | contactor dropped right away
      ok | Heater went dead on cue.
      ok | it shut itself down like it's meant to
      fault | float's down and it's still heating
      fault | never tripped
      fault | probe's been linked out
      fault | float is stuck, heater not go off
      fault | brilliant, carried on cooking regardless
      ok+ | trips okay, the heater cable's chafed through the sheath
      none | maintenance test that, not me
      none | it ought to at the mark
      none | I'll try it when this load's out
    to_yes_is_ok: |
      yes | yes, went off instantly
      yes | it did, both tries
      no | no, stays live
      no | sadly not
    to_yes_is_fault: |
      no | no, it drops out
      no | nope, off it went
      yes | yeah, still drawing current
      none | wait, let me glove up
  - type: yes_no
    yes_is_ok: |
      Are all the tank labels readable?
      Tank labels legible?
    yes_is_fault: |
      Are any tank labels unreadable or missing?
      Any bad tank labels?
    described: |
      ok | can read every one from here
      ok | all crisp and new
      ok | Each tank's clearly marked.
      ok | none faded, none missing
      fault | pickle one's eaten away
      fault | last tank's got nothing on it
      fault | ink's all run
      fault | fine other than the zinc, that's blank
      fault | sticker is fall down
      ok+ | signs are all clear but the safety shower's seized
      none | done about half, good so far
      none | left my specs in the van
      none | new ones are coming I'm told
    to_yes_is_ok: |
      yes | yeah, plain as day
      yes | they are, I went down the row
      no | no, one's peeled off
      no | most, but not the degreaser
    to_yes_is_fault: |
      no | no, all present and clear
      yes | yes, on the etch
      yes | couple are, yeah
      none | no Jan, the other barrel
  - type: number
    name: rectifier voltage
    unit: V
    said: |
      value | she's on [six point two]
      value | [nine], it's a big load
      value | Fluke across the bars reads [5.8]
      value | remote by the hoist shows [7]
      value | about [four and a half] volts
      value | voltage is make [eight]
      value | {five}, sorry, [five point five]
      value+ | [7.4] and the busbar joint's red hot, needs looking at
      value | last rack {6}, this rack [6.6]
      value | I'm seeing [12].
      value | dial's pointing at [ten]
      none | it maxes out at {fifteen}
      none | {800} amps
      none | route card gives {6}
      none | {five} on the copper line
      none | gone up {two} volts
  - type: number
    name: boric acid concentration
    unit: g/L
    said: |
      value | titrates at [forty two]
      value | my sample came to [38]
      value | [31], we've had a lot of drag out
      value | works out [44.5] grams a litre
      value | more or less [forty]
      value | result I am getting [36]
      value | ought to be {45}, I found [39]
      value | {33}, misread the burette, [35]
      value+ | [41], and the fume cupboard's not working
      value | Analyser's showing [43].
      value | [37] from the middle of the tank
      none | supplier's rep got {40}
      none | I added {five} kilos
      none | {35} to {45} is the window
      none | last week's was {42}
      none | haven't titrated, likely {forty}
  - type: number
    name: coating thickness
    unit: microns
    said: |
      value | XRF gives [twelve]
      value | [8.5] on the flat
      value | [five], it came out early
      value | we got [fifteen] on this panel
      value | is having [ten] micron
      value | gauge beeped at [13.2]
      value | I'd call that [twenty]
      value | {nine}, let me redo it, [eleven]
      value+ | [14] but it's blistering at the edges
      value | customer wants {eight}, we're at [9.6]
      value | Measures [25] exactly.
      none | drawing says {twelve} minimum
      none | batch {407}
      none | better than {ten}
      none | {11}, Priya said
      none | the previous job ran {18}
  - type: choice
    name: rinse water clarity
    choices: clear, cloudy, green
    said: |
      clear | like tap water
      clear | can see the bottom perfectly
      clear | dumped the cloudy lot, it's crystal now
      cloudy | gone milky
      cloudy | bit murky
      cloudy+ | hazy, and the inlet valve's jammed
      green | colour of limeade
      green | sort of emerald
      green | it's turned green
      none | wouldn't call it clear
      none | was green at the weekend
      none | lid's on, give us a sec
