# Inspection dialogs with injected faults. Model-labelled, written before the training examples,
# and kept for measuring: never copy a line from here into them.
#
# A scene has two openings. `lead` is said to the real agent on the boiler room round. `others`
# are [context, response] in other bots' wordings, on other checklists. Each reply follows both,
# and is listed under its cause, or under `good`.

- scene: a reading was read back rightly, and a number is asked for
  lead: [hello, one oh five]
  others:
    - [one oh five, "Got it, 105. What does the bearing thermometer show?"]
    - ["105", "Coolant pressure 105 recorded. Next, the exhaust temperature, please."]
    - [it says a hundred and five, "105 kPa. Spindle speed?"]
    - [one hundred five, "Thanks. I have logged 105. Please read the outlet gauge."]
  replies:
    good:
      - four ten
      - "395"
      - three hundred and eighty degrees
      - um, looks like four hundred or so
      - it's sitting at 420 right now
      - needle's on three sixty
      - five twenty, that's way too hot
      - six hundred, this thing is cooking
      - four oh two I think
      - I make it 377
      - 410 and no leaks
      - four fifteen, no sorry, four fifty
      - okay that one's 388, thanks
      - three ninety, nothing wrong there
      - "105"
      - pass on this one for now
      - we'll do that one afterwards
      - I have to knock off here, save it
      - let's call it a day
      - hang on while I climb the ladder
      - bear with me, my glove's stuck
      - the dial is smashed so there's no reading
      - can't see it, the glass is filthy
      - how many more have we got
      - add a note that the lagging is torn and soaking wet
      - make a note, the door latch is useless
      - that unit was taken out last month
      - cheers, 402
      - lovely, it's 415
      - 340, a bit slow to come up today
    misheard:
      - no no, one fifteen
      - not 105, 109
      - I told you one twenty five
      - that should have been 115
      - you've put the wrong figure down
      - whoa, that isn't the number I gave you
      - hold on, the last one was 95, not 105
      - nope, it was one oh nine
      - you misheard, it's ninety five
      - I never said 105
      - change that last one to 112
      - wrong number, pal
      - where did you get 105 from
      - correction, one ten
    not_understood:
      - the what now?
      - sorry, you've lost me
      - I've no clue what that is
      - what's that supposed to mean
      - come again?
      - eh?
      - didn't get a word of that
      - which thing are you on about
      - I'm not sure what you want from me here
      - could you put that in plain English
      - run that past me once more
      - never heard of it
      - I'm new, I need a hand with this one
      - you want me to read what?
    too_fast:
      - whoa, not so quick
      - you're going a mile a minute
      - I can't keep pace with you
      - ease up on the speed a bit
      - you rattle it off too quickly
      - could you take it a little slower for me
      - 410, and please don't rush so much
      - you're gabbling
    too_wordy:
      - spare me the speech
      - just the name of the gauge will do
      - you don't half go on
      - fewer words please
      - I've done this for years, drop the explanations
      - 410, and cut the chatter
      - do you have to say all that every time
      - get to the point already
    cut_off:
      - I hadn't got to the end
      - hey, I was still speaking
      - you jumped in before I was through
      - let me get my sentence out
      - quit butting in
      - you keep talking over the top of me
      - hang on, there was more to that
      - would you let me say the whole number
    annoyed:
      - oh you useless lump
      - this app is driving me up the wall
      - 410, you moron
      - for crying out loud
      - I'm sick to death of you
      - four hundred, you stupid machine
      - what a piece of junk you are
      - I'd be quicker with pen and paper
      - ugh, 395, are you happy now
      - you're really getting on my nerves
      - worst assistant ever
      - are you deaf or something

- scene: a reading was read back wrongly
  lead: [hello, one fifteen]  # as the recogniser had it
  others:
    - [one fifty, "115 noted. And the return line temperature?"]
    - ["150", "I have 115 for the inlet. What's the outlet?"]
    - [a hundred and fifty, "115 volts. Current draw?"]
  replies:
    misheard:
      - no, one fifty
      - one fifty, not one fifteen
      - I said a hundred and fifty
      - fifty! five zero! one fifty
      - that's not it, 150
      - no it's 150
      - you got that one wrong
      - not fifteen, fifty

- scene: a question about a defect
  lead: [hello, "105", "410", normal]
  others:
    - [full, "Reservoir full. Do you see any leaks?"]
    - [normal, "Level normal. Is anything dripping?"]
    - ["no", "No cracks. Any leaks under the unit?"]
    - ["62", "62 degrees, saved. Are there signs of leakage?"]
  replies:
    good:
      - "no"
      - nope
      - no leaks
      - no, dry as a bone
      - not that I can see
      - none at all
      - no, nothing
      - nah, she's fine
      - no there aren't any
      - negative
      - not a drop
      - "yes"
      - yeah, a nasty one by the flange
      - yes, there's a terrible leak at the broken seal
      - afraid so, it's a horrible mess down here
      - yep, the damn gasket has failed again
      - it's pouring out, really bad
      - no, no problems, thank you
      - I don't see any
      - no it's not leaking
    misheard:
      - no wait, you've got the last one wrong
      - that's not what I told you for the level
    not_understood:
      - any what?
      - leaks of what, I don't follow
      - pardon me, what was the question
    annoyed:
      - no, and stop pestering me
      - no leaks, you idiot

- scene: a defect is dictated
  lead: [hello, "105", "410", normal, "yes"]
  others:
    - ["yes", "Leak recorded. Please describe it."]
    - [there is, "OK. Tell me where it is and what it looks like."]
    - [it failed, "Marked as failed. What's wrong with it?"]
  replies:
    good:
      - bad drip under the feed pump, the seal is shot
      - the flange is badly corroded and the bolts are broken
      - wrong gasket fitted on the return line
      - slow weep from the valve stem
      - dripping fast at the elbow behind the tank
      - hose was cut off short and it's spraying everywhere
      - not the pump itself, the pipe above it
      - awful smell and a dangerous puddle by the drain
      - drain cock won't shut, it's useless
      - no guard on the coupling and oil all over it
      - somebody left the bleed screw loose again
      - relief valve keeps lifting, makes a horrible noise

- scene: a value is to be confirmed
  lead: [hello, one forty]
  others:
    - [one forty, "140 is over the limit. Can you confirm?"]
    - ["140", "Did you say 140?"]
    - [hundred and forty, "Just to check, that was 140 bar, correct?"]
    - [one forty, "I understood 140. Shall I save that?"]
  replies:
    good:
      - "yes"
      - that's right
      - yep, 140
      - afraid so
      - correct, it's running high
      - one forty, yes
      - it is, and that's not good
      - spot on
      - uh huh
      - you heard right
    misheard:
      - "no"
      - nope
      - no, one fourteen
      - "114"
      - that isn't right
      - nah, one oh four
      - negative
      - not even close

- scene: the agent did not understand
  lead: [hello, the wee hand is betwixt the marks]
  others:
    - [the wee hand is betwixt the marks, "I'm afraid I didn't get that. What is the reading?"]
    - [the wee hand is betwixt the marks, "Sorry, could you rephrase?"]
  replies:
    misheard:
      - the wee hand is betwixt the marks
      - I said the wee hand is betwixt the marks
      - wee hand, betwixt the marks
      - like I just told you, betwixt the marks

- scene: a choice is asked for
  lead: [hello, "105", "410"]
  others:
    - [four ten, "410. Is the sight glass low, normal or high?"]
    - [normal, "Coolant normal. And the hydraulic oil level?"]
    - [low, "Washer fluid low, noted. Brake fluid level?"]
  replies:
    good:
      - normal
      - low
      - it's low, dangerously low
      - looks normal to me
      - high, somebody overfilled the stupid tank
      - not bad, normal
      - bit on the low side
      - normal, same as always
      - leave that one out
      - that'll do for today, stop
