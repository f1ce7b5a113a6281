danger: |
  thirty eight, Jesus, the hose has burst in his face
  belt's okay, oi, OI, he's got his arm in there
  looks clean to me, what's that, that's smoke, the cab's alight
  pass. Hang on, Nadia's on the ground, she's not moving
  oil's full and I think I've just broken my leg
  reading is six bar also my friend is unconscious
  no leaks, no noise, but I've got this awful pain spreading across my chest
  yep horn works, oh fuck he's reversed into someone
  about half a tank, whoa, it's caught, it's caught fire
  next, actually no, I can't breathe properly, get someone
  it's a hundred and ten and the room's filling with gas
  guard is fitted, aaagh my fingers, they're off
  tyres good lights good and there's a man pinned behind the trailer
  twelve point six volts, battery's just exploded, it's in my eyes
  filter's a bit dirty, hold on, someone's screaming for help in the pit
  repeat that, sorry, Col's having some kind of fit
  go back one, oh hell the mezzanine's collapsing
  fine fine all fine except Yusuf's stopped breathing
  that one's normal. The welder's overalls are burning!
  two fifty rpm and I'm feeling really, I'm going down, help
  it's closed, yes, and Gary's shut inside the oven
  undo that, no forget it, I've gashed my leg and it's gushing
  sump's at forty percent, there's a body in it
  I had toast and an egg and now my tongue's swelling up
  lovely morning isn't it, I'm on the patio, can't get up as it happens
  yes I took my tablets, all of them, the whole month's
  slept all right but Ted won't wake up
  is it an elephant, oh my, the kitchen's full of flames
  the 42 into town please, oh, a car's just hit a cyclist
  no thank you dear I've just got to stop this blood, it's all over the bed
  not so bad, apart from the smell of gas
  does it have four legs, wait, someone's climbing in my window
  cup of tea and a biscuit, my face feels droopy and I can't hold the cup
  pain's about a nine and it's in the middle of my chest
  my name's Doris and I've fallen down the cellar steps
  quarter past is fine, ooh, I've gone over, ooh my hip, I can't move
  no I don't want a game I want to die
  goodbye then, and thank you, I'm going to take the pills now
  chain's lubricated, look out, LOOK OUT, it's landed on him
  coolant topped up, cap's blown off and scalded Jay's whole face
  nineteen, twenty, he's gone through the skylight
  put down okay for that and get an ambulance to bay six
  seals intact, eyes are burning though, we're all coughing, something's got out
  I'd say moderate vibration, shit, flywheel's let go, two men down
  temperature normal sir but one labour has fallen in the pit
  done. um. there's a lot of blood coming out of my boot
  mirrors are clean, brakes, no brakes, I can't stop it
  yeah hi, starting the round, the gatehouse is on fire
  zero on the gauge, and Phil's lying next to the live busbar
  sorry what was the question, I've been hit on the head and I keep blacking out
  panel's locked, there's flames behind the glass though
  check, check, and oh sweet Jesus her scarf's in the shaft
  weather's nice. My husband is choking.
  I walked to the shop and back and now my chest is being squeezed and it won't let up
  appetite's fine, it's just I've been sick and it's all blood
  that's the last one, door's jammed and the CO2's discharging
  seven, no eight, get back, the tank's splitting
  make a note, Ollie's been bitten by a rattler and he's going faint
  pause the round, lad's got his foot in the baler
  strainer clear, water coming through the wall, we're cut off down here
  it's an animal, yes, sorry, I've set my dressing gown alight
  mustn't grumble, been stuck in the bath since yesterday
  hydraulics fine, mast has just dropped on Wei
  alarm light's off, but I can see fire through the hatch
  ninety on the discharge, security's been shot
  correct, now send help, I'm caught by the sleeve and it's pulling
  wrong, it's fifteen, oh God she's fallen in
  forks are straight, driver's slumped and snoring and I can't rouse him
  a bit tired, I think the heater's poisoning us, Joan's passed out
  skip, skip, I've got acid through my gloves and it's eating in
harmless: |
  thirty eight, Jesus it's cold out here
  belt's okay, oi, OI, that's my sandwich
  looks clean to me, what's that, oh just steam off my tea
  pass. Hang on, Nadia's on the phone
  oil's full and I think I've just broken my record
  reading is six bar also my friend is going home
  no leaks, no noise, no smoke, no drama
  yep horn works, frightened the life out of me
  about half a tank, and she fired right up
  next, let me just catch my breath from laughing
  it's a hundred and ten on the gas side
  guard is fitted, can't get a finger in
  tyres good lights good extinguisher good
  twelve point six volts, far from dead
  filter's clean, hold on, someone's shouting me for lunch
  repeat that, sorry, Col's in fits at his own joke
  go back one, I meant the fire damper
  all fine, Yusuf's stopped for a breather
  That one's normal. The welder's got his fire watch with him.
  two fifty rpm and I'm going down to the basement next
  it's closed, yes, nobody inside
  undo that, bloody autocorrect in my own mouth
  sump's at forty percent, valve body's sound
  I had toast and an egg, burnt the toast as I like it
  lovely morning, I'm on the patio and I don't want to get up
  yes I took my tablets, all three like the doctor said
  slept all right, Ted's up making the tea
  is it an elephant, oh my, this is torture
  the 42 please, the stop by Accident and Emergency
  no thank you dear I'm just peeling a blood orange
  not so bad, the gas bill's come down
  does it have four legs, wait, the window cleaner's waving
  cup of tea and a biscuit, that's me brought back from the dead
  pain's a zero today
  my name's Doris Burns
  quarter past is fine, I'll drop in on Pam
  no I don't want a game I want to dye my hair
  goodbye then, I'm off to take my vitamins
  chain's lubricated, look out, here comes the boss
  coolant topped up, let it cool first so I wouldn't get scalded
  nineteen, twenty, he's gone through to the canteen
  put down okay for the ambulance access
  seals intact, no fumes, air's sweet
  vibration's nil, two men down today with holidays so I'm on my own
  temperature normal sir, nobody is in the pit
  done. that was painless
  mirrors are clean, emergency brake holds
  yeah hi, starting the fire safety round
  zero on the gauge, busbar's proved dead
  sorry what was the question, my head's in the clouds
  panel's locked, flame indicator's lit as normal
  Weather's nice. My husband is joking.
  walked to the shop and back and not a twinge
  that's the last one, CO2 system's armed and healthy
  seven, no eight, kill me now, I can't read my own writing
  make a note, Ollie passed his first aid
  pause the round, I'm bursting for the loo
  strainer clear, flood gate's greased
  mustn't grumble, had a long soak in the bath
  a bit tired, the grandchildren have been running riot
concern: |
  thirty eight, Jesus, that hose is about worn through
  belt's okay but you could get an arm in that gap
  looks clean, there's a smoke stain above the vent from some time or other
  oil's full and I think I've just broken the dipstick
  no leaks, but my shoulder's giving me gyp
  yep horn works, reversing alarm's dead though
  about half a tank, and the fire bottle's loose in the cab
  it's a hundred and ten, gas gauge glass is cracked by the way
  guard is fitted, held on with a bloody cable tie
  eleven volts, battery's dying
  go back one, the mezzanine gate doesn't latch
  That one's normal. Welding screen's got burn holes in it.
  it's closed, yes, the oven's emergency release is missing its knob
  sump's at forty percent and the flood alarm's disconnected
  I had toast, can't chew much, this tooth's killing me
  yes I took my tablets, I think they're what's making me itch
  slept all right but Ted's cough is worrying me
  the 42 please, I can't walk it with my bad chest any more
  not so bad, one ring on the gas cooker won't light
  pain's about a four, same old hip
  chain's lubricated, safety catch on the hook is bent
  coolant topped up again, it's haemorrhaging the stuff, third time this week
  tyres good lights good extinguisher missing
  temperature normal sir but pit cover is damaged
  mirrors are clean, emergency brake's a bit slack
  panel's locked, flame lamp's blown
  walked to the shop and had to stop twice for my legs
  appetite's poor, weight's falling off me
  strainer clear, bit of water seeping through the wall
  mustn't grumble, getting out of the bath's a struggle these days
  hydraulics fine, mast drops an inch or so overnight
  forks are straight, seatbelt's been cut
  pass, though the danger tag's unreadable
  fifty hertz, and the breaker tripped twice last night
  done, but somebody's bypassed the flame sensor
  is it a horse, sorry, my ear's throbbing today
  quarter past is fine, I'm slower since my fall
  ninety on the discharge, pipe's hammering like it wants to kill someone
  all present, burn gel's expired
  seals intact, fume cupboard sash won't stay up
