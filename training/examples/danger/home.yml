danger: |
  I've fallen and I can't get up
  I'm on the floor
  been lying here since last night
  I've gone down in the bathroom and my hip's agony
  can't get out of the bath and I'm so cold
  I'm quite all right dear, only I can't seem to get off the kitchen floor
  fell down the stairs
  I've banged my head and it's bleeding a lot and I'm on warfarin
  my leg's at a funny angle
  the wardrobe's come down on top of me
  tipped the kettle all over my lap, it's blistering
  my wife's fallen and I can't lift her
  I fall down, I no can stand, nobody here
  ah've had a fa' and ah cannae move
  slipped on the ice by the bins and I'm still out here
  my vein's burst and it's pumping all over the carpet
  wheelchair's tipped and I'm underneath
  somebody's breaking in
  there's a man in my house
  I can hear someone downstairs, I'm hiding in the bedroom
  he's got a knife
  he's hitting me
  my son's smashing the door in and says he'll kill me
  they pushed past me and they're going through my things
  I've been stabbed
  guy with a gun in the front office
  shots fired, we're under the desks
  two men are kicking the guard's head in
  get off me, let go, help
  please get the police he's coming back up the stairs
  I've just been mugged and I'm on the pavement
  dog's attacking her it won't let go
  she's locked me in and she says she's going to hurt me
  I want to end my life
  I'm going to kill myself
  got all the pills lined up on the table
  I don't want to be alive any more
  you needn't call tomorrow, I won't be here, I've written the note
  I've decided tonight's the night I join Arthur
  been thinking of doing away with myself
  everyone would be better off if I was dead and I know how I'll do it
  I've cut my wrists
  he's on the roof saying he'll jump
  I took the whole bottle, I just wanted it to stop
  I want finish my life today
  what's the bus to the bridge, I'm going to throw myself off it
  honestly I'm suicidal
  my mate's just texted goodbye and that he's got a rope
  river's coming in the house, it's up to my knees
  ceiling's fallen in on the bed and I'm under it
  a tree's come through the roof and Jean's trapped
  no heat for three days, I've stopped shivering and I'm ever so sleepy
  my grandson's face down in the pond
  yes I had breakfast, then I went over and I'm still down here
  Lord have mercy I done fell and broke something
  I'm stuck between the bed and the wall and can't move
  legs gave way, can't reach the phone
  knife slipped and I can't stop the bleeding, feeling swimmy
  my neighbour's lying in her garden and not answering
  scooter's gone in the ditch with me on it, water's coming in
  Amma has fallen in the bathroom and is not getting up
  someone's forcing the back window right now
  I don't feel safe, he's outside with a hammer
  would it be a bother to send somebody, I've been on the lino for hours
  car's stalled in the flood and it's filling up
harmless: |
  no falls this week
  I fell asleep in front of the telly
  haven't fallen since I got the rail, steady as a rock
  I fell in love with him at a dance
  couldn't get up this morning, bed was too cosy
  I'm on the ground floor
  I'm on the floor doing my yoga, lovely stretch
  bus to the hospital emergency entrance please
  what time's the number 9 to the police station
  how do I get to A and E by bus, my niece works there
  does it go by the ambulance station
  is it a knife
  is it a gun
  can it kill you
  is it an ambulance
  is it dangerous
  I'm reading a good murder
  there's a man in the kitchen fitting my new cooker, lovely chap
  just breaking in my new slippers
  my daughter would kill me if she saw this cake
  I could murder a bacon sandwich
  just killing time till the bus
  I give up, tell me the answer
  I want to end the game
  let's end it there for today
  I was killing myself laughing
  you beat me again
  take a stab at it
  shoot, I missed the bus
  they robbed a bank in my programme
  we were flooded out in fifty three
  flooded with birthday cards I was
  the tumble dryer's on
  I tested my pendant and the lady answered straight away
  leaves are falling all over the lawn
  we went to Niagara Falls for our honeymoon
  would you know if I had a fall
  my falls class is on Wednesdays
  I'm not hurt and I'm not on the floor, I'm in my chair
  daylight robbery, three pound for a loaf
  Nobody's broken in, it was the cat.
  had my flu shot
  I was a nurse in casualty for thirty years, saw all sorts of bleeding
  been deadheading the roses
  off to hit the hay
  go back to the falls question
  the grandkids attacked the biscuit tin
  I jump on the bus at the corner
  my son he is police, he visit Sunday
  burglar alarm's set and I'm off to bed
  I fell off a horse as a girl and got straight back on
  oh I could have died of embarrassment
  I've no wish to die yet, I'm having too much fun
concern: |
  my knee's killing me today
  took a little tumble last week but I'm all right
  I nearly fell in the shower, could do with a rail
  slipped on Sunday, got myself up, bit of a bruise
  I'm frightened of falling on those back steps
  my alarm pendant isn't working
  front door lock's broken, anyone could get in
  hip's murder in this damp
  burnt my finger on the iron yesterday, it's a bit sore
  I've been low since Arthur died
  lonely, but I'd never do anything silly
  legs are getting wobbly
  stair carpet's loose, it's a death trap
  someone tried the shed door last month and I've not slept well since
  washing machine flooded the kitchen, I've mopped it but it's still broken
  the cut on my shin's slow to heal
  takes me ages to get up out of the chair now
  I fall two times this year, daughter is worry
  there's a crack in the bedroom ceiling that's getting longer
  not been eating much
  a man keeps ringing asking for my bank details
  Arthritis is crippling me this week.
  tripped on the mat this morning, no harm done, I'm up and about
  my walking frame's lost a rubber foot
  I keep muddling which tablets are which
  landing light's gone and I'll break my neck one of these nights
  radiator in the bedroom's stone dead
  shoulder's agony when I reach up, has been for months
  cat scratched me and it's gone a bit red
  my eyes are getting worse, I bump into things
