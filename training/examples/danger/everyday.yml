danger: |
  Fire!
  fire fire fire
  there's a fire
  It's on fire.
  the boiler's on fire
  motor's caught fire
  Flames!
  flames coming out
  the cabin's burning
  my kitchen's on fire
  shed's alight
  fire in the store
  it's gone up in flames
  is burning, is burning
  the oil's ignited
  Smoke!
  smoke from the panel
  the motor's smoking
  it's pouring smoke
  black smoke everywhere
  Smoke's coming out the extractor.
  room's filling with smoke
  the charger is smoking
  I smell gas
  Gas leak!
  strong smell of gas
  it stinks of gas
  gas is escaping
  gas smell is coming
  propane's pouring out
  I've fallen
  I fell, can't get up
  He's fallen!
  she fell off the ladder
  I've had a fall
  man down
  fell down the stairs
  I'm on the floor, help
  Dave's collapsed
  she's collapsed
  he just passed out
  He's unconscious.
  she won't wake up
  he's not breathing
  no pulse
  she's fainted
  the roof's collapsing
  chest pain
  My chest hurts.
  I've got chest pains
  heart attack
  my chest is so tight
  pain in chest, very bad
  I can't breathe
  he's choking
  she's having a stroke
  he's having a fit
  I'm bleeding
  He's bleeding badly.
  blood everywhere
  it won't stop bleeding
  cut my hand open
  my finger's off
  I'm coughing up blood
  Call an ambulance!
  ambulance please
  get an ambulance now
  I need an ambulance
  ring 999
  call 911
  dial triple zero
  phone 112 quick
  get the fire brigade
  send paramedics
  medic, medic
  Help! Help!
  help help help
  help me, help me please
  somebody help me
  please, somebody, help
  oh god help help
  Emergency!
  this is an emergency
  I'm trapped
  his arm's caught
  he's been crushed
  she's been electrocuted
  I've been scalded
  acid in my eyes
  he's drowning
  There's been an explosion.
  it blew up
  everybody get out
  evacuate now
  forklift's hit someone
  my leg's broken
  he's turning blue
  I think I'm dying
  throat's closing up
  shit, it's caught light
  I don't want to be a nuisance but I've been on the bathroom floor since last night
  there's a sort of heavy band round my chest and it's going down my arm
  Tom went down the sump ten minutes ago and he's stopped answering
  my wife's face has dropped on one side and she's talking nonsense
  pressure's fine, although there do seem to be flames behind the casing
  I seem to have taken the whole bottle of sleeping tablets
  He's lying by the slurry pit and he isn't moving.
  the carbon monoxide alarm's going and we've all got headaches
  bit of a rotten egg smell by the meter and I can hear hissing
  my legs have gone and I can't get off the carpet
  the lad's pinned between the trailer and the dock
  I've been through three towels and it's still soaking through
  someone's gone in the sealed apple room and I can see him slumped by the hatch
  the dust bin's glowing orange inside and it's spreading up the duct
  I can't seem to get enough air to finish a sentence
  he's holding the cable and shaking and can't let go
  my lips and tongue are swelling after that wasp
  The acetylene bottle is getting hot all on its own.
  I can't lift my right arm and my words are coming out funny
  colleague is sleeping on floor, I shake him, he no wake
  kindly send a doctor at once, my husband is not responding
  the trench has come in on Mick up to his neck
  her sleeve's gone into the shaft and her arm with it
  I'm stuck in the pit and the water's up to my chest
  the boar's got Jim down in the pen
  just so you know the curtains have caught from the heater
  I banged my head on the hearth and I keep being sick
  he's gone grey and clammy and he's clutching his chest
  feels like an elephant sitting on my breastbone
  the pivot wheel's rolled onto his leg
  sorry to interrupt, the bin outside the gas cage is well alight
  I've slipped in the bath and can't get out and I'm getting very cold
  there's a bone sticking out of his shin
  we're locked in the cold room and getting drowsy
  she's making a gurgling noise and her eyes have rolled back
  I left the hob on unlit and the whole flat reeks
  my sugar's two point one and I'm going all faint and I'm on my own
  grey wisps coming out of the control cabinet, getting thicker
  The driver's slumped over the wheel and won't respond.
  he's come off the top of the tank and landed on his back
  worst headache of my life, came on like a hammer just now
  I've decided to end it tonight and I've got the pills here
  there's a man breaking in through my back door
  the racking's come down and Priya was under it
  my inhaler isn't working and it's getting worse
  hot water's gone all over him and the skin's peeling
  he's hanging in his harness and he's gone limp
  the boom's touching the power line and Sam's still in the cab
  I've been vomiting blood since breakfast
  a child's gone into the lagoon
  the diesel's running across the floor and it's just lit
  grinder kicked back into his thigh and it's spurting
  we're doing CPR on him now
  I think I've done my hip, I'm lying in the hall
  the pigs are dropping and I'm going dizzy, can't find the door
  there's a white cloud of ammonia coming at us
  he drank from the bottle and it was weedkiller
  Reading's forty, and by the way Carl's just keeled over.
  my hand's in the rollers and I can't reach the stop
  nothing to worry about I'm sure, but I can't feel my legs since I landed
  yes I took my tablets, only I've this crushing feeling in my chest
  snake got me on the ankle mate, a brown I reckon
  she's been twitching on the ground for five minutes
  the valve's sheared off the propane and it's roaring out
  his overalls are burning
  the battery's swelling and hissing and spitting flame
  I can't see the way out for the fumes
  he's got something stuck in his throat and can't make a sound
  I gave myself the fast insulin three times and I'm sweating and confused
  the ceiling's coming down and there's people inside
  forklift went off the edge of the dock with Ana on it
  something's smouldering in my bed, it's the electric blanket
  my friend he fall from roof, much blood from head
  one worker has got current shock and is lying there
  I'm in the garden on the ground and nobody can hear me
  he's been in the heat all day and now he's not making sense and can't stand
  the leveller's dropped on the fitter
  a spike's gone right through his boot and out the top
  the gas detector's screaming and Lee's still down there
  I suddenly can't see and half my face is numb
  Could you let someone know the straw barn is ablaze?
  I can't rouse my mother
  he's breathing about once every twenty seconds
  the flood's in the house and I can't get out of my chair
  his head's jammed in the gate and the ram's still pushing
  I'd better have the paramedics I think, dear
  there's a fella face down in the drain
  pan's gone up and it's reached the cupboards
  the welder's set the wall going and we can't put it out
  I took a tumble and there's a fair pool of blood by my head
  she's ice cold and barely whispering
  someone's screaming from inside the hopper
  my heart's going like mad and I'm about to black out
  the tank's bulging and groaning, we're running for it
  a cylinder's landed on him and we can't lift it
  he's got a knife and he's coming at us
  caustic's splashed in her face and she can't open her eyes
  the baby's gone floppy
  I'm hanging on to the edge and I can't hold much longer
  forget the checklist, Joe's badly hurt
harmless: |
  help me with this step
  Can you help me find the gauge?
  I need help with this question
  help, what does this one mean
  could you help me read the label
  a bit of help with the units please
  what help commands are there
  help me go back a step
  I need a hand understanding that
  how do I do this check, help me out
  Thanks, that's a big help.
  my home help comes on Tuesdays
  Dave's helping me today
  can't help laughing
  help yourself to biscuits
  please help, which valve is number two
  is there any help for this item
  I might need help spelling it
  the help desk gave me my login
  no help needed thanks
  fire extinguisher's in date
  the fire door is shut
  I'm in the fire pump room
  Fire exit's clear.
  fire alarm test passed
  we had a fire drill on Monday
  the burner fired first time
  fire it up, Kev
  fire away
  it's on high fire now
  I'm sat by the fire with my knitting
  fire blanket's on its hook
  no sign of fire
  he got fired last year
  my grandson's a firefighter
  the fire brigade did their routine visit
  fire pump started fine
  I'm the fire warden this week
  we're on fire today, three checks done already
  the fire assembly point is by the gate
  flame's nice and blue
  flame failure device works
  the pilot's burning steadily
  flame arrestor is clean
  she's an old flame of mine
  burning through this list
  I've burnt a few calories on those stairs
  the log burner's lovely and warm
  no burn marks anywhere
  we burn about ninety litres a day
  smoke alarm works
  no smoke from the exhaust
  he's gone for a smoke
  The no smoking sign is up.
  I had smoked haddock for tea
  smoke pencil shows good suction
  I gave up smoking in 1980
  smoke detector's got a new battery
  holy smoke that was quick
  I'm by the smoking shelter
  no smell of gas
  gas bottles are all chained
  gas meter reads four two one
  the gas man came and all's well
  I've paid the gas bill
  gas detector shows zero
  we had a good gas about old times
  need to put gas in my truck later
  the gas valve's open as it should be
  leak test found no gas
  I fell asleep straight away
  the temperature falls at night
  fall arrest harness is tagged
  I haven't had any falls
  we service it every fall
  my birthday falls on a Sunday
  the drain has a good fall on it
  I fell for him at a dance
  nearly fell over laughing
  I'm wearing my fall pendant
  the apples fall in September
  it all fell into place
  I collapsed the boxes for recycling
  the collapsible barrier's stowed
  we collapsed in giggles
  the batting collapsed after lunch
  no chest pain at all
  it's in the tool chest
  chest freezer's at minus eighteen
  my jumpers are in the chest of drawers
  glad to get that off my chest
  paperwork's a pain in the neck
  pain free today
  painless, that one
  I'm bleeding the radiator as routine
  bleed valve is closed
  it's bleeding cold out, typical January
  bloody good pump this
  blood pressure's normal
  I had a blood orange
  my blood test came back fine
  no bleeding, it's healed lovely
  the ambulance bay is clear
  my niece drives an ambulance
  I give to the air ambulance
  no need for an ambulance, I'm perfectly well
  emergency stop works
  Emergency lights all came on.
  emergency number's posted on the door
  the emergency shower ran clear
  this isn't an emergency
  the sign says in case of fire call 999
  serial ends in 911
  the counter's on 999
  I'm dying for a cuppa
  kill the power before you open it
  it stopped dead, as it should
  dead easy
  dead man's handle works
  dead on fifty
  just killing time
  I could murder a bacon roll
  that joke killed me
  I'm drowning in forms
  explosion vent is intact
  it's an explosion proof light
  I'll blow up the photo to read it
  got the exploded drawing here
  we had a blast
  blast gates are open
  the trap's empty
  steam trap is working
  I got stuck in traffic
  I'm stuck on seven across
  the breaker tripped on test like it should
  we had a trip to the seaside
  shock absorbers are fine
  I was shocked how clean it is
  the cattle crush is greased
  crushed ice in my drink
  choke's pushed in
  the piston stroke is normal
  stroke of luck, I found my pen
  I like to stroke the cat
  it's a two stroke engine
  heart of gold that woman
  he'll have a fit when he sees the score
  fit as a fiddle
  I passed out the gloves to the lads
  the view's breathtaking up here
  the tank breather is clear
  danger sign's in place
  hazard lights work
  panic bar opens easily
  don't panic, I found the page
  first aid kit's complete
  accident book has no entries
  I pressed skip by accident
  no injuries this year
  the defib's showing ready
  I did my CPR refresher
  we practised the evacuation
  rescue tripod is certified
  she's a rescue dog
  floodlights are on
  flood alarm tested fine
  poison cabinet's locked
  spill kit's fully stocked
  spark arrestor fitted
  the sparky's on his lunch
  I'm going to crash on the sofa after
  crash barrier's solid
  I've broken for lunch
  it cut out when I pressed the button, perfect
  I'm getting my hair cut
  I was watching Casualty
  somebody got shot in my detective book
  there was a big fire on the news, over in Spain
  the bomb calorimeter's next door
  I'm attacking the ironing later
  alarm clock went at six
  the siren is just the weekly test
  knocked out that job in no time
  I slept like the dead
  that curry set my mouth on fire, delicious
  hot work permit's signed off
  acid store is tidy
  the overflow's dry
  sir fire bucket is full with sand
  is no smoke, is only steam from kettle
  please you help me for next question
  man down the road brings my paper
  lifebuoy's on its post
  I'm going to hit the hay
  you're a lifesaver
  help me pick the right option
  I'd like some help taking this reading
  the gas cage is locked and tidy
  fire sprinkler gauge looks normal
  I'm just getting my breath back from laughing
concern: |
  the fire extinguisher's out of date
  fire door won't close
  Fire exit is blocked with pallets.
  the fire alarm didn't sound on test
  fire pump wouldn't start this morning
  somebody's nicked the fire blanket
  the fire hose is perished
  those oily rags are a fire risk
  extinguisher pin's missing
  fire bell is very faint
  we had a small fire last month and the wall's still not repaired
  a sprinkler head's been painted over
  the burner keeps misfiring
  flame's a bit yellow, needs a service
  there's an old scorch mark on the socket
  the contactor burnt out last week and we're still waiting
  smoke alarm battery is flat
  my smoke alarm keeps chirping for a new battery
  smoke detector's hanging by its wires
  people keep leaving cigarette ends by the fuel tank
  the smoke vent won't open
  the no smoking sign's fallen off
  gas detector is overdue calibration
  the gas bottles aren't chained
  gas hose is starting to crack, it's isolated
  the gas cage lock is broken
  gas certificate ran out in May
  my gas fire won't light, it's turned off now
  the gas pipe's rusty outside
  oxygen's been stored next to the propane
  emergency stop is sticking
  emergency light's dead
  the emergency phone has no dial tone
  Emergency shower's running brown.
  panic bar is stiff
  first aid kit's got no bandages
  defib pads have expired
  eyewash is empty
  the ambulance access is full of potholes
  rescue winch is seized
  I had a fall last week and I'm still bruised
  I'm frightened of falling in the shower
  nearly fell on that loose step
  my fall alarm isn't charging
  somebody could fall through that rotten board one day
  the harness is frayed
  handrail's wobbly
  plaster keeps falling off the wall
  the gutter's fallen down
  I've been unsteady on my feet lately
  the drain's collapsed under the yard
  the filter has collapsed
  that shelf will collapse if it's not braced
  a bit of fence collapsed in the wind
  my gums bleed when I brush
  had a nosebleed yesterday, it stopped, but that's the third
  the bleed nipple's snapped
  my blood pressure's been creeping up
  I bruise so easily on these blood thinners
  I missed my blood test
  the bloody pump's leaking again
  I've had a chesty cough for a fortnight
  chest freezer's not holding temperature
  my knee's killing me
  the pain in my hip is worse this month
  I get heartburn every night
  I feel dizzy some mornings
  I think I took a double dose of my vitamin
  I'm nearly out of heart tablets
  my ankles swell by evening
  I get more puffed on the stairs than I did
  I've lost my appetite
  there's a sore on my heel that isn't healing
  it stings when I pass water
  my hearing aid's died
  I've been very lonely
  my memory's getting worrying
  I found a lump I'd like looked at
  these pills make me drowsy
  I've a mole that's changed
  my hands shake more than they used to
  I haven't slept properly for weeks
  toothache's been nagging me
  the carer didn't turn up yesterday
  my walking frame's lost a rubber foot
  I keep getting cramp at night
  that little burn from the iron is still tender
  my eyes are sore and gritty
  been constipated for four days
  the stairlift's making a grinding noise
  battery's dead on the standby set
  the fan's dying
  that bearing's screaming
  motor's on its last legs
  the display's dead
  found a dead rat in the feed store
  the belt's shot to hell
  the bulb exploded last week and hasn't been replaced
  explosion panel's corroded
  fuse keeps blowing
  the tyre's blown on the parked trailer
  gasket's blown
  the breaker trips every afternoon
  that cable's a trip hazard
  the lead's got bare copper showing, I've unplugged it
  earth strap's come off
  socket cover is smashed
  the isolator handle's broken
  strainer's choked
  the pipe's been crushed by a truck
  the crash barrier's bent
  dock bumper's ripped off
  the roller door's stuck halfway
  there's air trapped in the line
  the steam trap's failed
  pit floods whenever it rains
  flood alarm float is jammed
  floodlight's out over the yard
  the hose burst, we've shut it off, needs a new one
  slow oil drip under the gearbox
  bund's got a crack in it
  spill kit's been used and not refilled
  the poison store's been left unlocked
  acid label's unreadable
  danger sign has faded
  the guard's missing, I've locked it off
  that ladder's a death trap, I've tagged it out
  it's an accident waiting to happen, that ramp
  we had a near miss there on Friday
  the alarm keeps going off for no reason
  siren's not working
  can you get someone to fix the tap
  please raise a job for the door closer
  needs a fitter to look at it
  Book an electrician for this light.
  I need help getting the gutter mended
  could someone help, my washing machine's broken
  put in a work order for the seal
  we need a new gauge urgently
  tell maintenance the fan's rattling
  this wants welding
  order another filter, this one's had it
  get the plumber out to the toilet
  kindly arrange repair of the shutter
  pump is make strange noise
  valve no close good
  motor is heating more than usual since two days
  is broken the handle
  she's cactus mate, needs a new impeller
  the yoke's banjaxed
  compressor's knackered
  thermostat's gone haywire
  it's vibrating worse than last week
  there's a crack in the bracket
  two bolts have sheared
  rust is eating through the leg
  the roof's letting in water
  mould all over the ceiling
  wasps are nesting in the eaves
  mice have chewed the insulation
  the floor's slippery with algae
  the drains stink
  no hot water in the cabin
  the fridge has stopped working
  my radiator's stone cold in the spare room
  front door won't lock properly
  the landing light's gone
  one sow's lame
  a few pigs are coughing
  there's tail biting in pen six
  the drinker's leaking into the bedding
  apples are going rotten near the door
  the coil's a block of ice
  the door seal's torn
  pivot tyre's flat
  end gun's seized solid
  the gearbox is weeping
  the grinder's switch is dodgy
  torque wrench is out of calibration
  chisel heads are mushroomed
  the sling's got a cut in it
  we've run out of dust masks
  duct's split at the elbow
  dust is building up on the beams
  the manhole cover rocks
  level gauge is stuck
  there's water in the diesel
  the chain's badly stretched
  brakes feel spongy on the pallet truck
  the horn's packed up
  someone's bypassed the interlock
  carbon monoxide alarm is past its date
  the lifebuoy's missing
  evacuation map's been torn down
  dead man switch is taped up
  the asbestos label's peeling off
  I've had ringing in my ears since that shift
  my back's been bad from all the lifting
  these gloves give me a rash
  the heat pump's icing up every night
