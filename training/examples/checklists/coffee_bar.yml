title: Coffee bar
steps:
  - type: yes_no
    yes_is_ok: |
      Are the steam wands clean?
      Wands wiped and purged?
    yes_is_fault: |
      Any milk residue on the steam wands?
      Wands dirty?
    described: |
      ok | shiny, both of them
      ok | can see my face in them
      ok | soaked them and they've come up perfect
      ok | no crust at all
      ok | I am just clean them, very nice
      ok+ | spotless, left one won't stop dripping though
      fault | caked in old milk
      fault | tip's all gunked up
      fault | right one's gross
      fault | brown baked-on ring
      fault | lovely, if you like cheese
      none | left's good, haven't seen the other
      none | closers are supposed to do them
      none | yes, oat latte, coming up
    to_yes_is_ok: |
      yes | yep, just did them
      yes | they are, gleaming
      no | no, pretty crusty
      none | Mia says they are
    to_yes_is_fault: |
      no | nope, we scrubbed them
      yes | yeah, a skin of it
      yes | yes, round the nozzle
      none | no sugar in that one, Josh
  - type: yes_no
    yes_is_ok: |
      Is the milk in date?
      Milk dates OK?
    yes_is_fault: |
      Is any milk past its date?
      Any expired milk?
    described: |
      ok | good for another week
      ok | all next Monday or later
      ok | every carton's fine
      ok | turned each bottle round, none expired
      ok | days to go yet
      fault | skim went off yesterday
      fault | soy's three days over
      fault | one jug's expired
      fault | date is passed on the blue tops
      fault+ | couple are out, and the fridge door won't close properly
      none | dairy's never sent us old stuff
      none | stamp's smudged, can't read it
      none | the muffins are in date
      ok+ | dates are good but the fridge feels warm
    to_yes_is_ok: |
      yes | yeah, came this morning
      yes | it is, all of it
      no | no, the almond's over
      none | should be, I'll look in a sec
    to_yes_is_fault: |
      no | no, all fresh
      yes | yes, one at the back
      yes | yeah, two bottles
      none | what's today's date?
  - type: yes_no
    yes_is_ok: |
      Does the grinder stop when the hopper is removed?
      Hopper switch working?
    yes_is_fault: |
      Does the grinder still run with the hopper off?
      Hopper switch faulty?
    described: |
      ok | goes dead as soon as I lift it
      ok | refuses to start without it
      ok | burrs stopped right away
      ok | cut out, yeah
      ok | take off hopper, motor is finish
      fault | hopper's in my hand and it's whizzing
      fault | never cut out
      fault | there's a stirrer wedged in the switch
      fault | spins anyway
      fault+ | keeps going, and it smells of hot plastic
      none | it's full of beans, I'll do it at close
      none | tech told us it does
      none | didn't know it had a switch
      none+ | the till keeps crashing
    to_yes_is_ok: |
      yes | yes, straight away
      yes | sure does
      no | no, still grinding
      none | the decaf one does, this one I dunno
    to_yes_is_fault: |
      no | nah, it shuts off
      yes | it does, which is scary
      yes | yep, full tilt
      none | one moment, customer
  - type: yes_no
    yes_is_ok: |
      Is the allergen notice on display?
      Allergen sign up?
    yes_is_fault: |
      Is the allergen notice missing?
      Allergen sign gone?
    described: |
      ok | right next to the till
      ok | framed on the counter
      ok | can't miss it
      ok | it fell down but I've stuck it back
      ok | it's up where everyone can see
      fault | holder's empty
      fault | got binned by mistake
      fault | can't find it anywhere
      fault | it's shut in a drawer
      fault | we never put it back after painting
      none | head office sent one
      none | price list's up
      none | I'm out the back right now
      ok+ | sign's there. That stool by the window's broken, by the way
    to_yes_is_ok: |
      yes | yep, eye level
      yes | yes, on the cake cabinet
      no | no, it's been taken down
      none | it was last shift
    to_yes_is_fault: |
      no | no, I'm looking right at it
      yes | yeah, someone's moved it and it's lost
      yes | it is, I'll print another
      none | I wouldn't have thought so
  - type: number
    name: espresso shot time
    unit: seconds
    said: |
      value | pulled in [twenty eight]
      value | [30] on the group timer
      value | gushed through in [nineteen]
      value | [35], grind's a bit fine
      value | {18} grams in, [27] seconds
      value | shot is take [26] second
      value+ | [29] but water's spraying round the portafilter
      value | {twenty}, er, [twenty-four]
      value | first was {22}, this shot's [28]
      value | that ran [31]
      value | about [25] start to finish
      none | recipe says {28}
      none | yield's {36} grams
      none | anywhere between {25} and {30}
      none | Luca got {27}
      none | {two} flat whites for Sam!
  - type: number
    name: boiler pressure
    unit: bar
    said: |
      value | [one point two] on the top dial
      value | she's at [1.1]
      value | [0.8], still warming up
      value | needle's resting on [1.3]
      value | pump's {nine}, boiler's [1.2]
      value+ | [1.5] and the safety valve's spitting
      value | {1.4}, no, [1.25]
      value | manometer say [one] bar
      value | call it [1.1]
      value | right in the green, [1.2]
      value | looks to be [1.35]
      none | stat cuts off at {1.3}
      none | usually {1.2}
      none | over {one}
      none | engineer's card has {1.1}
      none | it's a {three} group machine
  - type: number
    name: filtered water TDS
    unit: ppm
    said: |
      value | pen reads [110]
      value | [ninety] out of the filter
      value | mains {320}, filtered [130]
      value | [75], new cartridge
      value | dipped it, [140]
      value | is [hundred twenty]
      value+ | [210], filter housing's dripping too
      value | {115}, settling, [118]
      value | inline meter has [95]
      value | I'm getting around [125]
      value | today's is [102]
      none | roaster recommends {120}
      none | change it at {180}
      none | {500} litres left on the cartridge
      none | up {twenty} on last week
      none | {100} at our other shop
  - type: choice
    name: bean hopper level
    choices: full, half, low, empty
    said: |
      full | just filled to the top
      full | lid barely fits
      half | round about the middle
      half | was full at open, halfway now
      low | couple of shots left
      low | down to the neck
      low+ | almost out and the hopper's cracked
      empty | not a bean
      empty | there's nothing in there
      none | half or low, somewhere there
      none | I'm about to fill it
      none | tea caddy's empty
