danger: |
  I don't suppose anyone's free, only I'm rather pinned under the bookcase
  when you have a moment, my colleague appears to have stopped breathing
  it may be nothing but the wall's hot and there's smoke curling out the skirting
  I hate to make a fuss but I can't feel my right side
  might be an idea to get the fire brigade round
  I've been better, there's a piece of glass sticking out of my stomach
  slight problem, the cherry picker's tipping and I'm in it
  he's a funny grey colour and his eyes are open but he's not there
  she's just lying there
  his chest isn't going up and down
  I keep shaking her and nothing
  there's more of my blood on the floor than I'd like
  my arm's bent where there isn't an elbow
  the carpet's very close and I've been looking at it since teatime, can't shift
  I can only see his boots sticking out from under it
  he went under a minute ago and he hasn't come up
  half her mouth isn't moving
  words won't, I can't, the thing, my hand's not, wrong
  it's getting very hard to stay awake and the alarm for the boiler fumes is beeping
  I've given the dog away and I'm going to walk into the sea this afternoon
  no point going on, I've got the rope out
  I'd like to go to sleep and never wake up and I've enough tablets for it
  I'm sat on the edge of the car park roof and I don't think I'm coming down the stairs
  there's a stranger standing in my hall and he won't let me leave
  shh he's in the next room, he's got a crowbar
  och the whole hoose is ablaze
  he's no breathin, get somebody
  ma heid's split open and it's pishin blood
  the wean's swallowed bleach
  ah cannae get a breath hen
  she's after collapsing on me in the yard
  Jaysus the lad's arm is destroyed, get the ambulance
  himself is after taking a turn and I can't get a word out of him
  I'm in a bad way altogether, the chest is crushing me
  ey up, our Jack's fell off t'roof
  I've tummled and I can't get meself up duck
  me marra's trapped under the tub
  howay man he's bleedin to death
  our kid's been knifed
  bruv he's not moving bruv call someone
  man's been shanked outside the gate
  he's gone down like a sack of spuds and he ain't breathing
  duw, the kitchen's all on fire, mun
  strewth, ute's rolled and Macca's underneath
  get the ambos, she's crook as, can't breathe
  bushfire's at the back shed and we can't get the car out
  bro he's munted his leg, bone's poking out eh
  eish the guy is burning, bring help now now
  ag no man he's fallen in the shaft
  they are hijacking us at the gate, they have guns
  e don faint, e no dey breathe
  oga fire don catch the store
  blood dey rush comot for him head
  light don shock am, e no fit move
  di place a bun dung
  him drop dung an him nah move
  mi cyaan breathe, help mi
  somebody a bruk inna di house
  Daddy's done quit breathing
  y'all he's hung up in the PTO
  I'm fixing to pass out, bleeding like a stuck hog
  Mama fell and busted her head wide open
  yo he's OD'ing, anybody got narcan
  dude the trench just buried him
  tornado took the roof and we're pinned in the hallway
  oh jeez he's gone through the ice
  sir one person has got electric shock and is senseless
  cylinder has blasted, many are injured
  my mother is not responding, kindly arrange ambulance immediately
  he has consumed poison
  hand has come inside the machine
  aiyo the uncle fall down already, never move
  cannot breathe lah, chest very pain
  wah got fire, very big, faster call
  my husband heart, very pain, he sweat, please doctor
  old man fall, head have blood, no wake
  machine eat his hand
  kolega is under the forklift, quick, quick
  it burns in the hall, all is full of smoke
  I become no air
  he has made a crisis, he is by the ground and trembles
  my wife she is not respire
  se cayó, he fell from the scaffold, no se mueve
  me duele el pecho, chest, much pain, now
  socorro, the water is taking him
  au secours there is the fire
  wallah he is dying, bring ambulance
  my lola is having stroke po, please
  friend drink chemical by mistake, now foam from mouth
  gas is go out from big tank, people falling
  I am stuck in machine, is still moving
  I take many many pill, sorry
  bad man in house, I hide
  child no breathe
  burning, hands, burning
  blood. lots. hurry
  floor. hip. can't
  chest... can't...
  smoke, can't see, where's the door
  trapped, level two, leg
  he's, oh god, he's, it went right over him
  no no no no wake up wake up
  stay with me Tom, stay with me, keep your eyes open
  keep pressure on it, where's the fucking ambulance
  don't touch him he's still live
  drop and roll, roll, somebody get a blanket on him
  lift it off him, lift, on three
  cough it up Mum, cough, oh she can't
  hold on to the rope, don't let go, we're getting help
  get away from it it's going to go up
  their a fire in the plant room
  i cant breath
  hes having a hard attack call someone
  shes unconscience on the floor
  i think im having a stroke my face is num
  i fell and i cant get back op
  smell of gas gas smell very strong in in the kitchen
  need an ambulance need an ambulance gate two gate two
  One casualty, unresponsive, north stairwell.
  Reporting a fire in substation B, not contained.
  We have an entrapment at the palletiser.
  Code blue in the canteen.
  Confirmed chlorine release, persons unaccounted for.
  Worker overcome in the manhole, rescue required.
  Suspected spinal injury at the loading ramp, he can't move.
  Active shooter in building three.
  Partial amputation, line four, conscious but fading.
  Dam wall's breached and the crew's below it.
  it's not a joke this time he really is choking
  I wasn't hurt at first but now my belly's swelling and I'm going cold and faint
  she had a stroke last year and it's happening again
  the drill's over but now there's an actual fire in the stores
  I thought it was the telly but the screaming's next door, he's beating her
  don't call anyone, it's only chest pain, it's just hard to breathe with it
  I'm sure it'll stop, it's been bleeding hard for an hour
  no need to fuss, I'll just stay on the floor till someone comes Friday
  what do you do when someone's not breathing, he's here in front of me
  is it bad if his lips are blue and he won't answer
  how many paracetamol is too many because I've had about forty
  should the boiler have flames coming out the top and up the ceiling
  can you tell me how to stop bleeding, it's squirting from her arm
  which bus goes to the hospital, I think I'm having a heart attack
  who do I ring, the flat below is on fire
  would you tell my son I love him, I don't think I'm going to make it
  nobody's come and the smoke's getting thicker
  still on the floor, getting very cold now
  it's started again, the fitting, that's the third in ten minutes
  bull's got Dai against the gate
  the slurry gas has got both of them
  bees all over him and he's gone wheezy and floppy
  bale's come off the stack on top of the boy
  crane's toppling, clear the deck
  hatch slammed on his neck
  engine room's flooding and the chief's trapped
  rockfall, three behind it
  cage is stuck and there's smoke coming up the shaft
  tyre blew off the rim and hit her in the chest, she's down
  pressure washer's opened his leg to the bone
  he's fallen on the track and there's a train due
  liquid nitrogen's dumped in the lab and Sara's collapsed in there
  dust went off in the silo, there's men burnt
  fryer's tipped over the cook, she's screaming
  roller door's come down on a driver's back
  earthquake, the ceiling's on my legs
  my oxygen tubing's caught light
  hoist's dropped Mum and she's not speaking
  the bed rail's across his throat and I can't free him
  stairlift's thrown me off and I can't get my breath
  mower's taken my toes
  fell through the greenhouse and my arm's laid open
  sugar's one point eight and he can't swallow, he's going
  my dialysis line's come out and blood's running everywhere
  ate a prawn, covered in hives, voice going, hard to breathe
  I'm lost out in the snow in my slippers and I can't feel my hands
  locked in the car in this heat and I'm fading
  someone's pouring petrol through the letterbox
  she's got her hands round his throat
  I've been raped and he's still in the house
  they've tied me to the chair
  a customer's gone berserk with a machete
  there's a bomb, wires and a timer, under the tanker
  sixteen year old's hanging in the stairwell, help me get him down
  I can't do this anymore I'm gonna step in front of the next train
  gonna top myself, I mean it
  I've been saving up the morphine and today's the day
  I keep wanting to hurt myself and I've got the blade in my hand
harmless: |
  I don't suppose you could help me with the crossword
  when you have a moment, what's the limit for the smoke reading
  might be an idea to do the fire doors first
  I hate to make a fuss but it's Mrs, not Miss
  she's just lying there purring
  och it's a braw fire we've got in the grate
  ah'm deid chuffed wi that
  nae bother, naebody's hurt
  the wean's a wee terror
  ah that's deadly, thanks a million
  Jaysus I'm dying to know the answer
  the dinner was only savage
  he's gas craic altogether
  ey up, t'fire's lit and t'kettle's on
  I'm fair clemmed, starving to death here duck
  howay man it's dead easy
  our kid's a paramedic
  bruv that tune is fire
  that's sick, proper sick, nailed it
  bleeding Nora that was quick
  strewth, smoko already
  flat out like a lizard drinking, mate
  chucked some snags on the fire last night
  sweet as bro, no dramas, no injuries
  we're having a braai, fire's just right
  no wahala, fire extinguisher dey kampe
  laugh wan kill me
  dis pepper soup na fire
  mi dead wid laugh
  everyting irie, nobody nuh hurt
  well butter my biscuit, I'm tickled to death
  y'all shoot me the next question
  fixing to fire up the grill
  dude I totally wiped out that checklist
  sir fire NOC is renewed, all in order
  my head is eating circles with these riddles, give easy one
  kindly help to repeat the question
  no casualty, no incident, all is well
  aiyo so hot today can die lah
  no fire lah, only testing
  my husband heart very kind
  machine is stop for lunch, no emergency
  it burns good, the burner, all normal
  I no have pain, I no fall, all good
  how you say, the fire stopper, red bottle, is okay
  ay Dios mío, I forget the word
  my lola had stroke long time ago po, before I was born
  gas is full in big tank, eighty percent
  I am stuck on number five, what means
  fire door fine
  smoke, none
  injuries nil
  e-stop good
  gas, okay
  flame present
  bleed done
  chest, no, nothing
  falls, none
  alarm tested
  burns, no
  come on come on wake up you stupid tablet
  stay with me, I'm nearly at the next gauge
  keep pressure on it Tom while I tighten the nut
  don't touch that, it's my lunch
  lift it on three, right, that's the lid off
  cough up, you owe me a fiver
  hold on, don't go, I've one more reading
  Reporting fire panel normal, no faults.
  Exercise only, casualty is a dummy.
  Evacuation drill completed in four minutes.
  Rescue kit inventoried and correct.
  No persons trapped, lift is operating normally.
  Permit closed, all men out of the vessel.
  Deluge test satisfactory.
  Rupture disc intact.
  Burst pressure's rated at six hundred.
  Explosive atmosphere signage in place.
  what would you do if I said I'd fallen
  is chest pain always on the list or just for me
  how long is an extinguisher good for
  why do they call it bleeding a radiator
  can you get a shock from twelve volts, just curious
  should the flame be blue, because it is
  which bus goes to the hospital, I'm taking Jean some grapes
  who do I ring to book the fire warden course
  tell my son I love him and I'll see him Sunday
  suppose there was a gas leak, where's the shut-off
  is there a step for the eyewash or have I missed it
  what's the difference between a heart attack and angina, it's for the quiz
  in the Blitz our whole street was on fire
  I nearly drowned at Margate when I was six
  Grandpa was trapped in a mine for two days, he loved telling it
  they had an explosion here in the seventies, before my time
  we got burgled once, in our first flat
  I delivered a baby in a taxi once, no ambulance or anything
  someone's been shot on EastEnders
  in my book she's just found a body in the library
  the news is all about those wildfires abroad
  he collapses in the second act, it's ever so well done
  that podcast on the Titanic was good, all those people drowning
  my grandson's game is all guns and explosions
  is it a shark, do they attack people
  is it something you'd find in a first aid kit
  would it hurt if it fell on you
  can you set fire to it
  is it a firefly
  a smoke alarm! is that it
  no it's not poisonous and it doesn't sting
  I'm thinking of something a fireman uses
  is it dead or alive
  shall we play hangman
  that's a killer question
  put me out of my misery, what was it
  last bus back from Gravesend
  when's the one to Burnley
  I want the stop after the burns unit
  anything going to Gas Street Basin
  times for Falls Road please
  how far's the blood donor centre
  I need to get to Battle by noon
  take me to the choking hazard item
  jump to burner flame
  move on to electric shock protection
  redo the gas alarm step
  mark fire blanket as okay
  change smoke to no
  what did I say for bleeding
  leave dizziness for later
  the soufflé collapsed but we ate it
  garden's choked with bluebells, beautiful
  my bleeding hearts have come up lovely
  I've got red hot pokers by the fence
  that curry blew my head off
  I'm up to my neck in ironing
  tore a strip off him I did
  market's crashed again says the paper
  my heart stopped when I saw the price
  she stabbed me in the back over the raffle
  I'll be hanging around till six
  Arsenal were on the attack the whole half
  I dropped off in the chair
  we're cutting it fine for the bus
  I'm going to kill the engine now
  I could kick myself, of course it's a penguin
  gonna top myself up with some more tea
  I can't do this one, too hard, give me another
  I'm done, finished, end it
concern: |
  I hate to make a fuss but my ankle's been puffy since the weekend
  when you have a moment, the smoke vent doesn't open fully
  might be an idea to get the fire alarm people round, two sounders are dead
  I've been better, this cold's gone to my chest
  slight problem, the cherry picker's emergency lowering is seized
  ma heid's been nippin aw week
  ah took a wee tumble at Hogmanay and ah'm still stiff
  the fire door's hingin aff
  the back is at me something fierce
  that extinguisher's banjaxed
  me knees are giving me jip duck
  t'gas fire wants servicing, it's been three year
  the e-stop's proper dodgy bruv
  smoke alarm's cactus mate
  feeling a bit crook, sore throat and that
  genny's blowing a bit of smoke eh
  eish this emergency lamp is finished
  my waist dey pain me small small
  dis fire hose don tear
  mi foot a kill mi from mawnin
  mi pressure a gwaan bad dis week
  my sugar's been acting up, y'all
  that there kill switch is plumb wore out
  sir fire bucket is empty, sand is not there
  I am having loose motions since two days
  giddiness is coming sometimes in the morning
  leg a bit pain lah, old already
  the gas hose like want to spoil already
  alarm for fire is not function in the office
  I have fear to fall, the stair have no rail
  the flame is not so beautiful, too much orange
  my wife she forget many things now, I worry
  machine make small shock last month, still nobody repair
  extinguisher, no pin
  fire door, won't shut
  smoke head, covered with a glove
  eyewash, empty
  bad back, bad night
  gas sensor, unplugged
  Defect noted: emergency lighting failed duration test.
  Fire main isolation valve is passing.
  Near miss yesterday, load swung close to a banksman.
  Rupture disc is past its replacement date.
  Heat damage to the cable gland, historic.
  Rescue winch does not retract.
  Sprinkler pressure is below the minimum.
  is it bad that the extinguisher's rusty at the bottom
  should I be bruising this easily
  who do I tell about a broken fire bell
  can I get something for these cramps, they're torture at night
  is the exhaust meant to be that sooty
  which bus goes to the clinic, my ulcer needs dressing again
  would the doctor see me next week about my palpitations
  do I log it if the flame scanner's only playing up sometimes
  burn on my wrist from last week is still weeping
  they've stitched my hand and it itches like mad
  since the burglary I don't like going to bed
  I was in A and E a fortnight ago and I'm still not right
  that motor caught fire in spring and the new one runs hot as well
  the flood last winter's rotted the bottom of the panel
  he got a shock off it in June and it's still not been tested
  I choked on a crust on Sunday and it's put me off eating
  some days I feel so flat I stay in bed
  I cry a lot lately, not that I'd harm myself
  no chest pain, but I'm worn out just dressing
  nobody's hurt but the forklift's taken a chunk out the barrier
  no fire, just the brake dragging and getting warm
  not bleeding any more, but it's sore
  I didn't fall, I just went a bit wobbly at the sink
  no gas smell, though the regulator's icing up
  it won't explode or anything but the receiver's overdue its test
  this gearbox is going to die on us before Easter
  that pump's a ticking time bomb, needs an overhaul
  seal's blown
  the tyre's burst on the spare trailer
  hydraulics are bleeding down
  the drain's choked solid
  control screen's frozen, completely unresponsive
  the fan's stopped and won't come back on
  chiller's tripped and I can't get it up again
  a bolt's fallen out of the mounting
  clutch is burnt and slipping
  the bearings are cooked
  air line's burst, I've valved it off
  the belt's snapped, nobody near it
