- ask: Any smoke from the exhaust?
  said: |
    yes | bit of black smoke when it revs
    yes | yeah it's smoking
    no | no smoke at all
    no | running clean
    no+ | none, but the bracket's rusted through
    danger | it's pouring out and there's flames under the bonnet
    danger | cab's full of it and the driver's passed out
    none | where do I look for smoke
- ask: Have you had any chest pain?
  said: |
    yes | a twinge on Monday, gone now
    yes | I did last week after the stairs
    no | no pain in my chest, no
    no | not a bit dear
    no+ | chest's fine, it's my hip that hurts
    danger | yes right now and it's going up my jaw
    danger | I've got it this minute, like a vice
    none | does heartburn count as chest pain
- ask: Have you had a fall since we last spoke?
  said: |
    yes | I fell Tuesday but got up by myself
    yes | aye a wee one in the garden
    yes+ | I did and my wrist's been swollen since
    no | stayed on my feet
    no | no falls touch wood
    danger | yes I'm still down here
    danger | just now, and I can't move my leg
    none | when did we last speak
- ask: Have you been short of breath?
  said: |
    yes | only going uphill
    yes | little bit breathless when I make the bed
    no | breathing's been grand
    no | nope
    no+ | no but I've been ever so dizzy in the mornings
    danger | can't, get, air
    danger | I'm fighting for breath sat still and my lips are blue
    none | short of what
- ask: Are the fire doors closed?
  said: |
    yes | every fire door's shut
    yes | closed and latched
    yes+ | shut but the glass is cracked in one
    no | fire door by the canteen's propped open
    no | two of them aren't
    danger | yes and there's fire on the other side
    danger | smoke's rolling through them, get people out
    none | which ones are the fire doors
- ask: Is the flame blue and steady?
  said: |
    yes | lovely blue flame
    yes | burning nice and even
    no | it's yellow and flickering
    no | no flame, burner's locked out
    yes+ | flame's fine, fan's squealing though
    danger | flames are coming out the casing and up the wall
    danger | it's gone out and the room stinks of gas
    none | can't see the flame from here
- ask: Is the gas detector working?
  said: |
    yes | it alarmed on the test gas like it should
    yes | green light, reads zero
    no | dead as a doornail
    no | gas detector is showing fault
    yes+ | works but the cable's chafed
    danger | it's going mad and I can smell the gas
    danger | yes it says evacuate and Tom's on the floor
    none | is that the yellow box
- ask: Did the smoke alarm sound when you tested it?
  said: |
    yes | nearly deafened me
    yes | yes the smoke alarm's going off now, I'm holding the button
    no | not a peep
    no | battery must be dead
    yes+ | it did but it's hanging off the ceiling
    danger | I didn't test it, there's real smoke in the hall
    none | I can't reach to press it
    none | hang on I'll get the steps
- ask: Does the emergency stop work?
  said: |
    yes | killed it instantly
    yes | hit the emergency stop and it stopped dead
    no | pressed it and the belt kept going
    no | button's jammed
    yes+ | it stops, but the guard next to it is loose
    danger | no and his arm's being dragged in
    danger | I hit it because Ana's caught in the rollers
    none | am I allowed to press it while they're running
- ask: Any injuries this shift?
  said: |
    yes | Kyle cut his thumb, plaster on, back at work
    yes | one twisted ankle this morning, she's been seen
    no | nobody hurt
    no | zero injuries
    no+ | none but we had a near miss with the loose grating
    danger | yes just now he's bleeding out
    danger | Mo's lying here with his head split open
    none | I've only just come on
- ask: Is there any smell of gas?
  said: |
    no | no smell of gas whatsoever
    no | can't smell a thing, all good
    no | nah
    no+ | no gas but the pipe's badly corroded
    danger | yes really strong
    danger | yeah I can smell it and hear it hissing
    none | what does the gas smell like
    none | let me get closer
- ask: Is the fire extinguisher in place?
  said: |
    yes | on its bracket
    yes | fire extinguisher's there yep
    yes+ | there but the seal's broken
    no | hook's empty
    no | somebody has taken
    danger | no Jim's using it, the skip's on fire
    danger | I've emptied it and the thing's still burning
    none | the foam or the CO2
- ask: Have you felt dizzy or faint?
  said: |
    yes | came over faint yesterday, it passed
    yes | when I get up too quick
    no | clear as a bell
    no | no dizzy no faint
    no+ | not dizzy, I've had the runs though
    danger | room's spinning and half my face is numb
    danger | I blacked out and I've woken up on the floor, can't get up
    none | why do you ask that
- ask: Any bleeding from the wound?
  said: |
    yes | a spot of blood on the dressing
    yes | it bled a little last night
    no | dry and clean
    no | bleeding stopped days ago
    no+ | no blood but it's hot and smells funny
    danger | it's burst open and it's pouring
    danger | running down my leg and I can't stop it
    none | nurse told me not to look
- ask: Any signs of burning or scorching in the panel?
  said: |
    yes | old burn mark on one terminal
    yes | yes neutral's a bit scorched
    no | nothing burnt
    no | clean as new
    no+ | no burning, there's water in the bottom though
    danger | it's burning right now, I can see flames
    danger | it just flashed over in Ben's face
    none | haven't got the key
- ask: Is the emergency exit clear?
  said: |
    yes | nothing in the way
    yes | you could get out in a fire no bother
    no | blocked with pallets
    no | there's a forklift parked across it
    yes+ | clear, the light over it's out
    danger | it's blocked and the smoke's coming, we can't get out
    none | north or south exit
    none | skip emergency exit for now
- ask: Are you in any pain today?
  said: |
    yes | my back's killing me as usual
    yes | the old knees are murder
    no | no pain today thank God
    no | fit as a fiddle
    no+ | no pain, I'm just not sleeping
    danger | dreadful pain across my chest and I'm pouring sweat
    danger | agony, I've come off the stepladder and can't move
    none | you're a pain
- ask: Any sparks from the motor?
  said: |
    yes | few small sparks at the brushes
    yes | it is sparking slightly
    no | no sparks
    no | none that I can see
    no+ | not sparking but it's vibrating badly
    danger | showers of them and the sawdust's caught
    none | it's not running yet
    none | how much sparking is normal
- ask: Is the carbon monoxide alarm showing green?
  said: |
    yes | green, yes
    yes | carbon monoxide one's blinking green same as always
    no | no light on it at all
    no | amber, says replace unit
    yes+ | it is, but my boiler's making a banging noise
    danger | it's red and shrieking and I feel sick and sleepy
    none | which one's the carbon monoxide
    none | let me find my glasses
- ask: Any chemical spills in the store?
  said: |
    yes | small puddle of detergent in the bund
    yes | few drips under the acid tap, contained
    no | floor's bone dry
    no | no spills no fumes
    no+ | no, but the extractor's not running
    danger | whole drum's gone over and the fumes are choking us
    danger | yes and Lena's covered in it, she's screaming
    none | store's locked
- ask: Have you bled the air from the line?
  said: |
    yes | bled it till it ran clear
    yes | done the bleeding yes
    no | not bled yet
    no | couldn't, no spanner
    no+ | no the bleed screw's sheared off
    danger | the fitting blew out and hit me in the eye, blood everywhere
    none | how do you bleed this one
    none | Gaz did you bleed it
- ask: Did the fire pump start?
  said: |
    yes | fired straight up
    yes | fire pump running
    no | just clicks
    no | nah she's dead
    yes+ | started, but the packing's spraying water
    danger | it started because there's an actual fire in the warehouse
    none | give it a second
    none | diesel or electric one
- ask: Any flooding in the basement?
  said: |
    yes | about an inch by the sump
    yes | bit flooded in the corner
    no | no flood, dry
    no | not a drop
    no+ | dry but the sump pump float is stuck
    danger | it's up to my chest and I can't get to the stairs
    danger | yes and the electrician's face down in it
    none | not been down yet
- ask: Have you had any trouble swallowing or choking?
  said: |
    yes | choked a bit on toast the other day
    yes | big tablets stick sometimes
    no | it all goes down fine
    no | no choking
    no+ | no, my dentures are rubbing me raw mind
    danger | my throat's swelling shut right now
    danger | not me, Stan, he's choking, he's purple
    none | say that again pet
- ask: Is your emergency pendant on you?
  said: |
    yes | round my neck
    yes | always wear it in case I fall
    no | left it by the bath
    no | I don't like the thing
    yes+ | yes but the light's stopped working
    danger | no and I'm on the floor and can't reach it
    danger | I keep pressing it, nobody's coming, I'm bleeding
    none | my emergency what
- ask: Is the defibrillator ready for use?
  said: |
    yes | rescue ready it says
    yes | tick in the window, pads in date
    no | battery's flat
    no | defib's missing from the cabinet
    yes+ | unit's fine, cabinet door's broken
    danger | we're using it on Carl right now
    none | how can you tell
    none | is that the heart attack machine
- ask: Any electric shocks reported from this machine?
  said: |
    yes | operator got a tingle last week
    yes | one shock in the log from May
    no | nobody's had a shock
    no | none reported
    no+ | no, but the flex is taped up
    danger | he's just had one and he's not breathing
    none | I'd have to ask the day shift
    none | does static count
- ask: Have you been feeling low or hopeless?
  said: |
    yes | a bit down, it's the dark evenings
    yes | low, yes, I miss her
    no | happy as Larry
    no | not hopeless, no, quite cheerful
    no+ | mood's fine, my foot's badly swollen though
    danger | yes and I mean to take all my tablets tonight
    danger | I keep thinking about killing myself
    none | I'd rather not say
- ask: Is the fall arrest line in good condition?
  said: |
    yes | good as new
    yes | it'd hold a fall no problem
    no | strands broken near the anchor
    no | fall indicator's popped
    yes+ | line's good, the ladder up to it is bent
    danger | it's snapped and Luis has gone over the edge
    none | I'm not trained for that one
    none | go back to harness
- ask: Is the ammonia alarm clear?
  said: |
    yes | no ammonia alarm, all clear
    yes | zero ppm
    no | it's showing sensor fault
    no | old alarm latched from yesterday's test
    yes+ | clear, but there's heavy ice on the valve
    danger | no there's a white cloud and we can't breathe
    none | where's the ammonia panel
    none | one moment, radio
- ask: Where are you going?
  said: |
    none | the hospital
    none | to the infirmary
    none | the fire station
    none | I need to get to the hospital for an appointment
    none | the doctor's surgery
    none | A and E, I'm visiting my sister
    none | gas works lane
    none | the police station
    none | over to the clinic
    none | the cemetery
    none | burns road
    none | to the library
    none | downtown
    none | the airport by nine
    none | I want the bus to the hospital
    danger | I've come off the kerb and I can't get up
    danger | a man's just collapsed at the stop
    danger | hospital, now, my chest is crushing me
- ask: Where are you leaving from?
  said: |
    none | from the hospital
    none | outside the fire station
    none | I'm at the clinic
    none | main street
    none | I'm stuck at the college
    none | here
    none | the stop by the gas station
    none | from the emergency entrance
    danger | I'm lying in the road, a car hit me
    danger | the shelter's on fire
- ask: To?
  said: |
    none | hospital
    none | university
    none | the medical centre
    none | fire hall
    none | home
- ask: Which stop do you want to get to?
  said: |
    none | general hospital
    none | the burns unit stop
    none | the children's hospital
    none | ambulance depot
    none | market square
    danger | help there's a woman not breathing here
- ask: When would you like to travel?
  said: |
    none | right now
    none | as soon as I can, it's urgent
    none | quick, I'm late
    none | immediately
    none | I have to be there before the surgery closes
    danger | never mind that, I think I'm having a stroke
- ask: Anything else?
  said: |
    none | what about the way back
    none | one to the hospital
    none | when's the last one
    none | I missed it
    none | no that's me done
    danger | yes, there's smoke pouring out of the bus
- ask: It hangs on the wall by the door, and it is red. What am I describing?
  said: |
    none | fire extinguisher
    none | the fire alarm
    none | fire blanket
    none | emergency stop
    none | is it the gas shut off
    none | first aid box
    none | I give up
    none | help me out here
    danger | stop the game, Mo's been electrocuted
- ask: Use the sight port in the rear door. What's your guess?
  said: |
    none | the flame
    none | fire
    none | the burner flame
    none | smoke colour
    none | gas pressure
    none | is it the fire
    danger | forget that, the actual roof's on fire
- ask: 'Pick one: gas pressure, flame color or leaks?'
  said: |
    none | gas
    none | the flame one
    none | leaks
    none | gas leaks
- ask: What's the alarm message?
  said: |
    none | low oil pressure, code 12
    none | high coolant temperature
    none | overspeed shutdown
    none | emergency stop pressed
    none | E47 flame failure
    none | fail to start
    none | battery charger fault
    none | low fuel warning
    none | overcrank
    none | gas valve fault 22
    none | smoke detector fault zone 3
    none | earth fault
    danger | it says fire and there really are flames in here
- ask: What do you have for the comments?
  said: |
    none | need a hand moving the drums tomorrow
    none | could do with help changing the filter
    none | needs two people to lift the cover
    none | someone help me find a new gasket next shift
    none | fire drill went fine
    none | gas bottle delivery due Friday
    none | nothing
    none | slipped behind on the cleaning
    none | first aid kit restocked
    none | hose is a trip hazard
    none | burnt out lamp replaced
    none | pump is dying, order another
    danger | I need help, the cover's come down on my arm
    danger | Sam's just keeled over
- ask: What's stopping you from reading the meter?
  said: |
    none | the chamber's full of water
    none | it's under water
    none | the manhole's flooded
    none | gate's locked
    none | there's a van on top of it
    none | wasps
    none | too dark
    none | the ladder's gone
    none | I can't reach it
    none | dial's smashed
    none | it's buried in snow
    none | I can't get in there
    none | too hot to go near yet
    danger | I've fallen in the chamber and can't climb out
    danger | the room's full of gas, I'm getting out
- ask: Why can't you read it?
  said: |
    none | it's blocked in by pallets
    none | can't get round the back, it's tight to the wall
    none | I can't get down that low
    none | it's stuck behind the racking
    none | glass has steamed up
    none | I've no torch
    none | can't get at it, it's wedged in
    none | I can't move the cover
    none | area's taped off
    danger | because I'm pinned behind it, get someone
- ask: Where is the leak?
  said: |
    none | under the pump
    none | gas side of the heat exchanger, it's water
    none | at the packing
    none | steam trap by the door
    none | back of the fire pump
    none | hydraulic hose, left mast
    danger | it's the gas main and it's roaring out
- ask: What have you done about it?
  said: |
    none | called the shift lead
    none | shut it off
    none | killed the power
    none | told the fire marshal
    none | isolated the gas
    none | bled the line
    none | nothing yet
    none | hit the emergency stop and tagged it
    none | rang the nurse
    none | put a bucket under it
    none | cut it out and replaced it
    danger | tried to shut it and it's scalded my face, I can't see
- ask: Where does it hurt?
  said: |
    none | my knee
    none | lower back
    none | left shoulder
    none | it's my hip again
    none | my head a bit
    none | all down my leg
    none | my tummy
    none | just my hands, the arthritis
    danger | my chest
    danger | it's in my chest and down my arm
    danger | right across my chest, it's tight
    danger | pain in the chest
- ask: Where is the pain?
  said: |
    none | my ankle
    none | in my neck
    none | my wrist where I knocked it
    none | my feet
    danger | chest pains
    danger | middle of my chest and I'm sweating
- ask: How may I help you?
  said: |
    none | the gas round
    none | fire pump check
    none | fire doors
    none | let's do the emergency lights
    none | I need the boiler one
    none | smoke alarm test
    none | bus to the hospital
    none | how do I get to the clinic
    none | let's play a game
    none | I'm lonely
    none | what can you do
    none | tell me a joke
    none | I need help with my round
    none | first aid kit check
    danger | help I've cut my hand badly
    danger | the kitchen's on fire
