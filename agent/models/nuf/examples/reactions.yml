# Things that people say to an agent, by tone. Model-labelled. Phrasings are divided by "|".
# The command examples and the public sets in sources.yml add to the lists of the same name.

wrong: >-
  that's wrong | wrong | incorrect | that's not right | no, that's not it | you heard me wrong |
  you've misunderstood me | that is not what I asked for | I didn't ask for that |
  not what I meant | you got it backwards | you mixed them up | that's somebody else's number |
  who said that | I said no such thing | that's the wrong one | you wrote it down wrong |
  fix the last entry | the previous value is off | you didn't hear me properly |
  that reading isn't mine | no no no | I already told you | I just said that |
  I've answered that already | you asked me that before | we already did this one |
  why are you asking me again | I gave you that a second ago |
  that isn't the answer to my question | you've logged it against the wrong item | bad read-back |
  that's a different number | you dropped a digit | you missed the decimal point | way off |
  that's miles out | no, listen | check what you wrote | you have it muddled | that was misheard |
  you picked that up wrong | that's not the value | hold it, that's an error |
  wait, that's not correct | you've got it wrong again | that's not what the gauge says |
  you recorded the wrong reading | that last number is wrong | I didn't tell you that |
  you're hearing things | that's not what came out of my mouth | you heard something else |
  no, you misheard | that isn't what I told you | I said something different |
  the value you read back is wrong | you've entered it incorrectly | you swapped the digits |
  undo that, it's wrong | that's not my answer | you didn't get that right |
  you mistook what I said | the one before is wrong | that needs correcting |
  no, I never gave you that | you made that up | that's not accurate | you messed that up |
  I told you that already | how many times do I have to say it | like I said before |
  we've been over this | didn't I just answer that | you just asked that

lost: >-
  what | huh | sorry | pardon | what? | say what | you what | excuse me | sorry, what |
  what was that | a what | check the what | which what | read the what | huh, what do you mean |
  meaning what | what does that mean | what is that | what's that | I don't get it |
  I don't understand the question | that went over my head | you're not making sense |
  I have no idea what you're talking about | that's all Greek to me | I don't know that word |
  I don't know what you're asking | what are you asking for exactly | say it in simpler words |
  explain that | I'm confused | help | help me | I need help | what do I do | how do I do that |
  I don't know how to check that | what am I looking at | what am I looking for |
  which gauge do you mean | where is that | I couldn't make that out | I didn't hear you |
  I missed what you said | it's too noisy, say it again | that's jargon to me |
  could you rephrase | can you clarify | not following | I'm not with you | what's a {thing2} |
  what do you mean by {thing2} | what does {thing2} mean | the {thing2}? what's that |
  I don't know what the {thing2} is | which one is the {thing2} | {thing2} what | sorry, the what |
  what {thing2} | you've confused me | that's unclear | beg your pardon | hm? | wait, what |
  repeat | I don't understand | I'm lost | I don't follow | what do you mean |
  what are you talking about | what do you want me to do | I don't know what that means |
  I'm not familiar with that | I've never heard that term | what's that when it's at home |
  in English please | that means nothing to me | I'm baffled | what on earth is that |
  sorry, say again | what did you say | what did you just ask | one more time | again please |
  I didn't get that | didn't catch it | sorry, missed it | what was the last bit |
  which one do you mean | what should I be checking | can you walk me through it |
  not sure what you mean | I'm unsure what to do here | I haven't the faintest what that is |
  could you explain it differently | you lost me there | what kind of answer do you want |
  is that a gauge or what | huh what | I can't work out what you're after |
  I don't know where that is | I can't find that | hang on, what | what's that mean | um, what |
  I don't get what you mean by {thing2} | {thing2}, what is that | check what | help please |
  I need some help here | help? | can you help

too_fast: >-
  too fast | slow down | slower | slower please | you're talking too fast |
  that was too quick for me | not so fast | I can't keep up | hold your horses, slow it down |
  you're racing | stop rushing me | don't hurry me | you speak so quickly I miss half of it |
  take it slowly | easy, easy, slow down | that flew past me |
  it all runs together at that speed | drop the pace | one thing at a time, slowly |
  you're rattling through it | you sound like an auctioneer |
  you're going at a hundred miles an hour | what's the hurry | why so fast | way too speedy |
  I can't follow at that rate | pace yourself | you're speeding through these |
  go easy, I'm not that quick | your speech is too rapid | you're getting ahead of me |
  steady on, slower | it's a blur when you talk like that | pump the brakes | you talk too fast |
  speak slower | speak more slowly please | can you slow down a bit | slow it down |
  slow down, I can't keep up | whoa, slow down | that's too quick | you're going too fast for me |
  a bit slower | way too fast | you're too quick | hang on, you're rushing |
  I can't catch it at this speed | go slower | take your time when you speak |
  you said that so fast | don't talk so quickly | less speed please |
  you're speaking faster than I can listen | you're flying through it | slow your roll |
  it's coming at me too fast | I'm struggling to keep up with you |
  you're talking nineteen to the dozen | dial back the speed | not so rapid |
  could you not speed through it | you zip through the words | this pace is too much for me |
  stop racing ahead | calm down and speak slowly

too_wordy: >-
  too long | too wordy | too many words | too much talking | too much information |
  keep it brief | shorter | be brief | less talk | less chat | stop explaining everything |
  I don't need the lecture | skip the explanation | enough with the instructions |
  yeah yeah, I know all that | I know, I know | just ask the question | just give me the item |
  you ramble | stop waffling | you go on and on | blah blah blah | cut to the chase |
  make it snappy | I don't need my hand held | no need for directions |
  I know where it is, you needn't tell me | that was long-winded | you're too verbose |
  trim it down | I don't need the whole story | leave out the padding | quit the commentary |
  short version please | why are your questions so long | you could say that in three words |
  stop babbling | save the sermon | I'm not a beginner, just list them |
  you don't need to spell it all out | bare minimum please | must you describe everything |
  get on with it | that's more than I need to hear | drop the small talk | you talk too much |
  you say too much | stop talking so much | keep it short | shorter please | less detail |
  too much detail | that's too much explanation | I don't need all that | no need to explain |
  I don't need the instructions | enough explaining | enough talking, just ask |
  just the questions | just tell me what to read | only the essentials | quit yapping |
  stop rambling | you're so long winded | your prompts are too long | you're very chatty |
  cut the fluff | cut it short | lose the extra words | I've heard all this before |
  I know the drill | I know how to do my job | I've been doing this twenty years, keep it brief |
  you're over explaining | too much hand holding | that was a mouthful |
  do you have to be so wordy | can you be more concise | say less | skip the intro |
  I don't need a tutorial | no speeches | stop narrating everything |
  it takes you forever to ask a question | you repeat too much stuff I know |
  just name it and I'll read it | why all the talk | no more lengthy directions

cut_off: >-
  you cut me off | I wasn't finished | I wasn't done | let me finish | I'm not done yet talking |
  stop interrupting | don't interrupt me | you interrupted me | you keep cutting me off |
  wait till I've finished | I was in the middle of a sentence | I was in the middle of saying it |
  you didn't let me finish | you spoke over me | don't talk over me |
  stop talking while I'm talking | I was only halfway through | I had more to say |
  I hadn't finished the number | can I finish | you came in too early |
  you stopped listening too soon | you cut in on me | don't barge in |
  give me a chance to answer | you didn't wait for me | I only paused for breath | let me speak |
  you only got the first half, I was still going | hear me out | I'm still talking |
  you chopped me off | you moved on before I answered | you never give me time to finish |
  wait for the rest of it | excuse me, I was talking | hold on, I'm not finished |
  you broke in mid sentence | let me talk | I can't get a word in | don't jump in when I pause |
  you answered before I'd said it all | I didn't get to finish | there's more, you didn't wait |
  you're too quick to cut in | I wasn't through | you cut me off again | don't cut me off |
  stop cutting me off | hey, you cut me short | I wasn't finished talking |
  I wasn't done speaking | I haven't finished | I hadn't finished | wait, I wasn't done |
  please let me finish my sentence | would you let me finish | let me complete the reading |
  you keep interrupting | quit interrupting me | why do you keep interrupting |
  you talked right over me | you started talking before I was done | you stepped on my answer |
  I was still saying the number | I was still reading it out | I was about to say the rest |
  that was only part of it | I hadn't said the last digit yet | wait until I stop talking |
  wait your turn | you jumped the gun | you didn't wait for the end | you barged in |
  give me time to get it out | you don't let me talk | I was mid sentence | stop jumping in |
  I had not finished what I was saying | allow me to finish | you took it before I was done |
  I paused, I didn't stop | you're not letting me answer | I was still going

annoyed: >-
  you idiot | idiot | stupid | stupid thing | stupid computer | dumb machine | you're useless |
  useless | you're hopeless | you suck | this sucks | this is ridiculous |
  this is so frustrating | ugh | argh | oh come on | oh for god's sake | for goodness sake |
  jesus christ | oh my god, seriously | damn it | damn you | damn this app | bloody thing |
  bloody hell, listen | what the hell is wrong with you | shut up | oh shut it | go to hell |
  screw you | fuck off | fucking useless | this is bullshit | you piece of crap |
  I hate this thing | I hate you | I hate talking to you | I can't stand this system |
  you're so annoying | you're irritating me | you drive me crazy | you're driving me nuts |
  you're doing my head in | I'm fed up with you | I've had it with this program |
  I'm tired of your nonsense | I'm losing my patience | you're wasting my time |
  what a waste of time | this is a joke | unbelievable | give me a break | are you kidding me |
  you've got to be joking | how hard can it be | not this again | can't you do anything right |
  do you ever listen | why are you so dumb | are you stupid | pay attention |
  who designed this garbage | this software is terrible | this assistant is rubbish | awful app |
  you're no help at all | you're a pain in the neck | I want a real person |
  give me back my clipboard | I'm going to throw this headset away | stop nagging |
  stop bugging me | leave me alone | get lost | you're the worst | brainless robot | you clown |
  you muppet | dimwit | genius, just genius, not | thanks for nothing |
  oh great, here we go again | this thing never works | you never get it right |
  you're making me angry | good grief | you're pathetic | this bot is trash |
  I'm done with you, honestly | you stupid thing | you dumb robot | useless piece of garbage |
  this thing is useless | this thing is stupid | this app is garbage | this is so annoying |
  this is infuriating | you're terrible at this | you're awful | you are so bad at this |
  you're a nightmare | you're testing my patience | you're starting to annoy me |
  you're winding me up | you're pissing me off | I'm getting really annoyed |
  I'm so frustrated with you | I'm sick of this | I'm sick of this thing |
  I've had enough of you | enough already | for heaven's sake | for pete's sake |
  for the love of god | oh for fuck's sake | god damn it | dammit | seriously? | come on, really |
  are you serious | oh please | sheesh | jeez | what is wrong with you | what's your problem |
  is it that difficult | it's not rocket science | clean your ears out | are you even listening |
  why won't you listen | listen to me, dummy | you numbskull | you imbecile | you jerk |
  you halfwit | you stupid bot | blasted machine | stupid bloody app | worthless gadget |
  heap of scrap, this assistant | a clipboard is better than you |
  I could do this faster by hand | I'd rather write it down myself | you make this job harder |
  whoever made you should be fired | I wish they'd never installed you |
  talking to you is like talking to a wall | this is the dumbest system ever | you're a joke |
  you're killing me | I give up on you | well done, genius | wow, so helpful, not | happy now |
  satisfied? | get it through your head | get it right for once | stop being so stupid |
  I can't believe how bad you are | you dolt | you fool | you dummy | you twit |
  you useless thing | you stupid app | you heap of junk | you waste of space | dumbass | moron

pleased: >-
  thanks | thank you | thanks a lot | great, thanks | perfect | that helped | that's helpful | brilliant |
  exactly what I needed | that's just what I wanted | wonderful, thank you so much! | awesome! |
  nice one | good job | you're a star | much appreciated | that was easy | ah, now I get it |
  that makes sense, thanks | sounds great! | good idea, I'll try that | I love it! | that's a great suggestion |
  ooh, I'll have to check that out | that one is my favourite! | excellent choice | I'll take it |
  yes! that's the one | that sounds really good, I will give it a go | oh I loved that | cool, I'll look into it |
  I'm definitely going to do that | that's right up my street | you've been a big help | that works for me |
  oh nice, that looks interesting | I really enjoyed that one | great, thank you, goodbye | thanks, bye

let_down: >-
  I don't like that one | not really my thing | that doesn't suit me | I wasn't keen on it | meh |
  that's no good to me | that doesn't help | I'd rather not | hmm, not quite what I had in mind |
  I didn't enjoy that | that's too expensive for me | that won't work for me | I'm not interested in that |
  it was okay I guess, not great | I've tried that and it was bad | no, I'm not a fan | that's a pity |
  that's not the kind I like | not my favourite | I was hoping for something better | sounds boring

request: >-
  skip | skip it | skip this one | next | stop | stop here | quit | I'm done for today | pause |
  wait | hold on | one moment | just a second | give me a minute | hang on, I'm walking over |
  let me look | let me get my torch | come back to it later | I can't read it |
  the gauge is broken | the display is dead | it's not fitted here | doesn't apply | what's left |
  what's the normal range | go back | go to {thing2} | take a note |
  note that the {part} is {flaw} | add a note, {defect} | I need to go | finish up | bye |
  that's enough for now | save it, I'm off to lunch | I'm finished | we're done here |
  let me check | I can't get to it, the door is locked | it's too dirty to read |
  wait, the needle is still moving | let's skip that | leave it for later | move on |
  move on to the next one | I'll do that one last | not now | pass | forget this one |
  can we skip it | no, skip it | stop please | let's stop | I have to stop now | end the round |
  that's it for today | I've been called away | shift's over | we'll finish tomorrow |
  no more for now | hang on | hold on a sec | wait a minute | one sec | stand by | give me a sec |
  hold on, someone's talking to me | wait, I dropped my pen | just getting my glasses |
  nearly there | I'm on my way to it | let me wipe it first | let me get closer |
  hold on, phone's ringing | I need a break | wait while I open the panel | let me find my keys |
  the needle's missing | the screen is blank | it's fogged up, can't read it | no access today |
  that machine is shut down | we don't have one of those | it's been removed | how many are left |
  are we nearly done | what did I say for {thing2} | read back the last one | what should it be |
  is that normal | faster please | you can speed up | put in a note that {defect} |
  for the record, {defect} | note, the {part} is {flaw} | tell maintenance the {part} is {flaw}

answer: >-
  ok | okay | done | ready | got it | I see it | found it | all right | go ahead | ok, I'm there | right |
  I'm holding it | yep, done that | I've let go | okay, what's next | finished that | sure
