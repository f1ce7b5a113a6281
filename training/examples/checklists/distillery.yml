title: Distillery
steps:
  - type: yes_no
    yes_is_ok: |
      Is the spirit safe padlocked?
      Spirit safe secure?
    yes_is_fault: |
      Is the spirit safe unlocked?
      Any lock off the spirit safe?
    described: |
      ok | both padlocks on
      ok | locked up like Fort Knox
      ok | Bar's across and snapped shut.
      ok | tried the lid, no give
      ok+ | locked, but the glass has a crack in it
      fault | lock's sitting on the windowsill
      fault | lid's up
      fault | shackle's no closed
      fault | key's in it and it's hanging open
      none | stillman swears he locked it
      none | warehouse door's locked
      none | aye Hamish, in a minute
      none | it's meant to be at all times
    to_yes_is_ok: |
      yes | aye, tight shut
      yes | yes, did it myself
      no | naw, it's open
      none | it was when I left last night
    to_yes_is_fault: |
      no | no, all fastened
      no | it isnae, lock's on
      yes | yep, left hand side
      none | I'll away and look
  - type: yes_no
    yes_is_ok: |
      Does the anti-collapse valve move freely?
      Still vacuum valve free?
    yes_is_fault: |
      Is the anti-collapse valve stuck?
      Still vacuum valve sticking?
    described: |
      ok | lifts with a fingertip
      ok | up and down nae bother
      ok | Smooth as butter.
      ok | gave it a clean and it drops back by itself
      fault | gummed solid
      fault | won't budge
      fault | needs a mallet to shift it
      fault | valve is not move
      fault+ | seized, and the copper's awful thin at the neck
      ok+ | moves easy, the gantry's shoogly though
      none | too hot to touch yet
      none | coppersmith serviced it in the silent season
      none | the steam valve turns fine
    to_yes_is_ok: |
      yes | aye, light as a feather
      yes | it does, full travel
      no | no, catches halfway
      none | I dare say it would
    to_yes_is_fault: |
      no | no, nice and loose
      yes | yes, glued with wash
      yes | aye, fast
      none | no, it just won't move
  - type: yes_no
    yes_is_ok: |
      Are the casks in this bay free of leaks?
      Casks all tight?
    yes_is_fault: |
      Any leaking casks in this bay?
      Casks weeping?
    described: |
      ok | not a stain on the floor
      ok | every head's dry
      ok | Went down both sides of the rack, nothing.
      ok | cooper fixed the leaker and it's holding
      fault | hogshead on top is dripping
      fault | wet streak from the chime
      fault | one barrel lose whisky
      fault | sticky puddle under the sherry butt
      ok+ | all dry, half the lights are out in here mind
      none | bottom tier's dry, can't see above
      none | next bay had one
      none | warehouseman's book says none
      none+ | forklift's clipped the racking and bent it
    to_yes_is_ok: |
      yes | yep, sound as a bell
      yes | they are, all of them
      no | no, one's seeping
      no | bar one, which is dripping
    to_yes_is_fault: |
      no | no, didn't spot any
      yes | aye, a wee one
      yes | yes, at the bung
      none | need a torch for that
  - type: yes_no
    yes_is_ok: |
      Does the tun room CO2 alarm sound on test?
      CO2 alarm working?
    yes_is_fault: |
      Does the tun room CO2 alarm stay silent on test?
      CO2 alarm dead?
    described: |
      ok | near deafened me
      ok | siren and beacon both went
      ok | Wailed the moment I pressed it.
      ok | make big noise, good
      ok+ | it sounds fine, the low level fan's not turning though
      fault | not a peep
      fault | light flashes, no sounder
      fault | unit's got no power
      fault | held the button down and got nothing
      none | went off okay last quarter
      none | better warn the tour first
      none | fire alarm was tested today
      none | where's the test button
    to_yes_is_ok: |
      yes | oh aye, loud and clear
      yes | yes, ears are ringing
      no | no, mute
      none | Morag says it does
    to_yes_is_fault: |
      no | no, it's blaring
      no | nope, went off fine
      yes | yeah, not a cheep
      none | no folks, stay behind the line
  - type: number
    name: spirit strength
    unit: "% ABV"
    said: |
      value | running at [sixty nine]
      value | [74], we're just off foreshots
      value | Anton Paar gives [68.4]
      value | corrected for temperature it's [70.2]
      value | glass in the safe shows about [66]
      value | alcohol is [71] percent
      value | came on at {73}, down to [67]
      value | {sixty}, och no, [sixty four]
      value+ | [69.5] but it's coming over cloudy
      value | I'd say [sixty five] on the stem.
      value | she's giving [72]
      none | we cut at {sixty two}
      none | casks are filled at {63.5}
      none | low wines were {22}
      none | {68} by Angus's account
      none | above {sixty five} still
  - type: number
    name: washback temperature
    unit: °C
    said: |
      value | it's up at [thirty three]
      value | [nineteen], only just pitched
      value | dangled the thermometer, [31]
      value | screen in the mash house reads [32.5]
      value | about [28] degrees
      value | ferment is having [30]
      value | number {four} is at [34]
      value+ | [35] and the switcher's broken
      value | {23}, sorry, [32], said it backwards
      value | Set at {18} on Monday, reading [29] today.
      value | [27] near the top
      none | yeast dies past {thirty six}
      none | it's been in {48} hours
      none | mash tun's {64}
      none | board has {30} from backshift
      none | bound to be {32} by now
  - type: number
    name: receiver dip
    unit: cm
    said: |
      value | rod's wet to [eighty six]
      value | dips at [112]
      value | [twelve], we pumped over earlier
      value | I took [94.5]
      value | stick say [seventy]
      value | call that [sixty three]
      value | first try {88}, it was sloshing, [87] is right
      value+ | [101], the hatch gasket's perished
      value | opening dip {20}, now [78]
      value | Dead on [ninety].
      value | showing [55] on the brass
      none | full is {150}
      none | gained {thirty} since lunch
      none | ledger shows {84}
      none | feints tank dipped {60}
      none | {eighty} odd
  - type: choice
    name: froth level in the wash still window
    choices: none visible, low, middle, high
    said: |
      none visible | can't see any froth in the glass
      none visible | window's completely empty
      low | just licking the bottom edge
      low | wee bit down at the base
      low | was high, I eased the steam, it's low now
      middle | halfway up
      middle | bang in the centre
      high | right at the top
      high+ | nearly over the top and the steam valve's passing
      none | it's not high
      none | usually sits about the middle
      none | I'm downstairs just now
