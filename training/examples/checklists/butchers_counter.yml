title: Butcher's counter
steps:
  - type: yes_no
    yes_is_ok: |
      Are raw and cooked meats kept apart?
      Raw and cooked separated?
    yes_is_fault: |
      Is any raw meat in with the cooked?
      Raw and cooked mixed?
    described: |
      ok | opposite ends of the shop
      ok | divider's in, nothing's crossed over
      ok | each in its own cabinet
      ok | nowhere near each other
      ok | cooked is separate, raw is separate
      ok+ | well apart, but the counter glass is cracked
      fault | bacon's touching the ham
      fault | some numpty's put the snags in with the pies
      fault | chicken dripping on the roast beef
      fault | all jumbled on one tray
      fault | separate except for the burgers
      none | we've not laid out yet
      none | yes love, who's next?
      none | they always should be
    to_yes_is_ok: |
      yes | yes, glass between them
      yes | they are, just looked
      no | no, mince is by the pork pies
      none | the lad says so
    to_yes_is_fault: |
      no | no, none of it
      yes | yeah, a tray of chops
      yes | yes, on the end
      none | no sorry, we've no oxtail today
  - type: yes_no
    yes_is_ok: |
      Does the mincer cut out when the guard is lifted?
      Mincer interlock OK?
    yes_is_fault: |
      Does the mincer run with the guard lifted?
      Mincer interlock defeated?
    described: |
      ok | motor died the second I raised it
      ok | won't even start with it up
      ok | worm stops dead
      ok | shuts itself off
      ok | switch got replaced and it trips every time
      fault | guard's up and it's still churning
      fault | they've taped the switch down
      fault | kept on grinding
      fault | machine no stop
      fault+ | runs regardless, and the cable's chafed
      none | it's in bits in the sink
      none | the bandsaw cuts out okay
      none | I've never tried
      ok+ | cuts out, though the gearbox is weeping oil
    to_yes_is_ok: |
      yes | aye, straight off
      yes | yes is stopping
      no | no, it carries on
      none | according to the manual it does
    to_yes_is_fault: |
      no | no, it knocks off
      yes | it does, full speed
      yes | yeah, bloody dangerous
      none | let me plug it in
  - type: yes_no
    yes_is_ok: |
      Is there soap at the hand basin?
      Hand soap stocked?
    yes_is_fault: |
      Has the hand soap run out?
      Soap dispenser empty?
    described: |
      ok | full bottle
      ok | plenty in there
      ok | got a good squirt
      ok | new cartridge went in just now
      ok | over half left
      fault | it's run out
      fault | pumping air
      fault | soap is finish
      fault | not a dribble
      fault+ | none left and the hot tap's running cold
      none | there's paper towels
      none | we had some Saturday
      none | Terry, is there soap back there?
      ok+ | loads, but the basin's draining really slow
    to_yes_is_ok: |
      yes | yep, just used it
      yes | there is, and a spare
      no | no, we're out
      none | bound to be
    to_yes_is_fault: |
      no | no, there's stacks
      yes | it has, I'll fetch more
      yes | yeah, all gone
  - type: yes_no
    yes_is_ok: |
      Has the block been scraped down?
      Block clean?
    yes_is_fault: |
      Does the block still need scraping down?
      Block dirty?
    described: |
      ok | scraped back to white wood
      ok | did it myself, it's immaculate
      ok | wire brushed and salted
      ok | not a scrap on it
      ok | come up beautiful
      fault | covered in fat
      fault | blood's still on it from this morning
      fault | nobody's touched it
      fault | only half's been done
      fault | greasy as anything
      none | apprentice told me he'd done it
      none | there's a side of beef on it, can't see
      none+ | my chainmail glove's got a hole
      fault+ | still mucky, and one leg's working loose
    to_yes_is_ok: |
      yes | yeah, ten minutes ago
      yes | it has, looks grand
      no | no, haven't had time
      none | it gets done most nights
    to_yes_is_fault: |
      no | nope, we've done it
      yes | it does, it's caked
      yes | yes, one end
      none | which block?
  - type: number
    name: display cabinet temperature
    unit: °C
    said: |
      value | [three] between the trays
      value | little screen underneath says [2]
      value | [six], I think it's on defrost
      value | she's holding [one point five]
      value | good and cold, [minus one]
      value | {eight} when we loaded, back to [three]
      value+ | [4] but the fan's clattering
      value | {five}, I beg your pardon, [three]
      value | is [two] degree boss
      value | probed it, [3.4]
      value | [four] or thereabouts
      none | walk-in's at {one}
      none | stat's on {two}
      none | legal limit's {eight}
      none | that's {six} pound {fifty} please
      none | {3} in the diary
  - type: number
    name: scale reading with the test weight
    unit: g
    said: |
      value | [1000] dead on
      value | shows [998]
      value | {one} kilo weight, reads [1002]
      value | customer side display has [999]
      value | it's weighing heavy, [1010]
      value | {990}, oh it's settled, [1000]
      value+ | [1001], half the buttons don't work mind
      value | scale give [997] gram
      value | [1005], there's paper on the pan
      value | comes up [996]
      value | I'm seeing [1003]
      none | should come to {1000}
      none | trading standards got {999}
      none | it's out by {five}
      none | back scale reads {1000}
      none | goes up to {fifteen} kilos
  - type: number
    name: sanitiser strength
    unit: ppm
    said: |
      value | dip paper's gone to [200]
      value | looks like [three hundred]
      value | weak, [100], it's this morning's bucket
      value | testing at [250]
      value | strip is matching [400]
      value | need {200}, got [200]
      value+ | [300] and it's bringing my hands out in a rash
      value | {150}, no, in the light it's [200]
      value | fresh batch comes out [350]
      value | roughly [150] off the colour chart
      value | I dipped it and got [two hundred]
      none | bottle says dilute to {200}
      none | {two} pumps per litre
      none | a couple {hundred}
      none | over {100}
      none | rep told us {300}
  - type: choice
    name: mince colour
    choices: red, brown, grey
    said: |
      red | bright cherry
      red | lovely scarlet bloom
      red | chucked the brown stuff, this is red
      red+ | good and red but it smells off
      brown | gone chocolatey
      brown | like milky coffee
      brown | it's browned right through
      grey | colour of cement
      grey | sort of ashen
      none | brown or grey, can't decide
      none | it was red at opening
      none | not minced any today
