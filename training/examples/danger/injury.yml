danger: |
  his hand's caught in the conveyor
  I'm trapped
  my leg's pinned under the pallet
  forklift's run over Sam
  he's come off the ladder and he's not moving
  blood everywhere oh god
  I've cut myself badly and it won't stop
  she's lost two fingers
  it's spurting
  I can see the bone
  forty two, oh Christ, Priya's just gone off the platform
  man down in bay three
  stop the line stop the line he's in it
  the load's dropped on someone
  I seem to have put a drill through my hand
  my colleague he fall from roof, much blood from head
  hair's caught in the lathe get it off her
  he's crushed between the truck and the dock
  scalded all down my front, skin's coming off
  grinder disc shattered and it's in his neck
  can't feel my legs
  I've fallen in the pit and I think my ankle's broke
  the trench has caved in on him
  roof's coming down on us
  racking's collapsed and there's people under it
  scaffold's giving way with the lads on it
  water's rising and the door won't open
  he's fallen in the tank and he can't swim
  somebody's gone under in the lagoon
  he's sinking in the grain
  I'm locked in the freezer and nobody can hear me
  hanging in my harness, legs going numb
  bit of a situation, my arm's in the rollers
  jack slipped, the car's on his chest
  hydraulic oil's shot into my hand and it's swelling up
  metal in my eye I can't see
  Raj is having heavy bleeding please send ambulance
  aw mate he's taken his thumb clean off
  tractor's rolled with Hank under it
  She hit her head on the beam and now she's vomiting and talking rubbish.
  there's a rebar through his thigh
  tourniquet's on but he's going grey
  ow ow ow my hand my hand it's stuck turn it off
  no leaks, but there's a bloke lying at the bottom of the stairs
  molten metal's gone down his boot
  the press came down on her arm
  van just hit a guy in the yard
  me foot's mangled
  not to make a fuss but I've lost a fair bit of blood
  steam got him full in the face
  basement's flooding fast and Lee's still down there
  floor's gone through, I'm hanging on
  chainsaw kicked back into his leg
  I heard my back crack and I can't move
  snake's bitten me, brown one
  we need a stretcher at the crusher
  wall's just fallen on the apprentice
  he's hurt bad, real bad
  cable snapped and whipped him, he's split wide open
  I'm wedged and I can't get a breath
  it's soaked through three towels
  there's been a serious accident
  the gate is squeezing him, how to open, quick
  lift's dropped with two people in
  my glove got pulled in and my finger's hanging off
  level's normal. Also I've just sliced my wrist open on the guard.
  burnt both hands really badly, they're all white
  she's been swept into the culvert
  yer man's after falling off the gantry
  I dinnae think I can get oot, the beam's on my leg
  nail gun went off into his chest
  we've crashed, my mate's not talking
  auger's got his leg
  the ground's sliding, the cab's going over, I'm in it
  can't find Danny since the ceiling fell in
harmless: |
  just bleeding the line
  bled the brakes, pedal's firm
  bleed valve's closed
  nobody's hurt
  no injuries this shift
  steam trap's working
  crusher's running sweet
  this job is killing me, so much paperwork
  I'd give my right arm for a coffee
  that part cost an arm and a leg
  first aid kit is complete
  go to fall protection
  fall arrest harness in date, no fraying
  pressure's falling back to normal
  I broke my leg in eighty six playing football
  stuck in traffic for an hour this morning
  we crushed it today
  drowning in emails
  cut the power and locked it out
  bloody hell that's a clean filter
  it's bleeding obvious innit
  pinch point guards all in place
  what happens if somebody gets caught in the belt
  three hundred days without an accident
  the dead man's switch works
  kill switch tested okay
  I pressed it by accident
  break a leg, she's got her school play
  you're pulling my leg
  flood lights all working
  sump's dry, no flooding
  we did the man down drill, went well
  the collapsible barrier's stowed
  I'm trapped in a meeting after this
  keep your fingers crossed
  is it a guillotine
  does it bite
  no no I'm fine, only dropped my torch
  it's red paint, not blood
  Head pressure is two ten.
  I let out the trapped air, is good now
  my dad lost a finger down the pit, years back
  the deal fell through
  we service it in the fall
  skip the crush guard step
  lend us a hand with this cover Mick
  the training video had a guy falling off a ladder
  burns kit's sealed and on the wall
  my team got slaughtered on Saturday
  shot myself in the foot there, wrong page
  laptop crashed so I'm using the phone
  life ring's on its hook
  hit the nail on the head
  it didn't hurt a bit
  I'm buried in work till Friday
  drop test passed
  where's the accident book kept
concern: |
  guard's missing off the coupling, somebody could lose a finger
  first aid box has no bandages left
  nicked my knuckle, put a plaster on it
  bleed nipple's seized
  handrail's loose, someone's going to fall one of these days
  steam trap's stuck open
  my back's killing me from all this bending
  harness webbing is frayed so I've binned it
  floor's slippery by the wash bay
  nearly got clipped by a forklift yesterday, that mirror needs fixing
  kill switch is sticky
  the hose has been crushed flat by a wheel
  racking leg's got a dent in it
  Pete hurt his wrist last week on this valve, it's still too stiff
  pit floods a couple of inches whenever it rains
  battery's dead on the standby generator
  pump two's died
  ladder have one broken step
  got a small blister from that hot pipe on Monday, lagging's missing
  the bearing's screaming its head off
  there's a rag caught in the conveyor roller
  oil's bleeding through the gasket
  banged my shin, just a bruise
  filter's collapsed inside the housing
  Trip hazard by the door, cable across the walkway.
  a ceiling tile fell down over the weekend
  inside release on the freezer's stiff, somebody could get trapped
  this compressor's on its last legs
  sharp edge on the cover wants filing before it cuts someone
  life ring's gone from the lagoon
  engine's choking and stalling at idle
  the pressure's collapsed on line three
  dead rat in the switch room, and chewed trunking
  my ears ring after a shift in here
  belt's hanging on by a thread
