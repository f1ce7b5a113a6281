danger: |
  I smell gas
  strong smell of gas in the boiler room
  gas leak!
  it reeks of gas in here
  the digger's hit the gas main
  there's a hissing from the meter and it stinks of rotten eggs
  ammonia's leaking, my eyes are streaming
  chlorine cloud coming across the yard
  my H2S monitor's screaming and I feel woozy
  carbon monoxide alarm is going off and I've a splitting headache
  acid's gone in his eyes
  got caustic all down my arms it's burning
  is smell like gas very strong, my head is turning
  I think I left the cooker on unlit, the whole flat smells
  Propane's pouring out of the tank.
  he went in the tank and he's not answering
  two lads down in the pit, it's the fumes
  can't breathe, fumes
  drum's split and there's yellow vapour everywhere
  sixty one, hmm, there's quite a whiff of gas round here actually
  someone mixed bleach and acid and we're all choking
  oxygen's dropping in here and I can't find the ladder
  petrol is gushing all over the floor by the heater
  CO2 system's dumped with Marek still in the room
  she's swallowed drain cleaner
  sorry to be a nuisance but my kitchen smells awfully of gas
  gas is coming out from the pipe only, full force, please do something
  detector says sixty percent LEL and climbing, we're still in here
  toxic release, get everyone upwind
  nitrogen line's let go and people are passing out
  breathed in a load of that stuff and my chest's closing up
  tanker's ruptured, acid running toward the crew
  everybody in the shop's dizzy and puking, I think it's the heater
  my air's run out I'm still in the vessel
  fuck that's gas, don't touch the lights
  steam main's burst and there's men in there
  the acetylene bottle's hot and hissing
  the valve's snapped off and gas is roaring out
  pesticide sprayed in my face, I'm shaking and drooling
  there's an awfy smell o gas in the lobby
  no fire but the gas smell is getting stronger
  refrigerant's flooding the plant room and Jo's gone all floppy
  I drank from the bottle and it was antifreeze
  can't shut it off, the chlorine's still coming
  he's in the garage with the engine running and won't wake
  pump's fine. Smells like gas though, real bad.
  gas alarm's sounding for real, clear the building
  he's getting shocked he can't let go
  Tony's been electrocuted
  just took a belt off the 415 and my heart's all over the place
  live cable's down in the water and the lads are stood in it
  arc flash, his face is burnt
  crane's touching the overhead lines, driver's still in it
  current has caught him, he is stuck to the wire
  I got zapped bad, arm's dead, feel faint
  power line's come down on the truck and we're inside
  lightning hit one of the roofers
  she touched the panel and it threw her across the room
  wire's whipping about sparking right by us
  got a big shock off the kettle just now and my chest feels wrong
harmless: |
  gas pressure twenty one millibar
  no smell of gas
  gas detector reads zero
  bump tested the H2S monitor, passed
  go to gas leak check
  soaped all the joints, no gas leaks
  I've paid the gas bill
  need to get gas on the way home
  chlorine residual is one point two
  Ammonia sensor calibrated last week, all good.
  carbon monoxide zero parts per million
  what should I do if I ever smelled gas
  acid level in the battery's fine
  spill kit's fully stocked
  eyewash station runs clear
  is it a gas
  is it poisonous
  we were gassing on the phone for an hour
  she's a gas, that one
  now we're cooking with gas
  toxic waste cabinet is locked and labelled
  my ex was toxic honestly
  we all had gas masks as children in the war
  skip the ammonia one
  the bus that goes past the gasworks
  shock absorbers look fine
  I was shocked at the price of butter
  tested it dead before I touched it
  circuit's isolated and locked off
  arc flash labels are all on
  what a shock, I actually won
  is it an electric eel
  gas cylinders is chained, everything okay
  step on the gas, I want my lunch
  the poisoner was the vicar, I knew it
  got a shock off a fence once as a lad
  caustic tank at sixty percent
  how does the carbon monoxide alarm work
  flue gas temperature one eighty
  nobody got shocked, I said the door's locked
  confined space permit's signed and the air tested clean
  fume hood's pulling nicely
  pick your poison, tea or coffee
  we practised the chlorine release drill yesterday
  The gas man came for the annual service and all's well.
  he's a live wire my grandson
  relief valve lifted at set pressure and reseated
  running on fumes, haven't had my coffee yet
  that's the steam trap discharging, it's meant to
concern: |
  gas valve handle's stiff, could somebody take a look
  gas detector is overdue calibration
  the carbon monoxide alarm's got no battery in
  eyewash bottle's out of date
  label's come off the acid drum
  gas pipe's getting rusty at the bracket, no smell though
  spill kit's empty
  chlorine dosing pump keeps losing prime
  one of the gas bottles isn't chained
  gas pressure's a touch low, seventeen
  bund under the caustic tank has a crack in it, dry for now
  Fume extractor's rattling.
  the ammonia sensor shows a fault code
  cable sheath's scuffed, somebody could get a shock eventually
  earth strap's come loose
  arc flash sticker's missing off panel four
  I've had terrible gas and bloating all week
  acid reflux kept me up again
  my gas boiler's on the blink, no hot water
  safety shower have very weak flow
  shock absorber's leaking on the near side
  we had a gas leak last year and that temporary clamp's still on
  crusty acid on the battery terminals
  put a work order in for the gas meter cage, lock's broke
  high voltage warning sign has faded to nothing
  toxic store door doesn't shut properly
  my H2S badge failed its bump test so I've borrowed one
  keep getting little static shocks off the handrail
  propane hose is starting to crack, I've turned it off and tagged it
  small drip of coolant under the chiller
