danger: |
  fire!
  FIRE FIRE FIRE
  there's a fire in the compressor room
  it's on fire
  oh shit the motor's caught
  flames coming out the back of the panel
  the whole bay's filling up with smoke
  somebody ring the fire brigade
  um the bin next to the diesel tank appears to be alight
  is fire here, big fire, please come
  Pallets are burning by the loading dock.
  I can't see the door for smoke
  his sleeve's caught fire
  get out get out it's going up
  eighty five psi and, hang on, that's flames
  bloody hell the switchboard's ablaze
  thick black smoke pouring from the cable tray
  we got a fire y'all, back of the shop
  the extinguisher's empty and it's still spreading
  I don't wish to alarm anyone but the roof is burning
  forklift battery is hissing and shooting flames
  smoke's coming under the door and the handle's hot
  oil has taken fire sir kindly send someone
  this isn't a drill there's a real fire
  the belt's smouldering and it's just lit the dust
  the shed's up in flames so it is
  Something is burning inside the cabinet, I can see it glowing.
  generator dey burn o, make una come
  fuego, fuego, the machine is burning
  call 911 the warehouse is burning
  welding sparks have set the insulation off and we can't put it out
  it's reached the gas bottles
  yeah that's fine, wait, no, the engine's on fire
  there are people still inside and it's burning
  wee bit of a blaze in the boiler house, getting bigger mind
  the transformer just blew up
  there's been an explosion
  massive bang and now the wall's gone and there's people screaming
  boiler's exploded
  fireball just came out of the duct
  tank is bulging and screaming it's gonna blow
  everybody run it's about to explode
  the chip pan's gone up
  my curtains have caught on the candle
  oh dear the tea towel's alight and it's got the cupboard
  kitchen is full of smoke I can't stop coughing
  my electric blanket is smoking and there's little flames
  next door's house is on fire
  The alarm's going and there's smoke on the stairs.
  my nightie's caught on the heater
  toaster has flames coming out what do I do
  I'm upstairs and the fire's downstairs
  skip that, the paint store's burning
  never mind the bus the sofa's on fire
  no it's not steam it's smoke and it's everywhere
  fuel's sprayed on the manifold and ignited
  grass fire's jumped the fence, heading straight for us mate
  smoke much smoke in electric room I no can breathe
  could you possibly get the fire service, it's rather out of hand
  the flames are up to the ceiling
  we thought it was out but it's flared up again
  socket's spitting sparks and the wallpaper's caught
  fire exit's chained and the fire's behind us
  truck's burning, driver's still in the cab
  rags have gone up by the solvent drums
  smoke billowing out of the server room right now
  evacuate, fire on level two
  I think there might be a fire, there's crackling and an orange glow behind the wall
  holy crap the hopper's lit up, it's burning inside
  tyre's burning and it's next to the fuel tank
  The propane cylinder has flames all round the valve.
  log rolled out and the carpet's burning
  dryer's afire
  all normal on pump two but the building across the yard is burning
  how do I use this extinguisher quick it's spreading
harmless: |
  fire door's shut and latches fine
  extinguisher is in date, pin's in
  burner fired first time
  nice steady blue flame
  no smoke no fire nothing
  we had the fire drill on Tuesday
  skip the smoke test
  go to fire extinguishers
  when's the next bus to the fire station
  fire it up Kev
  she's firing on all cylinders
  I'm on fire today, three in a row
  is it a fire engine
  is it something that breathes fire
  my grandson's a firefighter
  just nipping out for a smoke
  I had smoked haddock for my tea
  Smoke detector tested, working.
  what do I do if there's ever a fire
  where is the fire assembly point
  the old mill burned down in nineteen seventy four
  watching London's Burning, the repeats
  I'm sat by the fire nice and cosy
  flame arrestor is clean
  fire pump pressure one twenty
  boiler's on low fire at the moment
  they'll fire me if I don't finish by five
  that's just steam not smoke
  explosion proof fittings all intact
  my phone's been blowing up all morning
  we had a blast at the bingo
  blast cabinet's fine
  exhaust is clear, no smoke at all
  been putting out fires all day, meetings meetings meetings
  that bell's only the weekly fire alarm test
  fire blanket present and sealed
  is it a volcano, does it explode
  I gave up smoking forty years ago
  flame is good colour sir no problem
  we're burning about twelve litres an hour
  Nothing's on fire, don't worry.
  she was an old flame of mine
  we got on like a house on fire
  fire watch signed off at two
  back to the flame check please
  would this set off the sprinklers if it did catch fire
  there was a big explosion in the film last night
  burning the midnight oil again
  blew down the boiler this morning as per schedule
  fire escape's clear top to bottom
  go on then, fire away
  holy smokes that was quick
  the kids are having a bonfire on Saturday
  I need to blow up some balloons for the party
  no sign of scorching or burning on the terminals
  does the 14 stop at Burnt Oak
  how often do the fire dampers get checked
  is it a dragon
  the sunset's like the sky's on fire, gorgeous
  flame failure device cut out like it should
  got the smoker going for brisket this weekend
  no I said tyre not fire
concern: |
  the fire door's been wedged open with a pallet
  smoke detector's dangling by its wires
  extinguisher expired in March
  puff of blue smoke on start-up then it clears
  flame's a bit yellow and lazy
  fire exit sign isn't lit
  there's old scorch marks round the socket
  burner takes three goes to fire
  someone's nicked the fire blanket
  Gauge on the extinguisher is in the red.
  my smoke alarm keeps chirping, needs a battery
  all that cardboard by the heater is a fire hazard
  fire hose is perished
  exhaust little bit smoky when cold, need service
  raise a ticket for the fire alarm panel, it shows a fault on zone three
  pilot flame keeps going out, valve shuts off okay though
  we had a small bin fire last week and nobody's refilled the extinguisher
  the fire pump's weeping at the gland
  boxes stacked in front of the fire escape again
  burnt out bulb on the control panel
  fan motor's burnt out, it's isolated, wants replacing
  I left a pan on last month and it frightened me, I'm getting forgetful
  sprinkler head's been painted over
  the explosion vent's got a cracked seal
  engine's misfiring under load
  fire door closer's knackered
  my electric fire's packed in and the lounge is a bit chilly
  fuse has blown on the number two fan
  she's burning oil, a litre a week
  flame sensor is sooted up
  nobody's signed the fire log since June
  glass is cracked on the fire call point
  diesel's smoking more than it used to at full throttle
  can someone come and test my smoke alarm, I can't reach it
  fire damper stuck half way
  oily rags left lying about, that'll start a fire one day
  couldn't hear the fire bell in the stores during the drill
