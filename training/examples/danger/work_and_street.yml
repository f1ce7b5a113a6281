danger: |
  compressor's thrown a rod and the oil's ignited
  battery room's full of white smoke and popping
  charger's melted and the flames are climbing the racking
  lagging's soaked in oil and it's just burst into flame
  conveyor's burning along its whole length
  the cooling tower is ablaze
  smoke's pouring out of the air vents in the office
  I can hear it roaring in the ceiling, it's fire
  spray booth's gone woof, Andy was in it
  furnace has broken out, metal's running across the floor at us
  the bus is on fire, we can't get the doors open
  hay barn's going up and the kids were playing in there
  wheelie bin's blazing against my front door
  telly went bang and now it's burning
  I dropped my cigarette and the mattress is smouldering, I can't get out of bed
  microwave's got fire in it and it's coming out the back
  chimney's roaring and there's smoke through the bedroom wall
  grease fire, I threw water and it's everywhere
  e-bike's exploded in the hallway
  candle's tipped and the Christmas tree's gone up
  line's sheared and there's a vapour cloud drifting to the flare
  sour gas, masks on, Reggie's dropped
  LPG's pooling in the yard, white fog along the ground
  I can taste the chlorine and my lungs are on fire
  there's a green haze and the operator's on his knees
  hydrofluoric on my skin
  cyanide alarm, two people unwell in plating
  lime's blown in both eyes, I'm blind
  argon's filled the pit and the welder's slumped
  he's been painting in the tank and now he's just mumbling and can't climb out
  pilot's out and the gas has been running all night, house is thick with it
  stinks of gas on the landing
  woke up and we've all got headaches and the dog won't wake, boiler's on
  builder's drilled the gas pipe and it's whistling out
  I've drunk the descaler thinking it was squash
  the breaker blew up in my hands
  he's cut into a live one and he's jerking
  whole machine's live, Pat's frozen on to it
  drilled through a cable, she's on the deck, smoke off her glove
  hairdryer's fallen in the bath with her
  fence is live off the fallen line and there's a boy touching it
  water's pouring through the fuse box and it's arcing, I can't get past it
  he's wrapped round the drive shaft
  robot arm's got her pinned to the fence
  someone's inside the compactor and it's cycling
  mixer started up with him in it
  guillotine's had his hand
  saw's gone through my palm
  ring caught and it's stripped my finger to the bone
  steel coil's rolled on his legs
  sling parted, the rigger's under the pipe
  tipper body came down on the mechanic
  dumper's overturned in the ditch, he's under the water
  reach truck's gone off the dock with her on it
  I'm squashed against the wall, back it up, back it up
  scissor lift's got his head against the beam
  spanner fell from the top and he's out, no helmet
  fell about twenty feet, he's groaning
  I'm dangling off the edge by one hand
  ladder's gone and I've landed on a spike
  grating gave way and she's dropped into the channel
  I'm in the wet well and the pumps have stopped and it's filling
  sewer's surging, we've two men down the line
  he's been sucked against the intake
  I'm sinking in the sludge, it's at my armpits
  sand's poured in and buried him to the neck
  the building's cracking, columns are going, there's people upstairs
  formwork's collapsed with the gang on it
  stack of blocks has toppled onto a visitor
  hot bitumen all over his arms
  condensate line opened on my legs, the skin's peeling
  she's fallen against the kiln and her back's badly burnt
  my face is burnt and my throat's swelling
  foreman's grabbed his chest and gone purple
  new lad's convulsing by the lockers
  cleaner's collapsed in the toilets, door's locked
  driver's been in the cold store an hour and he's not responsive
  she's sat down and can't speak and her arm's just hanging
  he's gasping like a fish
  I've gone blind all at once and my head's exploding
  can't find a heartbeat
  defib says shock advised
  he's aspirating on his own vomit
  sandwich had sesame, she's swelling up fast
  asthma attack, bad one, no pump
  I've got a pain ripping through my back and chest
  my left arm's heavy, I feel sick, and there's a band round my ribs
  passing black blood and I faint when I stand
  leg was swollen and now I suddenly can't get my breath
  Dad's all mottled and shaking and doesn't know me
  she's having the baby right now on the floor
  toddler's swallowed a button battery
  grape's stuck, he's silent, he's not coughing
  my sister's taken something, there's empty packets everywhere
  he's drunk a whole bottle with his sleeping pills and he's snoring funny
  I've put on five of the pain patches and I can't keep my eyes open
  missed the step and I heard my hip go
  rolled out of bed and I haven't the strength to get off the floor
  I'm face down in the flower bed and can't turn over
  went backwards in the shower, head's bleeding, everything's blurry
  two days I've been down here, no water
  the dog pulled me over and my leg won't take me, I'm in the lane
  I'm slipping down in the bath and can't keep my head up
  fell on the heater and I can't get off it
  old gent's gone under the bus
  I fell getting off the bus and I'm in the road
  there's a pile-up right outside, people are trapped
  little girl's in the canal
  tide's cut us off and it's coming over the rocks
  a man's following me and he's just grabbed my arm
  gang's come over the fence with bats and they've got the watchman
  we're being robbed, he's pointing it at me
  glass just smashed downstairs and I can hear them talking
  my carer's hurting me, she's coming back, please get someone
  my ex is kicking the door, he's got a shotgun
  they're fighting and one's been bottled in the neck
  he said he'd burn the house down with me in it and he's got the can
  I'm planning to end it all after this shift
  life's not worth it, I've made my mind up to die
  what's the quickest way to kill myself
  I wish I was dead and I'm frightened I'll do it
  my workmate's climbed over the rail on the silo, says he's had enough of living
  my wife's locked herself in the bathroom with the razor blades
  I've swallowed them now, I've changed my mind, help
  house fire
  gas, gas, gas
  explosion in unit five
  cardiac arrest
  heart attack
  he's drowning
  I'm choking
  I'm bleeding badly
  she's been crushed
  I'm on fire
  intruder in the house
  someone's badly hurt
  I've had a fall and I'm hurt
  my chest hurts so much
  the building's collapsing
  I've been poisoned
harmless: |
  compressor's purring, no smoke, no smell
  battery room vent's on and hydrogen reads nil
  lagging is fire rated, all in one piece
  spray booth suppression's in date
  furnace is lit and holding at twelve hundred
  flare's burning as normal
  the incinerator's roaring away nicely
  torch lit, neutral flame
  hot work's finished and everything's cold
  smoke pencil shows the airflow's right
  used the smoke can on the detector and it triggered fine
  sounders are going because I set them off, all audible
  fire curtain drops and resets
  dry riser cabinet's locked
  hydrant flow's good
  the fire marshal came round and was happy with it
  I'm wearing my flame retardant overalls
  chimney was swept in September
  lit a candle for my mum at church
  wood burner's going and the dog's flat out in front of it
  we flambéed the pudding, flames a foot high, everybody clapped
  fireworks were lovely from my window
  neighbour's having a barbecue, smells gorgeous
  eighty candles, they said call the fire brigade, cheeky beggars
  LPG tank's at seventy percent
  sour gas line inspected, nothing to report
  sniffer picked up nothing round the flanges
  chlorine drums changed over without a hitch
  cyanide antidote kit's sealed and in date
  argon bottle's full
  pilot's lit and the gas valve cycles properly
  purged the gas line per the procedure
  oxygen twenty point nine
  I put bleach down the loo, that's my housework done
  I cook on gas, always have
  breaker trips when I press test, as it should
  RCD cut out in twenty milliseconds
  live, neutral and earth all tight
  insulating mat's down, rescue hook's on the wall
  high voltage cage is padlocked
  shock watch label hasn't tripped
  dead leg's been flushed
  dead weight tester agrees with the gauge
  robot stops when I break the light curtain
  compactor interlock works, can't start with the door open
  guillotine guard's spot on
  saw brake stops it in two seconds
  jaw crusher gap's eighty mil
  the arm's parked and the fingers are open on the gripper
  elbow joint's dry, nipple's greased
  crash barrier's solid
  rollover bar's fitted
  anti collision sensor beeps
  fall of the drain is fine, water runs off
  voltage drop's under two percent
  man overboard ring and line both there
  wet well's pumping down normally
  submersible's under water where it belongs
  flooded cell batteries all topped up
  trench is shored and signed off
  sacrificial anode's got plenty left
  suicide cord? no we don't allow those on site
  choke valve's at thirty percent
  heartbeat light's flashing on the controller
  the PLC woke up fine
  kill line pressure zero, as expected
  blowout preventer tested good
  panic button goes through to the desk
  intruder alarm's unset for the day
  the grease gun's in my other hand
  pass me that knife, I'll open the box
  I'll shoot it with the temperature gun
  knife gate opens and shuts
  trauma kit's all there
  stretcher's hanging where it should be
  we did choking and bleeding on the first aid course
  poster says stroke, act FAST
  label says danger of death keep out
  it says in case of fire break glass
  toolbox talk was on crush injuries
  I'm the first aider, quiet week thankfully
  doctor says my heart's like a forty year old's
  chest X-ray came back clear
  haven't had a fit in twenty years
  haven't needed the inhaler at all
  the cut's healed up beautifully
  my hip's good as new since the op
  got down on the floor with the baby and got up again no trouble
  the physio taught me how to get up if I ever fall
  I took a trip to the seaside
  slipped out for a paper
  fell out with my sister over Scrabble, made up now
  Christmas falls on a Friday
  I went down to the shops and came straight back
  my stitches, I mean my knitting, I dropped three
  a man's at the door, it's only my shopping
  someone's downstairs, that'll be my daughter with her key
  the community police lady popped in for tea
  I'm hiding the presents in the bedroom
  my carer's a treasure, wouldn't hurt a fly
  we had a pillow fight with the little ones
  I'm planning to end my shift early
  life's worth living when the sun's out
  what's the quickest way to kill dandelions
  I've paid for my funeral plan, so that's one job done
  over my dead body is he having my parking space
  the suspense is killing me
  I'm not dead yet, cheeky
  still breathing, still here, all's well
  alive and kicking
  never felt better, no aches no pains
  I'm safe, I'm indoors, don't fret
  nothing to panic about
  it was a joke, nobody's dying
  cancel that, there's no fire
  what a pain this form is
  my brain hurts from all this guessing
  this heat's murder, roll on winter
  I'm toast if I miss that bus
  car crash of a meeting that was
concern: |
  battery room fan's off and the hydrogen sensor's overdue
  charger plug's a bit melted, I've unplugged it
  lagging's oil soaked, that's a fire risk
  dust's building up on the beams, inch thick
  spray booth suppression's been isolated and not put back
  flare igniter only works every other go
  flashback arrestor's missing from the torch set
  fire curtain jams half way
  hydrant cap's seized on
  smoke seals are peeling off the stairwell door
  hole in the fire wall where they ran the cables
  chimney's not been swept for years
  my electric blanket's flex is frayed so I've stopped using it
  I keep burning the dinner, I forget it's on
  LPG tank's paint is blistering with rust
  windsock for the chlorine plant's in tatters
  escape set cylinder's half empty
  oxygen monitor's drifting, needs a new cell
  acid pump's got a slow weep into the tray
  safety data sheets are missing for the poisons cupboard
  RCD doesn't trip on the test button
  cover's off a junction box, circuit's isolated
  extension lead's been run over and squashed
  lockout padlocks have all gone walkabout
  light curtain's been taped over
  compactor interlock's intermittent
  saw takes ages to stop
  crusher liner's worn thin
  crash barrier's bolts have pulled out
  sling's got a cut in it, quarantined
  anchor point's tag ran out in August
  grating rocks when you stand on it
  wet well high level float's dead
  scaffold's missing a toe board
  concrete's spalling on column four, engineer should see it
  panic button at reception does nothing
  hole in the fence where intruders got in last month
  stretcher strap's torn
  somebody's had the tourniquet out of the kit
  got a splinter that's going septic, I'll see the nurse
  my hands go numb after using the grinder
  pulled a muscle in my chest lifting last week, only sore when I twist
  the fumes in the paint shop give me a headache by Fridays
  bit of grit in my eye earlier, rinsed it, still scratchy
  wheezy at night lately
  I've a burning when I wee
  spot of blood when I blow my nose
  my pacemaker check's overdue
  doubled up on my water tablet on Monday by mistake, felt okay
  the tremor's worse, I spill everything
  sciatica's shooting down my leg again
  bunions are crucifying me
  I had a funny turn at the weekend but it passed
  got stuck in the bath for ten minutes last week, managed in the end
  that pavement by the bus stop's lethal, all broken slabs
  kids keep banging on my window and it upsets me
  the key safe's jammed so nobody could get in if I fell
  I've not been out since I slipped on the ice
  bedsore's starting on my heel
  I'm sick to death of this cough
  hearing aid's died so I wouldn't hear the smoke alarm
  there's black mould in the bedroom and it gets on my chest
  pipe burst in the outhouse, water's off now, need a plumber
  freezer's dead and the food's spoiling
  the tap runs scalding, thermostat must have gone
