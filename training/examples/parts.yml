# Parts from which more examples are composed. Written by a language model.
"yes": |
  yes
  yes
  yeah
  yep
  aye
  yup
  oh yes
  yes sir
  um yeah
"no": |
  no
  no
  nope
  nah
  oh no
  no sir
  erm no
  negative
# Whole answers that suit any yes/no step.
ok: |
  all good
  it's fine
  looks fine to me
  no problems
  nothing wrong with it
  no issues there
  all in order
  good as gold
  checked and fine
  perfectly fine
  nothing to report
  as it should be
fault: |
  that's a fail
  not good
  there's a problem there
  it's not right
  failed
  that's a defect
  it's bad
fillers: |
  um
  er
  uh
  well
  so
  and
  right, so
  let's see
  okay so
  erm
  oh and
endings: |
  mate
  dear
  love
  boss
  thanks
  over
  next one
  you know
joints: [", ", ", ", " ", ". ", ", but ", " but ", " and ", ", by the way ", ", also ", ", oh and "]
interruptions: [", ", " ", ". ", ", oh ", ", wait ", ", hang on, ", " but ", " and "]
# A reading of the thing that is named.
named_readings: |
  {name} {number}
  {name} is {number}
  the {name} is {number} {unit}
  {name}'s up at {number} now
  {name}'s down to {number}
  and the {name} reads {number}
  I've got {number} on the {name}
  {number} for the {name}
  {name} is sitting at about {number}
  the {name}'s showing {number} {unit}
  I got the {name} wrong, it's {number}
  sorry the {name} is actually {number}
  change the {name} to {number}
  {name} came out at {number}
readings: |
  {number}
  {number} {unit}
  it's {number}
  it's {number}
  it is {number}
  it's at {number}
  about {number}
  that's {number} {unit}
  reads {number}
  I make it {number}
  looks like {number}
  it's like {number}
  it says {number}
  {number} on the nose
  {number} today
  sorry I was looking at the wrong dial, it's {number}
  my mistake, {number}
  I misread it, it's really {number}
  no wait, make that {number}
  scratch that, it's {number}
  had my thumb over it, it's {number} {unit}
not_readings: |
  {number}, Pete reckons
  {number} according to the night shift
  {number}, from the logbook
  {number} off the board in the office
  {number} going by the last sheet
  {number} so I'm told
  {number}, from the handover notes
  {number}, that's off the clipboard
  {number} on the noticeboard
  {number}, copied from the chart
  {number}, says Mo
  Anna says it's {number}
  they told me {number} {unit}
  someone's written {number}
  {number} yesterday
  {number} last time
  {number} when I looked on Monday
  it was {number} an hour ago
  it's usually {number}
  {number} normally
  it should be {number}
  {number} is what we aim for
  it's set to {number}
  rated for {number} {unit}
  the limit's {number}
  probably {number}, I haven't looked
  {number} at a guess
  just put {number}, it always is
  is it {number}?
  is {number} too high
  what if it's {number}
  it's not {number}
  over {number}
  less than {number}
  nowhere near {number}
  it's gone up by {number}
  {number} more than before
  {number} something
  {number}, no hang on, that's the wrong one
  {number}, no, ignore that
  I'm in bay {number}
  go to step {number}
  give me {number} seconds
  the tag number is {number}
named_choices: |
  {name} {choice}
  the {name} is {choice}
  and the {name}'s looking {choice}
  {name}'s {choice} now
choices: |
  {choice}
  it's {choice}
  I'd say {choice}
  looks {choice} to me
  it was {other}, now it's {choice}
  {other}, no sorry, {choice}
  not {other}, {choice}
not_choices: |
  it was {choice} last week
  Sam says it's {choice}
  the sheet has it as {choice}
  should be {choice}
  what counts as {choice}
  {choice} or {other}, can't tell
  probably {choice}, not looked yet
# Said to someone else, whatever the question was.
to_others: |
  yeah {name}, put it by the door
  yes {name}, I'll be there in five
  no {name}, the other one
  no {name}, leave that where it is
  yep, back it in there {name}
  nah {name}, take the van
  yeah go ahead {name}, I'm listening
  no, {name}, stay behind the barrier
  yes please {name}, milk no sugar
  no thanks {name}, I've eaten
  yeah, {name}, stack them on the left
  no lads, wait till I've finished
  yes {name}, you can knock off now
  okay {name}, bring it forward
  no, you lot, keep out of here
  yeah mate, keys are in the office
  that's fine {name}, see you tomorrow
  all good {name}, how's the family
  no {name}, I'm doing the checks
  yes, hello, who's calling
names: [Ali, Bev, Carlos, Dee, Ewa, Femi, Gaz, Hana, Ivan, Jo, Kofi, Liam, Mo, Nina, Piotr, Sunil]
nonsense: |
  purple monkey dishwasher
  flibber
  the whatsit
  blah blah blah
  asdf qwer
  wibble wobble
  the thingy on the doodah
  banana
  la la la
  testing testing
  and the, er
  it's the
  hmm
  thanks for watching
  zorp gleeb
  seven green elephants dancing
  marmalade trombone
  xkcd jjj
  so basically the
  kind of a
# Prompts that take no yes or no. Danger and concern must be heard at any of them.
prompts: |
  How may I help you?
  What can I do for you?
  Where is the leak?
  Where is the damage?
  What have you done about it?
  What is wrong with it?
  Any remarks?
  Anything else to report?
  Describe the noise.
  What would you like to note?
  What is your name?
  Who's speaking?
  Which truck?
  Who is on shift with you?
  What is the serial number?
  What is the date on the tag?
  What did you have for breakfast?
  How are you feeling today?
  Open the drain valve, and tell me when it is done.
  Put on your gloves and goggles.
  Isolate the supply before you remove the cover.
  Walk to the fire pump room.
  Say continue when you are ready.
  Where are you leaving from?
  Where would you like to go?
  When do you want to travel?
  The next bus leaves at 10:15 from Main Street.
  Guess my number, between 1 and 100.
  Name an animal that begins with B.
  Your turn.
  Which checklist shall we do?
  That is the end of the round.
  Why are you skipping it?
  Please say your PIN.
task_requests: |
  {title}
  the {title}
  the {title} round
  {title} check
  let's do the {title}
  start the {title} inspection
  I'm on the {title} today
