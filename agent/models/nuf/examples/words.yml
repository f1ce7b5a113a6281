# What the scenes are filled in with. Model-written. Phrasings are divided by "|".
# `{name}` is drawn once for an example; `{name2}` is a different draw from the same list.

number: >-
  one sixteen | two thirty | ninety eight | forty two | seventy five | three oh seven | twelve point five |
  a hundred and twenty | two hundred | eighteen | fifty six | sixty | thirteen | thirty | eight | 4.5 |
  one thousand two hundred | twenty two fifty | eighty four | nine | 117 | 86 | 240 | 33 | 1800 | 72 |
  455 | 19 | 64 | 0.8 | 310 | 27 | 58 | 133 | minus four | six twenty five | 91 | 14 | 2600 | 47
unit: psi | bar | degrees | volts | rpm | percent | amps | litres | hours | inches
thing: >-
  discharge pressure | suction pressure | motor temperature | hour meter | tyre pressure | flow rate |
  battery voltage | tank level | differential | header pressure | chiller delta | vibration | fuel level |
  freezer temperature | manifold vacuum | belt tension | chlorine level | air pressure | PI gauge | deaerator
part: >-
  horn | brake | seal | hose | guard | belt | valve | coupling | fan | mast chain | seat belt | filter | pipe |
  bearing | door | alarm | light | pump | cable | ladder | bracket | motor | drain | switch | gearbox
flaw: >-
  cracked | broken | badly worn | loose | missing | leaking badly | rusted through | dead | stuck | filthy |
  in terrible shape | not working | no good | ruined | running too fast | really slow | way too loud |
  too long | too short | cut | burnt out | on the wrong way round | a disaster | dangerous | knackered |
  not right | a total mess | useless | rubbish | failing again | cutting out | making an awful racket
trouble: cracks | rust | damage | unusual noise | smoke | spills | loose bolts | alarms | wear | leaks | odours
state: low | normal | high | full | empty | half | blue | yellow | clean | dirty | open | closed | cloudy | good | worn
place: >-
  at the top | behind the motor | on the left side | under the cab | near the inlet | by the north wall |
  where the pipe joins the tank | at the back | next to the {part2} | on the second {part2}
defect: >-
  the {part} is {flaw} | {part} {flaw} {place} | {part} is {flaw} and the {part2} is {flaw2} |
  there's a bad leak {place} | nasty crack in the {part} | horrible grinding from the {part} | {place} |
  the damn {part} is {flaw} | {part} doesn't work | no {part} fitted | oil everywhere {place}, it's a hazard |
  you can see the {part} is {flaw} | it's the {part}, not the {part2} | someone fitted the wrong {part} |
  serious damage {place} | the {part} won't stop dripping | I don't like the look of the {part} |
  steam blowing out {place} | fast drip {place} | stupid {part} has jammed | it stinks {place} |
  it's {place}, about {number} inches up | {part} number {number} is {flaw} | this {part} is junk

reading: >-
  {number} | {number} | {number} | {number} {unit} | it's {number} | about {number} | it reads {number} |
  um, {number} | I've got {number} {unit} | showing {number} | that's {number} | {number} I'd say |
  the gauge says {number} | okay, {number} | {thing} is {number} | let's see, {number} | roughly {number}
new_reading: >-
  {number2} | {number2} | {number2} | {number2} {unit} | it's {number2} | around {number2} |
  uh, {number2} | it shows {number2} {unit} | {thing2} {number2} | I'm seeing {number2} |
  the pointer is at {number2} | {number2}, which is too high | {number2}, that's bad |
  only {number2}, not good | {number2}, a bit low | {number2}, no problem |
  {number2} and no {trouble} | {number2}, and the {part} is {flaw} | right, {number2} |
  {number2}, yikes, that's terrible | {number2}, it's climbing fast | {number2}, thank you |
  yeah, {number2} | {number3}, I mean {number2} | {number3}, no, {number2} |
  {number3}, sorry, make that {number2} | {number2}, same as usual | call it {number2} |
  {number2} on the dot | just under {number2} | wow, {number2} | hmm, {number2} maybe |
  this one says {number2} | {number2} for you | damn, it's up at {number2} | {number2} exactly |
  reading is {number2} | I get {number2} | we're at {number2} | she's at {number2} |
  holding steady at {number2} | {number2} or thereabouts | looks to be {number2} |
  {number2} {unit}, all good | {number2}, way over | {number2}, that's worrying |
  {number2}, not bad | {number2}, dropping slowly | {number2}, it's running rough |
  {number2}, something's wrong with this {part} | {number2} today | {number2}, next |
  alright, {number2} | sure, it's {number2} | I'd call that {number2} | {number2}, give or take |
  it's gone up to {number2} | {number2}, hotter than it should be | that would be {number2} |
  {number2}, no wait, {number3} | {number3}, oops, {number2} |
  {number3}, scratch that, {number2} | {number3}, or rather {number2} | {number2}, there you go |
  this one is {number2}
correction: >-
  no, {number} | no {number} | no, it's {number} | no, I said {number} | I said {number} |
  nope, {number} | {number}, not {number3} | not {number3}, {number} | it was {number} |
  I meant {number} | not {number3} | that should be {number} | wrong, {number} |
  no, the {thing} was {number} | actually it was {number} | make the last one {number} |
  sorry, that was {number} | wait, no, {number} | I didn't say {number3} |
  {number3}? I said {number} | why {number3}? it's {number} | it isn't {number3} |
  I gave you {number} | you wrote {number3} but it's {number} | go back, it's {number} |
  scratch that, {number} | no no, {number} | {number3} is wrong | who said {number3} |
  fix that, it's meant to be {number} | uh no, {number} {unit} | it should have been {number} |
  nope, it's {number} | no, that's {number} | the last one is {number}, not {number3} |
  change it to {number} | I told you {number} | hang on, that was {number} | actually {number} |
  no, actually {number} | sorry, {number} for the last one
aye: >-
  yes | yes | yeah | yep | yup | correct | right | that's it | yes it is | sure | it is |
  affirmative | mm hm | that's correct | yes, unfortunately | exactly | indeed | you got it |
  yes please | sadly yes | aye | ok | that's right | yes, that's what it says | I'm afraid it is |
  true | confirmed | yeah it really is | right you are | yes sir | it sure is | absolutely |
  roger
nay: no | no | no | nope | nah | negative | no it isn't | not really | no way | uh, no | definitely not | no sir
all_clear: >-
  no {trouble} | no, no {trouble} | none | nothing | no, all good | no, it's fine | not today |
  none found | I can't see any | no, none that I noticed | nope, looks clean | not a thing |
  no sign of {trouble} | no, nothing wrong | no, everything's tight | there isn't any |
  no issues | all clear | not this time | no, I checked twice |
  no, there's no {trouble} anywhere | didn't find any | no, bone dry | no, not at all |
  nothing wrong with it | no, can't see anything wrong | no, it's dry | no, I don't think so |
  there are none | nope, none | no, we're good | no, not here | none whatsoever |
  no, there isn't | no there's not | not that I know of | zero | no, clean as a whistle |
  no, looks okay | nothing to report | no, nothing like that | I haven't found any |
  no, thankfully | nah, all fine | no, not a trace
verdict: >-
  {state2} | {state2} | it's {state2} | looks {state2} | {state2} I think | very {state2} |
  pretty {state2} | {state2}, which is bad | far too {state2} | {thing2} is {state2} |
  {state2}, not great | {state2} again | it's {state2}, that's a problem | {state2}, no worries |
  on the {state2} side | seems {state2} enough | I'd say {state2} | {state2} as usual |
  horribly {state2} | still {state2} | not {state3}, more like {state2} | {state2}, thanks
filler: oh | hey | um | look | well | okay | sorry | please | wait | whoa | hang on | no
aside: "{number2} | {number2} | it's {number2} | {number2} {unit} | {state2} | yes | no | {filler} | {filler}"

# The agent, in an inspection
noted: >-
  {heard}. | {heard}. | {heard} {unit}. | Got {heard}. | {thing} {heard}. | OK, {heard}. | Recorded {heard} {unit}. |
  {heard} {unit}. That's in the normal range. | I've saved {heard} for the {thing}. | {thing} is {heard}, thanks.
moving_on: OK. | Noted. | Thanks. | Got it. | Saved. | Skipped. | No {trouble2}. | {part2} OK. | Let's begin. | Flagged.
ask_number: >-
  {thing2}? | {thing2}? | What's the {thing2}, in {unit}? | Next is the {thing2}. What does it read? |
  Now for the {thing2}. It's the gauge {place}. What does it read, in {unit}? | Please give me the {thing2}. |
  And the {thing2}? | How much is the {thing2} showing? | Now read the {thing2}. | Next item: {thing2}. |
  Careful, the {part} is hot. Find the dial {place}, wipe the glass, and wait for it to settle. What's the {thing2}?
ask_trouble: >-
  Any {trouble}? | Any {trouble}? | Is there any {trouble} on the {part}? | Can you see {trouble}? | {trouble}? |
  Next is {trouble}. Look {place}. Any found? | Did you notice any {trouble}? | Check for {trouble}.
ask_sound: "{part} OK? | Is the {part} OK? | Does the {part} work? | Is the {part} secure? | {part}. Is that OK? | Is the {part} working correctly?"
ask_state: "{thing2}? | Is the {thing2} {state}, {state2} or {state3}? | How does the {thing2} look? | What's the {thing2}?"
ask_words: >-
  Where is it? | Describe the problem. | What's the note? | What did you find? | Any comments? | Leak location? |
  Tell me in your own words. | What's stopping you from reading it? | Give me the details. | Where is the damage?
instruct: >-
  Next is the {thing2}. It's {place}. Say "OK" when you're ready. | Hold the {part} for five seconds. |
  Open the {part} slowly. | Walk round to the {part}. Tell me when you're there.
ask_any: "{ask_number} | {ask_number} | {ask_trouble} | {ask_sound} | {ask_state} | {instruct} | {ask_words}"
check: >-
  I heard {heard}. Is that right? | I got {heard}. Is that correct? | {heard} is high. Right? | Was that {heard}? |
  {heard} is below the normal range. Is that right? | You said {heard}, yes? | Please confirm {heard} {unit}. |
  Did I hear {heard}? | {heard} is unusual. Are you sure? | Do you mean {heard}? | So {thing} is {heard}, correct?
missed: >-
  Sorry, I didn't catch that. | Didn't catch that. | I missed that. | I didn't understand that. |
  Sorry, I don't understand. | Could you say that again? | I couldn't hear you. Please try again.
mumble: >-
  uh | um the | hello | hmm okay | it's the uh | can you | and a | well I | is it on | so |
  yes the um | what I | {slot} | the {slot} uh | {a_thing} | some {slot} of the

# Other tasks. `slot` and `value` come from one of the topics in scenes.yml.
want: >-
  {value} | {value} | {value} please | I want {value} | I'd like {a_thing}, {value} |
  make it {value} | I need {a_thing} with {value} | do you have {value} | can I get {value} |
  let's try {value} | find me {a_thing}, {slot} {value} | what about {value} | {value} {slot} |
  how about {value} | I'm after {a_thing} for {value}, {more} | is there {a_thing} with {value} |
  {more}, {value} | {value} {slot} | I'm looking for {a_thing} with the {slot} {value} |
  how about the {value} {slot}
want_again: >-
  {want} | {want} | {value} | {value} {slot} | I want {value} | uh {value} | {context} |
  {context} | {context}
want_other: >-
  {value2} | {value2} then | what about {value2} | try {value2} | how about {value2} instead |
  {value2} {slot} | I'd like {value2} | how about {value2} | okay then {value2} |
  is there {a_thing} with {value2} | can I get {a_thing} with {value2} |
  well, how about {a_thing} for {value2} | how about the {value2} {slot} |
  I want {a_thing} with the {slot} {value2} | what about {value2} for the {slot}
refusal: >-
  no, {value} | not {value3}, {value} | Not {value3}! {value} | I said {value} | no I want {value} | not {value3} |
  I asked for {value} | {value}, not {value3} | I don't want {value3} | no, I need {a_thing} with {value}
offer: >-
  I found {a_thing} with {heard}, from {brand}. | {brand} has {heard}. |
  Here is {a_thing} for {heard}. | OK, {heard}. {brand} is the best match. |
  Your {slot} is {heard}. I suggest {brand}. | {heard}, with {brand}. |
  {brand} offers {a_thing}, {slot} {heard}, and is well reviewed | Booking {heard} with {brand}. |
  {brand} has {a_thing} with {heard}, {more}. | {brand} is a popular choice for {heard} |
  {brand} has {a_thing} in the {heard} {slot} | The {slot} at {brand} is {heard} |
  {brand} does {a_thing} with the {slot} {heard}, and is open late
no_offer: >-
  Sorry, I couldn't find {a_thing} with {heard}. | There are no results for {heard}. |
  I'm afraid we don't have {heard}. | Unfortunately {heard} is not available. |
  Sorry, there's no {slot} called {heard} |
  Sorry, there is no match for {a_thing} with the {slot} {heard} |
  I can't find {a_thing} in the {heard} {slot}
ask_slot: >-
  Which {slot}? | What {slot} do you want? | What {slot} should I look for? |
  Do you prefer {value3}, {value} or {value2}? | What sort of {slot} would suit you?
ask_more: When do you need it? | How many people is it for? | Which shop do you prefer? | What's your budget? | Morning or evening?
more: tomorrow | two adults | the nearest | under fifty dollars | evening | on the weekend | just me | a small one
no_matter: >-
  I don't mind | whatever | either is fine | any will do | no preference | I don't care which |
  anything | it makes no difference | doesn't matter | any | any {slot} | I don't care
brand: Acme | Blue Heron | Northline | Parker and Sons | Metro Plus | Sunrise Direct | Old Oak
detail: >-
  price | opening time | booking reference | website | delivery date | rating | email |
  return policy | location | contact | cost | size | exact name | schedule | number | warranty |
  total | duration | fare | gate | directions | menu | code | type | street | start time
follow_up: >-
  what's the {detail} | and the {detail} | can you give me the {detail} | {detail} |
  {detail} please | could I get their {detail} and {detail3} | okay, what is its {detail} |
  do you know the {detail} | what is the {detail} | what is the {detail} | what's their {detail} |
  may I have the {detail} | I need the {detail} | tell me the {detail} please |
  what {detail} does it have | which {detail} is that | ok and the {detail} and the {detail3} |
  what is the {detail} and {detail3} | {detail} and {detail3} | how much is it |
  when does it start | I'd like to know the {detail} | does it come with a {detail}
next_follow_up: >-
  what's the {detail2} | and the {detail2} | {detail2} | can I also get the {detail2} |
  okay and its {detail2} | what is the {detail2} | may I have the {detail2} | {detail2} please |
  what about the {detail2}
inform: The {detail} for {brand} is {number}. | Sure, it's {number}. | Their {detail} is {number} | {brand} lists it as {number} {brand2}
another: >-
  show me another | got any others | what else do you have | a different one please |
  something else | is there another one | any other choices | what else is there | next one
farewell: thanks, bye | thank you | thank you, that's all | okay bye | goodbye | thank you, bye now | see you
