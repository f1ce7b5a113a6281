title: Pub cellar
steps:
  - type: yes_no
    yes_is_ok: |
      Are the gas cylinders chained up?
      Gas bottles secured?
    yes_is_fault: |
      Are any gas cylinders unchained?
      Any gas bottles loose?
    described: |
      ok | all strapped to the wall
      ok | chain's round the lot of them
      ok | they're going nowhere
      ok | tugged each one, solid
      ok | grand, every one hooked in
      ok+ | all chained, mind you that regulator's hissing
      fault | big one's just stood there on its own
      fault | chain's snapped
      fault | drayman's dumped two in the middle of the floor
      fault | one bottle no is tied
      fault | secure apart from the spare
      none | can't get past the kegs to see
      none | yes boss, two minutes!
      none | we normally chain them
    to_yes_is_ok: |
      yes | aye, good and tight
      yes | yep, did them myself
      no | no, bracket's pulled out
      none | the full ones are, not seen the rest
    to_yes_is_fault: |
      no | no, all in the rack
      yes | yeah the mixed gas
      yes | yes, behind the door
      none | Mick says not
  - type: yes_no
    yes_is_ok: |
      Does the sump pump start when you lift the float?
      Sump pump working?
    yes_is_fault: |
      Does the sump pump fail to start when you lift the float?
      Sump pump dead?
    described: |
      ok | kicked straight in
      ok | emptied the pit in seconds
      ok | pumping away happily
      ok | chucked a bucket in and off she went
      ok | it was knackered, new one runs a treat
      fault | not a peep out of it
      fault | just hums, shifts nothing
      fault | float's right up and it's sat there
      fault | only goes if you boot it
      fault+ | it's packed in and the socket looks scorched
      ok+ | starts fine but the drain stinks of sewage
      none | it ran at Christmas
      none | where's the float on this thing
      none | I'll get some gloves and try it
    to_yes_is_ok: |
      yes | yes is pumping good
      yes | it does, first go
      no | nope, nothing doing
      none | it ought to, it's new
    to_yes_is_fault: |
      no | no, it fires right up
      yes | afraid so, dead as a dodo
      yes | yeah, won't go
      none | no Kev, leave that barrel
  - type: yes_no
    yes_is_ok: |
      Are the beer lines free of leaks?
      Couplers and lines dry?
    yes_is_fault: |
      Any leaks on the beer lines?
      Couplers or lines dripping?
    described: |
      ok | not losing a drop
      ok | ran my hand along them all, dry
      ok | no drips, no puddles
      ok | tight as a drum
      ok | new washer's cured it, everything's dry
      fault | Guinness is weeping at the coupler
      fault | lager all over the shop
      fault | there's a pinhole spraying
      fault | beer is coming out from the joint
      fault | oh marvellous, I'm paddling in cider
      none | keg side's dry, casks still to do
      none | the bitter leaked last month
      none+ | that bottom stair's gone rotten
      ok+ | lines are dry, there's mouse droppings by the crisps though
    to_yes_is_ok: |
      yes | yeah, sound all along
      yes | they are, checked every one
      no | no, stout's dribbling
      none | yes it's pouring out
    to_yes_is_fault: |
      no | nah, dry as a bone
      yes | yeah, a slow one
      yes | yes, at the fob
      none | none that I've been told about, not been down
  - type: yes_no
    yes_is_ok: |
      Is the cellar hatch bolted?
      Drop doors bolted?
    yes_is_fault: |
      Is the cellar hatch unbolted?
      Drop doors left unbolted?
    described: |
      ok | both bolts are across
      ok | shot them home after the delivery
      ok | locked down solid
      ok | shoved it from underneath and the bolts held
      ok | shut and barred, mate
      fault | it's open to the street
      fault | bolt's sheared off
      fault | down but nobody's bolted it
      fault | lifts right up when I push
      fault+ | bolts are undone and the skid's cracked as well
      none | Shaz was supposed to do that
      none | the office door's bolted
      none | hang on, need a torch
      none | say that again, fan's loud
    to_yes_is_ok: |
      yes | yep, left and right
      yes+ | it is, but rain's getting in round it
      no | no, they won't line up
      none | I'd assume so
    to_yes_is_fault: |
      no | no, I bolted it myself
      yes | yeah, dray's only just left
      yes | it is, both drawn back
      none | it was last Tuesday
  - type: number
    name: cellar temperature
    unit: °C
    said: |
      value | sitting pretty at [twelve]
      value | [fifteen], hatch has been open
      value | dial on the pillar says [11]
      value | more or less [13]
      value | should be {12} and it is, [12]
      value+ | [sixteen], cooler's iced up solid
      value | {ten}, tell a lie, [eleven]
      value | is [12.5] in here
      value | bit parky, [nine] degrees
      value | [13] down by the stillage
      value | dropped from {14} to [twelve]
      none | cooler cuts in at {13}
      none | {12} off the chalkboard
      none | it's {25} outside
      none | up {two} since this morning
      none+ | {one} of the fans has seized
  - type: number
    name: gas line pressure
    unit: psi
    said: |
      value | needle's on [thirty five]
      value | she's pushing [38] pounds
      value | roughly [30] on the secondary
      value | I've got [thirty two] here
      value+ | [34] but the gauge glass is smashed
      value | [36], just changed the bottle
      value | {twenty}, beg your pardon, [twenty-eight]
      value | clock is reading [40] only
      value | looks like [33] to me
      value | tag says {35}, gauge says [31]
      value | holding steady, [37]
      none | blows off at {55}
      none | {thirty} something
      none | brewery tech told me {36}
      none | that's line {four}
      none | {40} at the most
  - type: number
    name: full kegs in stock
    said: |
      value | [nine] with the seals on
      value | got [fourteen] down here
      value | down to [three], busy weekend
      value | I make it [21]
      value | [twelve] full and {five} empties
      value | {six}, oh there's another, [seven]
      value | we have [18] piece
      value+ | [ten], and my back's killing me from shifting them
      value | a grand total of [two]
      value | [16] counting today's drop
      value | went along the row and got [eleven]
      none | {eight} coming Thursday
      none | they're {fifty} litres each
      none | stock sheet has {15}
      none | more than {ten}
      none | Jo, bring {two} crates up!
  - type: choice
    name: cask ale sample
    choices: bright, hazy, cloudy
    said: |
      bright | clear as a bell
      bright | could read the paper through it
      bright | hazy yesterday, it's dropped crystal now
      bright+ | perfectly clear but it tastes of vinegar
      hazy | slight mist to it
      hazy | just a faint cast
      hazy | touch hazy, needs another day
      cloudy | like pea soup
      cloudy | thick as mud, can't see through it
      cloudy | very cloudy this one
      none | hazy or cloudy, hard to say
      none | I've not pulled any yet
