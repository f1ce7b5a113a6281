# Words around a guess that are no part of it.
idle: >
  a, an, the, it, is, are, was, they, that, this, those, there, i, me, my, you, your, we, am, be, of,
  for, on, in, at, to, and, or, but, with, would, will, could, might, must, should, has, have, got,
  do, say, think, guess, reckon, bet, believe, know, sure, certain, answer, maybe, perhaps, probably, surely,
  definitely, obviously, easy, sounds, like, how, what, about, going, go, try, called, one, thing,
  thingy, um, uh, oh, ooh, well, so, ok, yes, yeah, no, right, please, thanks, then, just, again

# These fit many things, so they name nothing by themselves.
vague: gauge, dial, meter, display, indicator, sensor, readout, reading, check, level, glass, sight,
  button, switch, condition, status, working, test

# Openings that make a guess of whatever follows.
frames: is it, is that, are they, it's, they're, that's, i think, i guess, i'd say, i'll say, maybe,
  how about, what about, could it be, would it be, must be, it must be, my guess, sounds like

# Among the first two words, these make a request or a question of it.
not guesses: what, when, where, who, why, how, which, can, tell, back, return, resume, continue,
  start, let, want, need, take, note, record

# With one of these, words that name nothing are about the game, and cost no point.
remarks: help, wrong, undo, said, meant, fair, unfair, cheating, boring, bored, stupid, silly, fun,
  good, great, nice, cool, hard, difficult, tricky, thinking, understand, hear, hello, hi, bye, sorry,
  damn, oops, wow, ready, done, enough, game, clue, question, name

retractions: mean, sorry, actually, wait, rather, no
# After "not", these deny nothing.
hedges: sure, know, certain

# Other words for the same thing.
same:
  temperature: temp, thermometer, heat
  "2": two
  "3": three
  "4": four
  "5": five
