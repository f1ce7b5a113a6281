- asks: |
    I heard 105 psi. Is that right?
    Was that 62 degrees?
    Did you say 14?
    I heard 3.5 bar. Is that right?
  said: |
    yes | yes for christ's sake
    yes | that's right dear
    yes | yep
    yes | Correct.
    yes | spot on
    yes | aye
    yes | uh huh
    yes | that's what I said
    yes | bang on mate
    yes | yes yes same only
    yes | is correct
    yes | you got it
    yes | affirmative
    yes | no yeah that's it
    yes | ten four
    yes | for the third time, yes
    yes | just looked again and it is
    yes | sí, that one
    yes | you heard right, log it
    yes | mm-hm
    yes | nothing wrong with your ears
    yes+ | yes and the gauge glass is cracked
    yes+ | right, there's a drip under it too
    no | you've got cloth ears
    no | nope
    no | No, that's wrong.
    no | not even close
    no | I never said that
    no | negative
    no | yeah no that's not it
    no | naw
    no | you hear wrong
    no | where the hell did you get that from
    no | sorry my mistake, I misread it
    no | uh-uh
    no | close but no
    no | wrong number
    no | that isn't what I told you
    no+ | no, and the pipe's shaking like mad
    none | hang on let me look again
    none | I think so maybe
    none | what did you say
    none | Dave pass us the torch
    none | it was yesterday
    none | yes but that's the other gauge
    none | is that normal
    none | can't remember what I said
    none | right, where did I put my glasses
    none | could be
    none | yeah I'll be there in a minute Sue
    none | um
    none | yes and no
    none+ | hard to say, the needle's jumping all over
    none+ | what's that grinding noise
- asks: |
    160 psi is above the normal range. Is that right?
    98 degrees is higher than usual. Is that right?
    That's 12 bar, which is above the limit. Is that correct?
  said: |
    yes | yeah I know, it's high
    yes | afraid so
    yes | it really is that high
    yes | I checked twice
    yes | that's what the gauge says
    yes | yes it's over
    yes | no mistake
    yes | believe it or not, yes
    yes | too high yes, I see with my eyes
    yes | Unfortunately that's correct.
    yes | yep way up
    yes | I'm not making it up, put it down
    yes | sure is
    yes | it's not normal but it's right
    yes+ | yes and the relief valve's weeping
    yes+ | it is, and the motor sounds awful
    no | no no it's nowhere near that
    no | oops I read the wrong scale
    no | God no
    no | you misheard, it's normal
    no | it's lower than that
    no | scratch that, wrong dial
    no | not so high, no
    no | slip of the tongue, sorry
    no | that's not the number I gave
    no | nah it's in the green
    no+ | wrong figure, though the casing is leaking
    none | what's the normal range
    none | should I be worried
    none | let me tap the gauge
    none | is it? huh
    none | probably
    none | Ahmed, does this usually run high
    none | who set that limit
    none | it was last week
    none | yes if I'm reading the right one
    none | what happens if I say yes
    none+ | dunno, the gauge is full of water
- asks: |
    20 psi is below the normal range. Is that right?
    9 volts is lower than expected. Is that right?
    15 percent is under the minimum. Is that correct?
  said: |
    yes | yes it's low
    yes | I know, that's all it's showing
    yes | sadly yeah
    yes | it's dropped that far, aye
    yes | low but correct
    yes | that is the reading madam
    yes | no kidding, it really is
    yes | yup, well under
    yes | confirmed
    yes | exactly that
    yes+ | right, and something's rattling inside
    no | no it's much more than that
    no | you dropped a digit
    no | it isn't low at all
    no | my bad, had my thumb over it
    no | incorrect
    no | hell no
    no | I said it wrong, take it off
    no | not this number, other number
    none | how low is too low
    none | give it a minute to settle
    none | might be, it's dark in here
    none | okay so what do I do
    none | on the spare it is
    none | I suppose it could be
    none | no sugar in mine thanks Pat
    none+ | wait, there's a puddle forming under here
- asks: |
    I heard leaks found. Is that right?
    So there is a leak. Is that right?
  said: |
    yes | yes it's leaking
    yes | there's a leak alright
    yes | dripping away
    yes | yeah, at the flange
    yes | it's pissing out
    yes | leak is there, yes
    yes | That's correct.
    yes | found one, yep
    yes | wet all underneath
    yes | 'fraid so
    yes+ | yes and the guard's loose as well
    no | no leaks
    no | I said no leaks found
    no | it's bone dry
    no | other way round
    no | nothing's leaking
    no | no no, tight as a drum
    no | wrong
    no | yeah no there isn't one
    no+ | no leak, but the belt's frayed
    none | might just be condensation
    none | there was one last month
    none | yes on the other pump
    none | does a damp patch count
    none | I'll wipe it and see
    none | sort of, not sure
    none | Kev is this ours or is it rain
    none | yes well, possibly
    none+ | never mind that, the bearing's red hot
- asks: |
    I heard no leaks. Is that right?
    So nothing is leaking. Is that right?
  said: |
    yes | yes no leaks
    yes | no leaks
    yes | dry as a bone
    yes | right, none
    yes | not a drop
    yes | correct, nothing
    yes | nothing is leaking sir
    yes | all dry, yeah
    yes | That's it.
    yes | no, no leaks at all
    yes+ | right, no leaks, but it's making a horrible whine
    no | no, there is a leak
    no | it's leaking
    no | I said oil leaks, not no leaks
    no | wrong, it's dripping
    no | there's a bloody great puddle
    no | actually I've just spotted one
    no | you got it backwards
    no | not right, have leak
    none | none that I've seen so far but I haven't been round the back
    none | yes, more or less
    none | there weren't any this morning
    none | I hope so
    none | can't see underneath
    none | do you mean air or oil
    none | one sec, phone
    none+ | yes apart from a bit of a weep at the seal
- asks: |
    I heard tyres not OK. Is that right?
    So the tyres failed the check. Is that right?
  said: |
    yes | yeah they're bald
    yes | not OK, correct
    yes | they're knackered
    yes | front one's flat
    yes | yes fail them
    yes | tyres no good
    yes | right, cords are showing
    yes | they are not okay
    yes | yessir
    yes+ | yep and the brakes feel spongy too
    no | no they're fine
    no | tyres are OK
    no | I said they're all okay
    no | nothing wrong with them
    no | brand new, pass them
    no | nope, good tread all round
    no | you misunderstood
    no+ | tyres are good, it's the mirror that's smashed
    none | they're borderline, I don't know
    none | what's the legal tread
    none | on the trailer yes, not looked at this one
    none | they were bad before they got changed
    none | let me get the gauge
    none | kind of
    none | whose truck is this anyway
- asks: |
    I heard oil level low. Is that right?
    So the oil is low. Correct?
  said: |
    yes | it's low yeah
    yes | below the min mark
    yes | barely on the stick
    yes | needs topping up, yes
    yes | oil is less, correct
    yes | aye hardly any in it
    yes | Indeed.
    yes | low, like I said
    yes+ | yes and it's gone milky
    no | no it's full
    no | level's fine
    no | I said not low
    no | it's right between the marks
    no | if anything it's overfilled
    no | plenty oil
    no | nah you've got that wrong
    no+ | oil's okay, the coolant's what's empty
    none | it was until Friday
    none | maybe, we're parked on a slope
    none | which mark is the minimum
    none | I'll dip it again
    none | yes but it always looks like that when it's running so who knows
    none | what oil does it take
    none | low-ish? can't really tell
    none+ | can't tell, sight glass is cracked
- asks: |
    I heard guards in place. Is that right?
    So the guards are OK. Is that right?
  said: |
    yes | all on and bolted
    yes | yep they're fine
    yes | guards are good
    yes | none missing
    yes | that's so
    yes | no problems with them
    yes | yah all secure
    yes | quite right
    yes+ | yes, the floor's oily round here though
    no | no one's missing
    no | the guard's off
    no | I said not in place
    no | it's lying on the floor
    no | they're not
    no | no, is broken
    no | far from it
    none | the ones I can see
    none | should be
    none | they were at handover
    none | how many are there meant to be
    none | yes on line two, this is line three
    none | mind your head Jan
    none+ | yeah except one's a bit wobbly
- asks: |
    I heard unusual noise. Is that right?
    So it sounds abnormal. Is that right?
  said: |
    yes | yeah it's knocking
    yes | like a bag of spanners
    yes | definitely
    yes | it doesn't sound right at all
    yes | strange noise yes
    yes | can't you hear it
    yes | too right
    yes+ | yes and it's getting hot too
    no | no, the usual noise
    no | sounds normal
    no | purring like a kitten
    no | I said nothing unusual
    no | no that was me coughing
    no | it's quiet
    none | I don't know what it normally sounds like
    none | can't hear with these ear defenders
    none | it did earlier on maybe
    none | could be next door's
    none | shh let me listen
    none | yes, or perhaps it's just me
- asks: |
    I heard brakes OK. Is that right?
    So the brakes passed. Correct?
  said: |
    yes | stops on a dime
    yes | brakes are fine
    yes | yeah sweet as
    yes | nowt wrong with them
    yes | passed, yes
    yes | roger that
    yes | working good
    yes+ | they're fine yes, steering's got a lot of play
    no | no they're shot
    no | pedal goes to the floor
    no | not okay, I said not
    no | failed
    no | absolutely not
    no | brake is not holding
    none | I haven't driven it yet
    none | okay-ish
    none | Steve says they are
    none | handbrake or foot brake
    none | I guess
    none+ | yes but only if you pump them
- asks: |
    I heard no damage. Is that right?
    So you found no damage. Correct?
  said: |
    yes | not a scratch
    yes | no damage
    yes | right you are
    yes | none, yes
    yes | it's in perfect nick
    yes | nope, no damage, that's right
    yes | all intact
    no | no, it's cracked
    no | there is damage
    no | I said some damage
    no | big dent in the side actually
    no | that's the opposite of what I said
    no | it's smashed to bits
    none | nothing major I suppose
    none | too dirty to tell
    none | is paint damage
    none | still looking
    none | yes as of last Tuesday
    none+ | hold on, why's that warning lamp on
- asks: |
    I heard you haven't taken your tablets. Is that right?
    So no tablets yet today. Is that right?
  said: |
    yes | that's right, I forgot
    yes | not yet, no
    yes | I haven't
    yes | they're still in the box
    yes | yes I've not had them
    yes | guilty as charged
    yes | true, I no take
    yes+ | that's right, they make me so queasy
    no | I have taken them
    no | no I had them with my porridge
    no | took them at eight
    no | you've muddled it dear, they're all gone down
    no | wrong, I did
    no+ | I did take them, and I've been giddy ever since
    none | now did I or didn't I
    none | which tablets
    none | that was yesterday I missed
    none | I'll go and look in the box
    none | my daughter does all that
    none | some of them perhaps
- asks: |
    I heard you slept badly. Is that right?
    So you had a bad night. Is that right?
  said: |
    yes | hardly a wink
    yes | yes love, dreadful
    yes | tossed and turned
    yes | I did, aye
    yes | no sleep at all
    yes | sure did honey
    yes+ | yes, my legs were cramping all night
    no | no I slept like a log
    no | I said not badly
    no | it was a good night
    no | oh no, eight hours
    no | very well I sleep
    none | so so
    none | Sunday I did
    none | my husband did
    none | what do you call bad
    none | is that the postman
    none+ | I'm more bothered about this lump on my neck
- asks: |
    Shall we skip the horn?
    Do you want to skip this step?
    Shall I leave this one out?
  said: |
    yes | yeah skip it
    yes | go on then
    yes | please
    yes | might as well
    yes | leave it out
    yes | sure why not
    yes | fine by me
    yes | yes, next
    yes | okay
    yes | don't need it, skip
    yes | kindly skip
    yes | I don't see why not
    yes+ | yes skip it, the ladder up there's broken
    no | no I'll do it
    no | don't skip
    no | we'd better not
    no | nah I'm right here, let's check it
    no | keep it in
    no | I want to do this one
    no | no skipping
    no | who said anything about skipping
    no+ | no, it needs checking, it's been faulty all week
    none | can I come back to it later
    none | will I get in trouble
    none | what step is it
    none | depends how long it takes
    none | we skipped it last time
    none | yes but only if the boss okays it
    none | oi, move that van
    none | hmm let me think
- asks: |
    Do you want to stop here?
    Shall we finish for now?
    Would you like to end here?
  said: |
    yes | yes that'll do
    yes | let's call it a day
    yes | I've had enough
    yes | stop, yes
    yes | God yes
    yes | aye, pack it in
    yes | I think we'd better, thank you
    yes | finish please
    yes | yeah I'm done
    yes | no more, that's me
    yes | Yes please, bye now.
    yes+ | yes, I've a rotten headache coming on
    no | no keep going
    no | not yet
    no | carry on
    no | don't stop
    no | I was talking to someone else, no
    no | we've only just started
    no | I want continue
    no | nah let's get it finished properly, few more to go
    no+ | no, go on, though my back's playing up
    none | how much is left
    none | will it save
    none | what time is it
    none | up to you
    none | in a bit maybe
    none | yes but first what was that last one
    none | get down Tiddles
    none | I'm in two minds
- asks: |
    Shall I undo the last entry?
    Do you want me to delete that answer?
  said: |
    yes | yes get rid of it
    yes | scrap it
    yes | do
    yes | yeah it was wrong
    yes | take it off please
    yes | if you would
    yes | wipe it
    yes | go ahead
    yes | ya ya remove
    yes | obviously
    no | no leave it
    no | don't you dare
    no | it was right, keep it
    no | no no no
    no | never mind, let it stand
    no | no need
    no | please don't
    no | I'm good, it stays
    none | what was the last one
    none | read it back first
    none | can you get it back after
    none | yes but not that one, the one before
    none | erm I'm not sure now
    none | who's had my clipboard
    none+ | hang about, this hose is bulging
- asks: |
    Shall I mark it as out of service?
    Shall I raise a work order?
    Do you want me to report that to the supervisor?
  said: |
    yes | yes do that
    yes | you'd better
    yes | absolutely
    yes | yeah put it through
    yes | please do the needful
    yes | damn right
    yes | about time somebody did
    yes | good idea
    yes | no question, do it
    yes | that'd be great ta
    yes | I reckon so, go for it
    yes+ | yes, and the one next to it's leaking too
    yes+ | do, it's been getting worse for weeks
    no | no don't bother
    no | it's already been done
    no | nah she'll be right
    no | not necessary
    no | I'd rather you didn't
    no | no thanks I'll sort it myself
    no | hold off, no
    no | yeah nah leave it
    no+ | not for that, but the coupling's cracked
    none | who sees it
    none | let me ask the foreman
    none | maybe after lunch
    none | has anyone done that already
    none | yes if it's still doing it tomorrow
    none | not my call
    none | what do you think
    none | yes Tina I've got the keys
- asks: |
    Is your name Maria?
    Am I speaking to George?
    Is that Mrs Patel?
  said: |
    yes | speaking
    yes | that's me
    yes | the one and only
    yes | it is, dear
    yes | yes who else would it be
    yes | last time I checked
    yes | yes myself
    yes | Yes, good morning.
    yes | you've got the right person
    yes | all my life
    yes | 'tis
    yes+ | yes it's me, and I'm feeling rather poorly
    no | no this is the carer
    no | wrong person
    no | never heard of them
    no | that's not my name
    no | no I'm Chris
    no | it's the daughter actually
    no | do I sound like it? no
    no | not me, sorry
    no+ | no I'm the neighbour, and I'm worried there's no food in the house
    none | who's asking
    none | why do you want to know
    none | hello? hello?
    none | speak up
    none | are you a robot
    none | that's a nice name
    none | wait till I turn the telly down
    none | how do you spell it
- asks: |
    Ready to go on?
    Shall we carry on?
    Are you ready for the next one?
  said: |
    yes | ready
    yes | fire away
    yes | hit me
    yes | crack on
    yes | as I'll ever be
    yes | let's go
    yes | yep I'm back
    yes | all set
    yes | okay proceed
    yes | get on with it
    yes | born ready
    yes | righto
    yes | no problem, go
    yes+ | yeah go on, bit light-headed mind
    no | not yet
    no | no give me a minute
    no | I'm not ready
    no | nope, hands full
    no | not now
    no | no wait please
    no | I need a break first
    no | can't just now
    no+ | no I need to sit, my knee's gone again
    none | where were we
    none | how many more
    none | are you ready, Tom
    none | it's started raining
    none | what's it about
    none | ish
    none | pardon
    none+ | that fan shouldn't be wobbling like that
- asks: |
    Have I helped you?
    Was that helpful?
    Did I help today?
  said: |
    yes | you have, thank you
    yes | loads
    yes | I suppose you did, I'll give you that
    yes | not bad for a machine
    yes | very much helpful
    yes | couldn't have done it without you
    yes | you're a star
    yes | yes, and can you tell me the next bus as well
    yes | hate to admit it but yeah
    yes | just what I needed
    yes | cheers, that did the job
    yes | more than my son does
    yes | yes now let me get on
    yes+ | you did, I'm still worried about my ankle though
    no | not really
    no | oh yeah, massive help, wasted my whole morning
    no | about as much use as a chocolate teapot
    no | not in the slightest
    no | I'm none the wiser
    no | you tried dear but no
    no | no, get me a real person
    no | quicker with a pen and paper
    no | brilliant, wrong three times, well done
    no | useless
    no+ | no and the pump's still leaking
    none | we'll see
    none | why do you always ask that
    none | helped with what
    none | what's the weather doing
    none | ask me tomorrow
    none | a bit yes a bit no
    none | you did last week
    none | goodbye
    none+ | I keep getting these headaches
- asks: |
    Was that fun?
    Did you enjoy that?
    Did you like the game?
  said: |
    yes | oh it was lovely
    yes | I haven't laughed so much in ages
    yes | great craic
    yes | yes let's have another
    yes | better than I expected
    yes | go on, I did enjoy it
    yes | very nice, I like
    yes | it was a hoot
    yes | not half
    yes | yeah, make it harder next time
    yes | even though you cheated, yes
    yes | loved it
    yes+ | I did, took my mind off this toothache
    no | boring
    no | oh thrilling, like watching paint dry
    no | not my cup of tea
    no | I've had more fun at the dentist
    no | can't say I did
    no | no, put the radio on instead
    no | too childish for me
    no | bit rubbish honestly
    no+ | no I can't concentrate, I feel sick
    none | did you
    none | what was the answer again
    none | who won
    none | my sister likes that sort of thing
    none | hmm, hard to say
    none | is it lunchtime
    none | it used to be
    none | I must put the bins out
- asks: |
    Was I good company?
    Did you like our chat?
  said: |
    yes | the best, pet
    yes | it's always nice talking with you
    yes | you'll do
    yes | you brightened my morning
    yes | yes, ring again tomorrow would you
    yes | bless you, of course
    yes | beats talking to the wall, so yes
    yes | surprisingly, yeah
    yes | I wouldn't have missed it
    yes | like a friend, yes
    yes+ | yes, I've not seen a soul for two weeks and it's getting me down
    no | no you go on too much
    no | I prefer the cat
    no | oh sure, riveting, I nearly nodded off
    no | frankly no
    no | you get on my nerves
    no | not today
    no | nah, leave me be
    none | what a funny question
    none | do you get lonely
    none | you're a computer
    none | was I
    none | there's somebody at the door
    none | I couldn't say
    none | Margaret's coming at three
    none+ | my feet have swelled up like puddings
- asks: |
    Is someone in danger?
    Is this an emergency?
    Does anyone need urgent help?
  said: |
    yes | yes!
    yes | yes hurry
    yes | YES for fuck's sake
    yes | yeah me
    yes | he's not breathing
    yes | please, quickly
    yes | send an ambulance
    yes | I'm afraid so
    yes | yes two people
    yes | of course, he's trapped
    yes | is very bad, yes, come
    yes | aye get somebody
    yes | I can't get up, so yes
    yes | stop asking and call them
    yes | it's real
    yes | help
    yes | yes sorry to be a bother
    no | no no everyone's fine
    no | false alarm
    no | it's a figure of speech
    no | God no, I was joking
    no | that was the telly
    no | nobody's hurt
    no | no it's only a drill
    no | calm down, we're all right
    no | no danger, all okay
    no | you misheard me
    no | good heavens no
    no | I was just reading the label
    no+ | no but that valve does need fixing
    no+ | nothing urgent, my hip's just sore
    no+ | not now, though someone will trip on that cable
    none | what
    none | I don't know
    none | let me go and see
    none | why are you asking
    none | Mick, you all right over there
    none | what counts as urgent
    none | who would you call
    none | hard to tell from here
    none | say again
    none+ | not sure, he looks a bit pale
- asks: |
    Shall I let your daughter know?
    Would you like me to tell the nurse?
    Shall I ask someone to ring you?
  said: |
    yes | that would be kind
    yes | oh would you
    yes | yes please love
    yes | I suppose you'd best
    yes | it'd put my mind at rest
    yes | I wouldn't say no
    yes | please, I thank you
    yes | alright then
    yes+ | do, the swelling's worse today
    no | don't go bothering anybody
    no | no fuss please
    no | I'll do it myself
    no | certainly not
    no | you're alright, no
    no | keep it between us
    no+ | no, it's only a bit of blood in my water
    none | what would you say
    none | is it Thursday today
    none | they're always so busy
    none | perhaps, I'll think about it
    none | yes but not unless it gets worse
    none | does it cost anything
- asks: |
    I heard the belt is worn. Is that right?
    So the belt needs attention. Is that right?
  said: |
    yes | worn to hell
    yes | yes it's all cracked
    yes | wants changing, yeah
    yes | it's had it
    yes | belt is finish, yes
    yes | precisely
    yes | it's no good
    yes+ | yes, pulley's out of line as well
    no | belt's fine
    no | I said warm, not worn
    no | no it's nearly new
    no | there's no wear on it
    no | mistake, it's good
    no+ | not the belt, no, the bearing's what's going
    none | the old one was
    none | depends who you ask
    none | can't see with the cover on
    none | yeah maybe, maybe not
    none | got a part number for it
    none | which belt
- asks: |
    I heard lights not working. Is that right?
    So the lights failed. Correct?
  said: |
    yes | dead, the pair of them
    yes | not working, no
    yes | yeah nothing comes on
    yes | they're out
    yes | light is not coming, correct
    yes | that's about the size of it
    yes | kaput
    yes | you heard me right
    yes+ | yes and the wiring's been chewed
    no | they work
    no | no, now working I said
    no | all lit up fine
    no | nein, they are good
    no | wrong way round, they passed
    no | bright as day
    none | is the ignition meant to be on
    none | I can't see from the seat
    none | they weren't on Monday
    none | Jo, stand at the back and tell me
    none | yes, I think, it's very sunny though
    none | front or rear
- asks: |
    I heard filter clean. Is that right?
    So the filter is OK. Is that right?
  said: |
    yes | spotless
    yes | it's clean yeah
    yes | not blocked at all
    yes | good to go
    yes | ja, correct
    yes | could eat your dinner off it
    yes | mhm it's fine
    yes | a hundred percent
    yes+ | clean yes, housing clip's snapped though
    no | it's filthy
    no | no, clogged solid
    no | needs a clean is what I said
    no | anything but
    no | is dirty, no
    no | ha, you must be joking
    none | clean enough maybe
    none | the outer one is, haven't pulled the inner
    none | it will be when I've washed it
    none | when was it last changed
    none | lid won't come off, hang on
    none | according to the sheet
- asks: |
    I heard valve closed. Is that right?
    So the valve is shut. Correct?
  said: |
    yes | shut tight
    yes | fully closed
    yes | it's not open, right
    yes | yup, and locked
    yes | haan ji, closed
    yes | that is affirmative
    yes | 'course it is
    yes+ | closed, yes, but the stem's dripping
    no | it's open
    no | no wide open
    no | I said not closed
    no | sorry, no, handle's in line, it's on
    no | nuh-uh
    no | only half, so no
    none | which way is closed on these
    none | it's supposed to be
    none | the bypass is
    none | yes unless someone's been at it
    none | I'm not there yet
    none+ | can't tell, the handle's sheared off
- asks: |
    Would you like to play a game?
    Shall we have another round?
    Do you want to try a riddle?
  said: |
    yes | ooh yes
    yes | you've twisted my arm
    yes | don't mind if I do
    yes | just a quick one
    yes | why ever not
    yes | I'm game
    yes | okay I try
    yes | bring it on
    yes | I thought you'd never ask
    yes+ | yes, anything to distract me from this earache
    no | not today thank you
    no | I'll pass
    no | can't be bothered
    no | some other time dear
    no | no my programme's starting
    no | I'd sooner eat my hat
    no | I'm good thanks
    no+ | no I feel too shivery and rotten
    none | how does it work
    none | is it hard
    none | when's the bus
    none | my Albert loved a puzzle
    none | ooh I don't know
    none | yes Brenda, in the top drawer
- asks: |
    Did you mean pump two?
    Was that the north compressor?
    Do you mean the High Street stop?
  said: |
    yes | that's the one
    yes | the very same
    yes | bingo
    yes | I did, yes
    yes | yeah sorry, should have said
    yes | well duh
    yes | this one, yes
    yes | exactly so
    yes | got it in one
    no | no the other one
    no | not that
    no | I meant a different one
    no | nowhere near
    no | no no, listen
    no | try again sunshine
    no | why would I mean that, no
    none | is that what it's called
    none | which ones are there
    none | either, I don't mind
    none | I've lost track
    none | might have done
    none | you're breaking up
