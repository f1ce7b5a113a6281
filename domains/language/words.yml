# Single words. Each list is separated by spaces, in lower case, with contractions spelt out.

# Dropped wherever they stand, before any template is tried.
ignored: please kindly just

# A clause may begin at one of these with no comma before it.
conjunctions: and but then also because
after_so: i we you it let can could skip there that this do

# A description that holds one of these may be a request instead.
about_the_talk: >
  i me my you your yourself question volume detail details detailed explanation explanations
  instructions session
hesitations: oh well so and then
articles: the my our a an this that

# These take an object, so what follows them with no comma is not a second command or a reason.
governing: stop skip quit repeat help back pause end exit finish pass note undo continue where how why what
reason_openers: as since due it the there i we no not too someone they

# Before a number, these say when or how surely, and name no gauge.
never_a_gauge: yesterday usually normally maybe probably perhaps earlier expected normal limit max min
# What a step's name may be followed by: "the steam pressure gauge".
instruments: >
  gauge dial meter display indicator readout screen sensor reading value level step check question
  item one entry number answer thing

never_in_names: and but i you we me it is are was were am be do does did not that this there should can

grammar: >
  a an the this that these those my your our his her their its i you we he she they me us him them
  it is are was were am be been being do does did have has had can could would should shall might
  must not no yes to of in on at by for from with about as into onto over under up down out off
  back and but or so if then than because what where when why how which who there here now again
  all any some very too also still only really quite go going get got say said tell let one last
  next first like want need will

# Words that follow "I'm", "this is" or "hey" and are nobody's name. One that ends in -ing, -ed or
# -ly need not be listed. An unlisted word is still no name unless the classifier thinks it one.
not_names: >
  done lost sorry fine good ok ready new sure unsure stuck busy late early cold hot warm hungry
  thirsty sick ill well great bad wrong right afraid aware alone away home inside outside upstairs
  downstairs near nearby behind almost through set glad happy sad angry mad deaf blind old young
  slow fast quick low high normal full empty open shut broken wet dry dirty clean rusty loose tight
  hard easy difficult safe unsafe dangerous odd weird strange stupid silly ridiculous nonsense
  rubbish terrible awful correct true false zero two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
  twenty thirty forty fifty sixty seventy eighty ninety hundred thousand minus gone
  worn bent torn free clear certain positive negative unable able impossible possible important
  heedful computer assistant agent machine robot mate buddy pal man dude guys everyone everybody
  friend boss sir madam hello hi hey thanks thank yeah yep nope wait stop skip help repeat slower
  faster louder quieter listen look start begin round check inspection checklist morning afternoon
  evening today tomorrow nothing something nobody someone somebody none never always maybe later
  better worse best worst same different more less much enough nice cool perfect oh wow oops
  water oil steam gas air smoke rust pressure temperature level red green blue yellow black white

# Names after "I'm", and everyday words elsewhere: "sorry, mark it as low".
names_or_words: bill bud chuck dawn don frank grace jack mark max nick pat ray rob rose sue

# Common given names that are not also everyday words. One that is missing here is still
# understood, but the agent asks before it signs a record with it.
given_names: >
  aaron abdul adam adrian ahmed aidan aisha alan albert alejandro alex alexander alexandra ali
  alice alicia alison amanda amelia amir amit amy ana andre andrea andrew andy angela anita ann
  anna anne anthony antonio arjun arthur ashley barbara barry ben benjamin beth betty bob bobby
  brad brandon brenda brian bruce callum cameron carl carla carlos carmen carol caroline catherine
  charles charlie charlotte chen chloe chris christine christopher cindy claire clara colin connor
  craig cynthia dan dana daniel danny darren dave david debbie deborah denise dennis derek diana
  diane diego dmitri donald donna doris doug douglas dylan ed eddie eduardo edward elena eli
  elizabeth ella ellen emily emma eric erica erin ethan eva fatima felix fernando fiona francis
  francisco fred gabriel gareth gary gavin geoff george gerald gina gloria gordon graham greg
  hannah hans harold harry hassan heather hector helen henry hiroshi howard hugh hugo ian ibrahim
  igor imran irene isaac isabel ivan jackie jacob jake james jamie jan jane janet jason javier
  jean jeff jennifer jenny jeremy jerry jess jesse jessica jill jim jimmy jo joan joanne joe joel
  john johnny jon jonathan jordan jorge jose josé joseph josh joshua joyce juan judy julia julie
  justin karen karl kate katherine kathy katie keith kelly ken kenji kenneth kevin kim kofi kyle
  larry laura lauren lee leo leon lewis li liam linda lisa liz logan lou louis louise lucas lucy
  luis luke lynn malcolm manuel marco marcus margaret maria maría marie mario marta martha martin
  mary matt matthew maya megan mei melissa mia michael michelle miguel mike mohamed mohammed monica
  muhammad nadia nancy naomi natalie nathan neil nicholas nicola nicole nigel nina noah nora olga
  oliver olivia omar oscar owen pablo pam pamela patricia patrick paul paula pedro pete peter phil
  philip pierre priya rachel rafael rahul raj ralph ramon ravi raymond rebecca ricardo richard
  rick rita robert roberto roger ron ronald rosa ross roy russell ruth ryan sally sam samantha
  samuel sandra sanjay sara sarah scott sean sergio shane sharon shawn sheila simon sofia sophia
  sophie stan stanley stephanie stephen steve steven stuart susan tanya tara ted teresa terry
  theresa thomas tim timothy tina todd tom tommy tony tracy travis trevor tyler valerie vanessa
  vera veronica vicky victor victoria vincent walter wayne wei wendy william yuki yusuf zach zoe
