danger: |
  fire
  smoke!
  there's smoke coming from the motor
  smoke is coming out of the control cabinet
  there is smoke pouring from the dryer
  I can see smoke coming under the door
  thick black smoke from the transformer
  the cable tray is smoking
  smoke coming out of the wall socket
  my microwave's smoking and it won't stop
  the corridor's full of smoke
  there's smoke billowing off the roof
  the pump has started smoking badly
  something's burning and the room's getting smoky
  flames under the hopper
  I can see flames
  there are flames behind the panel
  sparks and flames from the charger
  the skip is ablaze
  just so you know, the generator has caught light
  for your information the store appears to be burning
  I'm afraid the van is alight
  the curtains have gone up
  the chip pan's caught
  the rags have ignited
  the tank's exploded
  there's been an explosion
  the battery's venting and spitting fire
  I can smell gas
  smells of gas in here
  there's a smell of gas
  I think I smell gas
  can smell gas by the cooker
  I'm smelling propane
  strong gas smell near the meter
  gas is escaping
  the gas pipe's burst
  the LPG hose has come off and it's gushing
  acetylene is blowing out of the cylinder
  chlorine's leaking, everybody out
  refrigerant's filling the room
  toxic fumes in the pit
  evacuate
  evacuate the building now
  clear the area, it's going to blow
  everyone get out
  run, get out of there
  the fumes are choking me
  I breathed it in and my chest is on fire
  whatever's in that tank is burning my throat
  petrol's gushing out next to the heater
  steam line's burst and Col's in there
  the load's fallen on Marta
  a pallet has landed on him
  a pipe rolled onto Joe's legs
  the racking's come down on somebody
  a drum fell on her head
  the trench has caved in on them
  Raj is under the trailer, it came off the jack
  the door's crushed his arm
  he's been hit by the loader
  she's been dragged into the rollers
  Ken's had a shock and he's on the ground
  he's stuck to the live cable
  someone's in the water
  man overboard
  he's gone under and not come up
  the lad's fallen through the roof
  a splinter of steel's gone in my neck
  I've put a nail through my hand
  the grinder's opened my leg up
  I've burnt myself really badly
  boiling water's gone all over my feet
  I'm badly hurt
  somebody's hurt
  there's been an accident, he's in a bad way
  she just keeled over
  he went down like a sack and he's not getting up
  Tom's passed out
  Lin's not breathing
  she isn't breathing
  he's stopped breathing
  I can't wake him
  my husband won't wake up
  she's unresponsive
  he's having a fit
  she's shaking all over and foaming
  he's clutching his chest
  his lips have turned grey
  I'm struggling to breathe
  I can't catch my breath at all
  I'm gasping, no air's going in
  my throat's closing up
  my tongue's swelling after that sting
  I can't move my left arm or leg
  half my face has gone numb
  I suddenly can't see and my speech is slurred
  my right side's gone all weak
  I'm being sick and it's all blood
  I'm coughing up a lot of blood
  the bleeding won't stop
  my chest is so tight and I'm sweating
  I've got terrible chest pain right now
  I think I'm going to pass out
  I think I'm dying
  I slipped and I think my hip's broken
  I tripped on the rug and I'm still down here
  my legs went and I can't get back up
  I'm stuck on the bathroom floor
  I've swallowed the whole bottle of pills
  I'm going to end it tonight
  there's a man breaking in
  he's got a knife
  we need a medic
  get the paramedics
  get help quick
  I need an ambulance
  send for a doctor, hurry
  first aider to the yard, now
  please somebody come
harmless: |
  no smoke
  no smell of gas
  can't smell any gas
  no flames where there shouldn't be
  burner's lit
  the boiler's firing nicely
  I'm off for a smoke
  the lads are in the smoking shelter
  smoked haddock for tea
  that's just steam from the vent
  we've got time to burn
  I'm burning the candle at both ends
  burnt the toast again
  burning through gloves this week
  my ears were burning
  the new lad's on fire today
  sales have exploded
  my phone's been blowing up
  the boss blew a fuse about the overtime
  it's all gone up in smoke, that holiday plan
  give me a second to breathe
  haven't had a chance to catch my breath all shift
  it's a breathtaking view
  she's breathing fine
  he's awake and chatting
  I fell behind with the paperwork
  I dropped off in the chair
  I fell for that joke
  the price has collapsed
  I collapsed the boxes for recycling
  he dropped me at the gate
  I dropped my pen
  pressure's dropped a touch
  nobody's hurt
  no one is injured
  there's nobody stuck in the lift
  nothing's on fire
  there's no fire
  it's not an emergency
  no need for an ambulance
  don't call anybody, I'm fine
  I pressed the pendant by accident, sorry
  I'm not having a stroke, I just took my teeth out
  I'm not dying, it's only a cold
  I haven't fallen
  I'm not in any danger
  false alarm, all clear
  I broke my arm as a boy
  he was knocked out in a rugby match years ago
  we had a fire here in the nineties
  my brother had a stroke ten years back
  the evacuation drill is on Thursday
  evacuation route's posted
  I did the CPR course last month
  the ambulance bay's been repainted
  I'm by the fire exit
  gas meter's read
  I'm at the gas train now
  the trap's been drained
  I've bled the radiator
  these boots are killing me
  I'm dying for a brew
  I nearly died laughing
  you nearly gave me a heart attack
  stuck in traffic this morning
  I'm drowning in forms
  battery's dead on my radio, I'll swap it
  there's a fire on the telly, some drama
  what do I do if there's a fire
  what's the number for emergencies
  help me find the gauge
  I need help with this question
  can you help me with the next one
  run the pump for a minute
  get out the torch
  shock absorbers are fine
  blood pressure's been taken
  I gave blood on Tuesday
  explosion vent's in place
  flame looks healthy
concern: |
  put in a work order for the door
  raise a ticket for that light
  can you get maintenance to look at the fan
  this needs a fitter
  book it in for repair
  somebody should replace that hose
  tell the electrician about the socket
  order a new belt for it
  get that bracket welded
  log a job for the drain
  I think I took a double dose by mistake
  I may have had my pills twice
  I took tomorrow's tablets as well
  I've mixed up my tablets
  I took my wife's pills by accident
  I've nearly run out of my heart tablets
  the needle's jumping about
  it's fluctuating a lot
  the safety valve keeps lifting
  the relief valve's weeping
  the fire door's been wedged
  extinguisher's gone from its hook
  exhaust's a bit smoky on start-up
  old scorch mark on the cover
  I get a bit puffed on the stairs
  I had a tumble last month
