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
