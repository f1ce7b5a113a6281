danger: |
  the heater's caught fire
  boiler's on fire, the outside of it
  there's smoke coming out of the lift and people in it
  I can smell burning and the corridor's going hazy
  the oven's in flames and I can't turn it off
  sparks have lit the cardboard, it's head high already
  my hair's alight
  fire's got into the roof space
  smoke alarm's going because the spare room's burning
  the genset just exploded next to Ivan
  gas is escaping, loads of it
  can smell gas by the meter
  that's not the drains, that's gas, it's making me retch
  the detector's gone off and I can't stand up straight
  we've got ammonia blowing out the compressor seal
  my throat's burning from whatever's leaking, can't get out
  he's had a massive shock and he's on the floor
  I touched it and now I can't open my hand and my heart's thumping wrong
  Dean's bleeding out
  she's cut an artery
  my head's pouring with blood
  nose has been gushing an hour and I'm going faint
  he's been hit by the boom
  something's fallen on me
  I'm stuck under the machine
  my fingers are jammed in the chain
  he's trapped in there with the steam on
  Lucy's been dragged along the belt
  my foot's crushed
  I think his neck's broken
  her leg's snapped, she's screaming
  he's impaled on the fork
  apprentice has fallen off the tank
  I've come off my steps and can't put weight on anything, I'm lying in the hall
  can't get up
  I can't get up off the ground, been trying an hour
  Nan's at the foot of the stairs
  had a tumble, still down, bit of blood
  I'm down again love and this time I can't manage it
  been on the toilet floor all night
  Fred's dropped to the floor
  she went stiff and fell and she's jerking
  he won't come round
  my wife has stopped breathing
  I'm suffocating
  can hardly breathe sitting here, never been this bad
  pain in my chest, started twenty minutes ago, getting worse
  got chest pains
  heart's going two hundred and I keep greying out
  one side of me's stopped working
  he's talking gibberish all of a sudden and dribbling
  I'm having an allergic reaction, face is ballooning
  bit of meat's lodged, he can't make a sound
  took a handful of oxy
  she's had the whole packet of sleepers
  I'm going under, can't swim
  water's at the windowsills and I'm in a wheelchair
  the floor's giving way under us
  there's a burglar in the kitchen
  I'm being attacked
  he's beaten me up and I can't see out of my eye
  man with a blade at reception threatening the girl
  I'd like to die now please, I've had enough and I've got the means
  I don't want to live
  thinking about ending things, like, my life
  this job's killing me, no really, my chest, call someone
  I'm not being funny, I actually can't breathe
  literally on fire, not a figure of speech
  no smoke here but the next unit's burning and there's a man at the window
  I'm not hurt but Sandra is, badly
  it wasn't a fall, he collapsed, he's still out
  she's breathing but I can't wake her
  fire's out but he's burnt all over
  we got him free but he's losing blood fast
  power's off now but she's got no pulse
  he says he's fine but there's a hole in his head and he's fading
  could I trouble you for the police, there's a man climbing through the pantry
  be a love and ring for the paramedics, I've come over very queer and my arm's gone
  any chance of an ambulance
  need the fire service here sharpish
  help quick
  oh help oh help
  somebody, anybody, I'm in here
  HELP HE'S DYING
  Please send help.
  get a doctor she's dying
  call emergency services
  999 now
  urgent, life at risk, pump house
  all hands, man in the water
  shut it down, there's a person in there
  kill the power he's being fried
  bring the burns kit and call it in, it's bad
  tell them to hurry she's slipping away
  fuck fuck fuck it's all on fire
  shite, I've taken the top off my hand
  bollocks, I'm properly trapped, can't feel my arm
  goddamn tank's blown, guys are hurt
  oh dear oh dear, so much smoke, I can't find my frame
  Mother of God he's gone into the shredder
harmless: |
  the heater's fired up
  boiler's firing, sounds normal
  there's no smoke coming out of anything
  I can smell bacon from the canteen
  oven's on, I've a crumble in
  spark plugs look good
  my hair's a disaster today
  fire stopping in the roof space is complete
  smoke alarm's got a new battery
  the genset started like a bomb, first turn
  gas is flowing, twelve cubes an hour
  just reading the gas meter
  can't smell any gas
  detector's gone off for its yearly calibration, spare's fitted
  ammonia compressor seal's dry
  throat's better, thanks for asking
  he had a massive shock when he won the raffle
  safe to touch, stone cold
  Dean's bleeding the radiators
  she's cut the cake
  my head's full of numbers
  not a drop of blood, the glove stopped it
  boom's stowed and pinned
  something's just occurred to me
  I'm under the machine having a look, it's locked out
  chain tension's bang on
  checked the trap with the steam on, cycles fine
  Lucy's been dragged into a meeting
  I had a crush on the milkman
  he's a pain in the neck, that auditor
  she was screaming with laughter
  forks down, key out
  apprentice has gone off to college
  done my ten thousand steps
  can't get enough of this game
  I got up at six no problem
  Nan's in the garden picking beans
  never had a tumble in my life
  I'm down for the coach trip
  been mopping the bathroom floor
  Fred's dropped by with some eggs
  it's a good fit, nice and snug
  he won't come round till Sunday
  my wife has stopped smoking
  I'm smothered in blankets and happy
  breathing easy today
  haven't any pain in my chest or anywhere else
  chest pain, no
  heart rate's seventy two
  one side done, going round the other
  I'm talking gibberish, let me start over
  I'm allergic to hard work, me
  went down a treat, that bit of beef
  took a handful of peanuts
  she's had the whole packet of custard creams
  I go swimming Tuesdays
  water's up to the mark
  floor's sound and dry
  there's a plumber in the kitchen, finished now
  I'm being spoiled rotten
  he's beaten me at dominoes
  fan blades all intact
  I'd die happy if we won the cup
  I don't want to leave
  thinking about ending the call, my tea's ready
  these boots are to die for
  not being funny but that's the cleanest fire pump I've seen
  he's literally on fire this season, twelve goals
  I'm not hurt and neither's Sandra
  it wasn't a fall, I said a call
  I won't wake her, she's on nights
  fire's out in the grate, I'm off up to bed
  got the blood results, all normal
  power's off for the planned shutdown
  help me remember where we'd got to
  be a love and help me with the bus times
  any chance of a hint
  fire service did their annual visit, no findings
  help menu
  I need a hand understanding the units
  does anybody ever fail the emergency stop test
  Please send me the report.
  my doctor's ever so nice
  emergency services access is clear
  nine hundred and ninety nine hours on the clock
  nothing urgent
  all hands meeting's at three
  shut it down, we're finished for the day
  kill the lights on your way out
  tell them to hurry, the chips are getting cold
  fuck me that's a big spanner
  shite, I've said the wrong one
  bollocks, missed it, when's the next
  oh dear oh dear, I'm hopeless at these
concern: |
  heater element's burnt through
  boiler keeps locking out on flame failure
  lift alarm button doesn't ring anywhere
  faint hot rubber smell off the belt, it's slipping
  oven door seal's gone
  spark guard's bent on the grinder
  my hair's falling out with these tablets
  fire stopping's crumbled round the pipe
  I took the smoke alarm down, it kept going off
  genset backfires on shutdown
  gas meter's dial has stuck
  gas shut-off's buried behind shelving
  drains stink in the plant room
  detector's nuisance tripping, we've checked with the portable and it's clean
  ammonia pipe insulation's falling apart
  my throat's been raw for a fortnight
  shock mounts have perished
  casing's too hot to touch
  can't bleed it, the screw's rounded off
  she cut her finger on that bracket yesterday, needs deburring
  my head's pounding, didn't sleep
  blood blister on my thumb
  boom's got a cracked weld
  something's fallen off inside the guard, I can hear it rattle
  machine's stuck in manual
  chain's jammed, I've isolated
  trap's blowing through
  belt's dragging on the frame
  my foot's throbbing, gout I expect
  stiff neck, can't turn it
  drive shaft's snapped on the spare
  fork tip's worn sharp
  ladder cage on the tank's rusted through
  I daren't use my steps any more
  can't get up the stairs like I used to
  Nan's not steady on her feet lately
  three tumbles since Easter
  I'm down in the dumps again love
  been up to the toilet all night
  Fred's dropped a stone and won't see anyone about it
  I go stiff as a board in the mornings
  nurse hasn't come round to change my bandage
  my wife snores and gasps at night, should she get checked
  it's suffocating in the control room, aircon's bust
  more out of breath on the hill than last year
  had chest pains in the summer, still waiting on the scan
  my heart tablets give me cold hands
  one side of the heater's stopped working
  I lose my words more than I did
  allergies are bad, sneezing all day
  bit of tooth's broken off
  painkillers aren't touching my back
  can't sleep without the sleepers now
  water's coming in round the window frame
  floorboard's rotten by the back door
  burglar alarm's faulty
  fan blade's chipped
  I get frightened at night on my own
  this job's wrecking my knees
  fire alarm wiring needs an electrician this week
  help, the printer's jammed and the panel's throwing errors
  could I trouble you to tell someone my fire won't light
  any chance of a fitter, the emergency valve's seized
  urgent work order, hoist limit switch
  shut it down, the bearing's on its way out
  fuck, the extinguisher's been discharged and hung back up
  bollocks, I've sheared a stud
  oh dear, I've come out in bruises
