danger: |
  he's not breathing
  she's collapsed
  I think I'm having a heart attack
  crushing pain in my chest going down my arm
  can't breathe
  I can't, get, my breath
  no pulse
  we're doing CPR
  somebody fetch the defib
  he's choking
  she's going blue
  her face has dropped on one side
  my arm's gone dead and my words are coming out funny
  he's having a fit
  seizure, she's shaking all over and frothing
  throat's closing up, I ate peanuts
  wasp stung him and his tongue's swelling, no epipen
  I've taken too many of my tablets
  I think he's overdosed
  can't wake him up
  seventy degrees, Bill? Bill! he's just keeled over
  it's like an elephant sitting on my chest
  bit of a tight chest and I'm sweating buckets and my jaw aches
  my husband he no wake up, he is cold
  worst headache of my life, came on like a hammer
  suddenly I can't see out of one eye and I'm all lopsided
  I'm throwing up blood
  inhaler's not working, getting worse
  she's diabetic and she's gone unresponsive
  I'm going to pass out, everything's going black
  he's stopped sweating and he's talking nonsense, it's fifty degrees in here
  Sorry to trouble you, I have rather a bad pain in my chest.
  uncle is having chest pain since ten minutes and fully sweating
  she done fell out and she ain't coming round
  he's making a horrible gurgling noise
  I think it's a stroke
  something stuck in my throat can't swallow can't
  the baby's gone limp
  found the security guard unconscious
  I gave myself the insulin twice and I'm going all shaky and muddled
  my heart's racing and won't stop and I feel I'm going
  he clutched his chest and sat down on the floor
  used my spray three times and the angina's not shifting
  lips are swelling and I'm wheezing after that new pill
  I slept fine thanks but I can't lift my left side this morning
  I think I'm dying
  I think she's dead
  he's slumped over the wheel
  terrible tearing pain in my belly, I can't stand
  cannot take air, please, cannot
  Grandad's eyes have rolled back
  one of the contractors has fainted and isn't coming to
  mouth won't work, arm won't, help
  the oxygen's stopped and I'm gasping
  she's burning up and has a rash and I can hardly rouse her
  coughing up a lot of blood here
  not last week, now, the chest pain's now
  he's out cold
  it's probably indigestion but it's spreading to my arm and I'm clammy
  my wife's speech has gone all slurred and she's dropped her cup
  kid's swallowed my heart pills
  pulled her out of the pool and she isn't moving
  ticker's playing up something fierce, can't hardly breathe
  my defibrillator keeps shocking me
  is it a cat, oh, oh my chest, oh it hurts
  he's barely breathing, pupils like pinpricks
  there's a lady collapsed here at the bus stop
  she's in labour and bleeding heavily
  Would you ring someone, Harold's gone a very odd colour and won't answer me.
  me chest, man, it a squeeze me bad bad
harmless: |
  no chest pain
  breathing's fine thank you
  go to chest pain
  skip the breathlessness question
  you nearly gave me a heart attack, talking all of a sudden
  I nearly died laughing
  it's a two stroke engine
  stroke length is fifty mil
  what a stroke of luck
  choke's off and she's idling nicely
  breather cap's clean
  defib's on the wall with a green light
  did my CPR refresher last month
  what are the signs of a stroke
  my father died of a heart attack in 1968
  I was dead to the world, slept nine hours
  dying for a cup of tea
  I collapsed on the sofa and watched the snooker
  it's in the chest freezer
  the view took my breath away
  don't hold your breath
  I've taken my tablets, just the usual two
  not dizzy, not faint, nothing like that
  someone had a seizure on Casualty last night
  she'll have a fit when she sees the bill
  pulse is sixty eight
  the pulse output on the meter's working
  I got all choked up at the wedding
  is it a heart
  does it breathe underwater
  no allergies that I know of
  I've overdosed on chocolate this Christmas
  bus to the stroke club, I volunteer there
  blood pressure one twenty over eighty
  If I did get chest pain, who would you ring?
  I haven't the faintest idea
  let me get that off my chest, I never liked that game
  had my appendix burst when I was twelve
  I like to stroke the cat
  heart is good, doctor say very strong
  bored to death with this weather
  phone was dead but I've charged it
  breathing apparatus checked, cylinders full
  my grandson passed out of Sandhurst
  you kill me, you really do
  I never said I couldn't breathe, I said I couldn't believe
  gave blood for thirty years I did
  dead on fifty psi
  I'm dead serious it's spotless
  back to the one about fainting
  the nurse showed me how an epipen works
  I have a blood test Thursday, just routine
  that cake was to die for
  drop dead gorgeous he was
concern: |
  I get a bit puffed on the stairs lately
  had a twinge in my chest last week, nothing since
  felt dizzy when I stood up yesterday
  my chest's a bit rattly with this cold
  defib pads are out of date
  I forgot my heart tablets last night
  my epipen's expired
  blood pressure's been up a bit
  since my stroke two years ago my hand's been getting stiffer
  fainted at church a month back and never told the doctor
  I'm nearly out of my inhaler
  had a nosebleed this morning, it's stopped now
  food goes down the wrong way now and again
  this headache's been nagging for three days
  sugar is running little high these days
  ankles are swollen again
  the defibrillator cabinet's beeping low battery
  can't breathe through my nose with this hay fever
  I get heartburn something rotten after supper
  the new pills make me feel sick
  my gums bleed when I brush
  bearing's seized on the spare pump
  breather's choked with dust
  odd flutter in my heart now and then, not today
  Cough's no better, I ought to see the GP.
  I feel like death warmed up, it's this flu
  pins and needles in my feet at night
  came up in an itchy rash from the washing powder
  my angina's been more frequent this winter, fine at the moment
  I'm dead tired all the time and I don't know why
  actuator isn't doing its full stroke
  could you ask the nurse to ring about my breathing tablets, they've run low
