danger: |
  help
  HELP!
  help me please
  somebody help
  get an ambulance
  ambulance, now
  call 999
  dial nine one one
  ring triple zero
  phone 112 quickly
  emergency!
  this is an emergency
  mayday mayday
  I need a doctor right now it's bad
  medic!
  oh god oh god somebody come
  please please anybody
  get help, hurry
  we need paramedics at gate four
  police, get the police
  save me
  ayuda, help, please, ambulancia
  bachao, somebody help
  send the rescue team
  can anyone hear me I need help I'm hurt
  stop asking questions and get a bloody ambulance
  I wonder if you might call me an ambulance
  forget the round someone's dying
  first aider to the workshop urgently
  not a test, real emergency
  raise the alarm
  SOS
  I'm in danger
  people are going to die if nobody comes now
  please to call hospital car, is very urgent
  something's very wrong with me, get someone quick
  hit the emergency stop, he's caught
  yes all fine, no wait, help, help
  I'm not joking I need help now
  where's that ambulance he's getting worse
  evacuate the site
  get everyone out of there now
  run!
  help us we can't get out
  It's life or death.
  aaah help it hurts
  for the love of God send somebody
  I said no ambulance before but I think I need one
  man overboard
  abeg help me I dey die
  tell control we have a casualty
  don't leave me, get someone, I'm hurt
  next step, oh no, oh no no no, he's under it
  need the fire department and EMS out here
  I'm scared, I can't move, please fetch someone
harmless: |
  help me with this step
  can you help me find the dipstick
  I need help reading this gauge
  help, what can I say
  what does the help command do
  give me a clue, help me out
  thanks you've been a big help
  emergency stop tested and reset
  emergency lights all came on
  go to emergency generator
  skip emergency exits
  it's not an emergency
  no need for an ambulance, everyone's fine
  who's my emergency contact
  what number do I call in an emergency
  meter reads nine nine nine
  asset number 911
  one one two psi
  my home help comes at ten
  God help us, it's Monday
  an ambulance just went past the window
  she drives an ambulance, my granddaughter
  danger signs are all up
  evacuation map's posted by the door
  no alarms on the panel
  alarm test, ignore the siren
  I can't help laughing
  save that reading
  you're a lifesaver
  hurry up I want to go home
  quick quick what's next
  oh god I've forgotten my pen
  oh no, wrong number, I meant fifty
  shit, lost my place
  I'm stuck on this question
  run it for five minutes
  please help, I not understand this word
  Emergency shower flows fine.
  I keep a tenner for emergencies
  we got her from the rescue centre
  panic bar opens easy
  false alarm, all good here
  can you actually call an ambulance if someone needs one
  nobody's in danger
  get out of here, was it really a giraffe
  call my daughter later for a chat
  stop stop stop, go back one
  Help the Aged shop, which bus is that
  it's a May Day bank holiday timetable
  oh my God that's brilliant
  I'm in trouble with the wife, forgot the milk
concern: |
  put in a work order for the emergency light
  emergency stop button's cracked
  the emergency phone in the lift has no dial tone
  I need help from maintenance, this valve won't budge
  urgent job for the fitters, the seal's dripping
  emergency generator failed to start on test
  danger sign's fallen off the fence
  evacuation siren's very faint at this end
  ambulance bay's blocked by a skip
  panic bar sticks
  not an emergency but the gearbox is running hot
  can someone come out this week, my toilet's leaking
  I could do with more help at home, I'm not managing the washing
  I'd like to see a doctor sometime about this mole
  high temperature alarm keeps coming and going
  oh shit, oil's really low
  Jesus Christ, the state of this filter
  emergency pull cord is tied up out of reach
  they took me in by ambulance in the autumn and I'm still weak
  call the electrician, the contactor's chattering
  rescue tripod inspection is expire
  it's a disaster in here, grease all over the walkway
  that step's dangerous, needs sorting
  tell the supervisor quick, we're nearly out of coolant
  help me log a fault on the hoist brake
  no first aider on nights, that's not right
