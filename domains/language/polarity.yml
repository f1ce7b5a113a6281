particles:
  "yes": yes, yeah, yea, yep, yup, yeap, ya, yah, yeh, aye, affirmative, sure, absolutely, definitely,
    certainly, of course, indeed, uh huh, mhm, you bet, for sure, positive, sure is,
    sure does, sure did, afraid so, very much so, y, yes sir, yessir, sure thing, by all means,
    course, course it is, course there is, you betcha, yah huh, yeppers, yip, yas, aye aye, ok yes, no doubt,
    without a doubt, most definitely, most certainly, it sure is, they sure are, sure are, sure have,
    that it is, too right, sadly so, unfortunately so
  "no": no, nope, nah, naw, nay, negative, negatory, not really, not at all, no way, absolutely not,
    definitely not, certainly not, of course not, afraid not, not yet, not today, nuh uh, n, no sir,
    not quite, not exactly, never, not anymore, not any more, not now, not right now,
    not at the moment, not this time, know, uh-uh, mm-mm, noo, nooo, no siree, course not,
    not a chance, no chance, by no means, not in the least, not in the slightest, not even close,
    not remotely, far from it, sadly not, unfortunately not, thankfully not
  maybe yes: i think so, think so, i guess so, guess so, i believe so, i suppose so, seems so,
    looks like it, pretty much
  maybe no: i do not think so, i do not believe so, do not think so, probably not, i guess not, i think not, i doubt it,
    does not look like it, does not seem so
  # About what the agent said, and not about the plant.
  right: correct, right, true, exactly, accurate, confirm, confirmed, agreed, i agree, that is it,
    you got it, you have got it, spot on, precisely, that is the one, that is what i said,
    you did, you have, it helped, you helped, you helped me, helpful, valid, factual, perfect, the case,
    the truth, what i want, what i meant, what it says, makes sense, what it reads, what it shows,
    what it is showing, what it is reading, what i see, what i am seeing, what i got, what i have got,
    what i read, you heard right, you heard me, you heard correctly, you heard me right, you got that right,
    dead right, bingo, that is the number, that is the reading, i confirm, affirm, good copy
  wrong: wrong, incorrect, false, inaccurate, untrue, not right, not correct, not true,
    not accurate, not quite right, that is not it, not what i said, not what i meant, not that,
    not that one, you did not, you have not, i disagree, you misheard, you misheard me,
    can not be right, not helpful, invalid, a mistake, you got it wrong, i did not say that,
    erroneous, i would rather not, i would prefer not, you heard wrong, you heard me wrong,
    you got that wrong, you have got it wrong, not what it says, not what it reads, way off,
    i never said that, mistaken, misheard
  # Go on: they say nothing of the plant unless it was asked about.
  go on: ok, all right, done, got it, ready, fine, good, great, all good, go ahead,
    do it, do that, sounds good, all done, finished, roger, will do, roger that, copy, copy that,
    go for it, go on then, that will do, that works, fair enough, righto, ok dokey, store it,
    save it, log it, record it

# These are a yes or a no only when nothing else is said.
only alone: y, n, know, course, copy

# Short answers, which count only at the end of a clause: "it is", "they don't".
subjects: it, they, there, i, we, that
verbs: is, are, was, were, does, do, did, has, have, am, can

# What may stand around a yes or a no.
padding: thanks, thank you, very much, a lot, oh, well, so, that, this, it, is, was, would,
  be, a, i, am, say, think, you, are, the, answer, my, actually, really, quite, totally, completely,
  seems, sounds, looks, sorry, sir, madam, mate, now, and, very, hell, heck, statement, enter,
  definitely, certainly, absolutely, to, will, have to, must, believe, response, as, for me, from me,
  i meant, i mean, i said, do, so much, all, got, one, indeed, afraid, love, boss,
  buddy, ma'am, cheers, ta, then, unfortunately, sadly
