# What may be said beside an answer is endless. These are the few words that make it matter.

# Where a remark can begin without a pause.
openings:
  place: at, in, on, by the look, by the looks, by my, with, from, through, along, across, round, around, near, inside, according to,
    all the way, right in, right at, right on, right through
  link: and, so, because, cause, as
  subject: it, they, there, i, we, the
# A remark can also come first, if it tells what they did: "I've had a look, no leaks".
own doing: i, we, just, had, having

# These may be no more than a way to start talking.
no answer: ok, right, all right, done, got it, ready
# An answer cannot end in one of these.
leading on: but, though, although, however, except, only, just, or, and, so, well

# With one of these in the answer, the remark may say when: "it will be 100 at the handover".
other tenses: was, were, had, did, will, would, going

# Beside any answer.
unsafe:
  other times: yesterday, tomorrow, tonight, earlier, later, before, after, ago, last time, last week,
    last night, last month, last year, last shift, last round, next, weekend, monday, tuesday,
    wednesday, thursday, friday, saturday, sunday, usually, normally, sometimes, used to, soon,
    noon, midday, midnight, lunch, lunchtime, dawn, until, till, then, that was, overnight, in a bit, in a minute
  other things: other, others, another, spare, backup, standby, previous, old, different, else, that is the, that is for,
    that is on, that is in, that is from, which is the, this is the
  other people: you, your, he, him, his, she, her, thanks, thank, please, mate
  questions: what, where, why, how, who, which one, whether
  conditions: if, unless, when, once, provided, assuming, would, could, should, might, may, must, ought,
    supposed, meant
  wishes: want, wish, hope, hopefully, ideally, prefer, target, limit, aim, setpoint, set point
  doubt: maybe, perhaps, probably, possibly, guess, guessing, think, suppose, assume, expect, reckon,
    doubt, or, sure, certain, know, idea, tell, remember, memory, apparently, theory, estimate, told,
    says, said, heard, to see, to check, to say, not been, not checked, not tested, not tried, untested,
    unchecked, yet, forgot, forgotten
  contrast: but, though, although, however, except, apart, besides, otherwise, mostly, mainly, than
  taking back: sorry, wait, hang on, hold on, actually, mean, rather, instead, wrong, mistake, ignore,
    forget, scratch that, cancel, kidding, joking, made that up, yes, yeah, nope

# Beside any answer but one that reports a fault, which they only bear out.
reservations: no, not, never, nothing, none, without, there is, there are, all over,
  need, needs, needed, wants, due, only, just a, just the, just about, some, a bit, a little, a few,
  slightly, bit, nearly, almost, barely, hardly, one, most, half, getting, going, starting, left, front, rear,
  nearside, offside, for a

# A bare yes or no may be about the speaker: "yes, I'm coming", "no, I haven't looked".
about themselves: i am, we are, i will, we will, let, i can not, i have not, i did not, i do not,
  we can not, we have not, we did not, we do not, i never, not that, not this, not now, for the

# To "Any ice?", the yes in "yeah, it's been gritted" may mean that all is well.
all is well: been, it is all, they are all, everything, gone, now, no, not, nothing, we, i,
  look, looks, seems, new, nice, nicely

# After a number, these make it a bound, a change, or a figure from somewhere else.
beside a number: most, least, best, worst, average, max, maximum, minimum, peak, more, less, minus,
  negative, point, half, quarter, over, above, below, up, down, off, out, high, higher, low, lower, extra,
  each, apiece, per, times, morning, afternoon, evening, night, day, week, month, year, clock, start,
  startup, log, logbook, book, sheet, label, plate, manual, paper, outside, and a, at a, in a, first, last,
  double, twice, shutdown, handover, changeover
