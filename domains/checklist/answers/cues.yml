# Words that are not values, by what they do to the values near them.
cues:
  # Nothing.
  filler: the, a, an, it, that, this, these, those, they, them, there, here, i, we, my, our, is, are,
    was, were, am, be, been, has, have, had, do, does, did, got, get, getting, so, well, oh, o, like,
    just, right, about, around, approximately, approx, roughly, exactly, precisely, say, says, saying,
    i would say, let us say, let us see, let me see, let me look, let me check, call it, read, reads,
    reading, readings, show, shows, showing, indicates, indicating, measures, measured, measuring,
    registers, displays, looks, look, looking, looks like, seems, seem, seems to be, appears,
    appears to be, looks to be, feels, feel, sounds, sounding, see, seeing, i can see, can see, hear, i can hear, found, i make it, at,
    on, in, of, with, gauge, dial, meter, display, screen, needle, thermometer, indicator, readout,
    value, number, level, sitting, sits, standing, stands, running at, holding, holding at, steady,
    steady at, hovering, pointing at, pointing to, points to, comes to, comes out at, coming in at,
    comes in at, came out at, came in at, works out at, giving me, gives me, pointer,
    set to, set at, down to, is up to, currently, still, again it is, all, both, everything, very, really,
    pretty, quite, totally, completely, perfectly, fully, properly, nice and, nicely, definitely,
    please, thanks, thank you, enter, put, put down, log, record, mark, mark it, mark it as, as,
    write down, i think, i believe, i reckon, think, or so, ish, or thereabouts, give or take, even,
    on the dot, on the nose, dead on, bang on, flat out, this one, that one, which, too, also, as well,
    at the moment, this time, for me, for now, to me, you know, sir, mate, answer,
    that would be, that will be, it will be, going with, go with, total, in total, at all, anywhere, everywhere,
    whatsoever, either, so far, position, mode, status, color, same, sure is, unfortunately, afraid,
    that i can see, as far as i can see, as far as i can tell, for the, for that, for this, left,
    more like, charged to, filled to, using, making, wide, absolutely, somebody, someone, love, dear, boss, buddy, chief, pal, dude, guv, ma'am,
    she is at, she is sitting, she is reading, she is running at, she is holding, she is showing
  # As much as to say that the fault is there.
  degree: a bit, a little, a little bit, a tad, a touch, a lot, lots, a few, a couple, some, slight,
    slightly, small, tiny, minor, little, big, major, heavy, heavily, badly, serious, slow, somewhat,
    kind of, sort of, bit, a small one, a little one, a big one, a tiny one, several,
    partly, partially, plenty, loads, a puff, a trace, a hint, a spot
  # A new clause.
  link: and, but, then, plus, next, though, although, while, also
  now: now, today, right now
  either: or
  # What follows replaces something said before.
  correction: sorry, actually, i mean, i meant, meant, correction, make that, make it, rather, oops,
    whoops, my mistake, my bad, no wait, wait no, i misspoke, i misread, i misread it, instead,
    that should be, should have been, that should read, should read, meant to say, i meant to say,
    scratch that, strike that, cancel that, belay that, last one, the last one, previous one,
    last reading, that last one, i was wrong, tell a lie, i tell a lie, i lie
  change: change, correct the, correct that, correct it, update, fix the, fix that, amend, set the, revise, make the
  insistence: i said, i told you, i just said
  hold: wait, hang on, hold on
  # The value is not sure.
  hedge: maybe, perhaps, probably, possibly, i guess, might be, may be, could be, i suppose, not sure,
    i am not sure, i am not certain, hard to say, hard to tell, mostly, more or less, sometimes, barely, hardly,
    intermittently, somewhere, not certain, apparently, supposedly, must be, only just,
    been set at, been set to
  # The value is not today's.
  past: yesterday, last week, last time, last month, last night, last year, last shift, last round,
    earlier, before, previously, usually, normally, typically, used to, used to be, ago, always,
    supposed to, supposed to be, meant to be, ought to be, tomorrow, expected, expect,
    on monday, on tuesday, on wednesday, on thursday, on friday, on saturday, on sunday, limit,
    maximum, minimum, max, target, setpoint, set point, rated, needs to be, has to be,
    peaked, started at, started out, started off, originally, initially, at first,
    at the start, first thing, to begin with
  should: should be
  # The value is today's, unless it comes with "was".
  lately: this morning, this afternoon, this evening
  # The clause is a request, a question or talk with someone else.
  aside: you, your, me, us, he, she, him, her, his, hey, hello, hi, what, where, how, why, who, when,
    which one, if, whether, unless, until, can, could, would, will, should, shall, may, might, not,
    never, no idea, no clue, know, want, need, give, tell, go, back, skip, repeat, again, stop, help,
    undo, cancel, quit, slower, faster, slow down, speed up, louder, quieter, volume, speak, talk,
    note, step, question, page, other, another, more, except, call, bring, pass the, hand, grab, take,
    see ya, too loud, too quiet, quiet now, be quiet, check that, check and, i am not, ok thanks,
    ok thank you, one of, not check, not checked, not tested, not look, not looked, one second, one sec, one moment, one minute, a second, a sec, a minute, a moment, two seconds,
    two secs, o'clock, minus, point, times, no one, no thanks, no thank you, no worries, good morning,
    good afternoon, good evening, good night, good bye, goodbye, bye, good job, great job, good work,
    well done, nice work, good day, good one, shut up, turn, switch, play, i am done, we are done,
    i am finished, i am good, i am fine, i am ok, that is all, that is enough, that is it, later, $, £, €, ^, *

# Fillers only at a step of this type.
harmless beside:
  yes_no: front, rear, nearside, offside, inner, outer, upper, top, bottom, side, corner, underneath
  choice: gone, turned, become, only, running, burning, flowing, coming out, coming through, crystal, bright
  number: only, running

# After a yes or a no, these say that the answer is yet to come.
still busy: i am, i will, just looking, still looking, looking at, looking now, just checking,
  still checking, checking, on my way, i forgot
# Enough for a fault, and not enough to say that all is well.
part of them: one of them, one of the, one of those, one of these

linking verbs:
  subjects: it, needle, pointer, gauge, reading
  particles: out, in, up, down, back, along, off
  moved: come, gone, got, crept, fallen, risen, dropped, dipped, climbed, jumped, moved, settled,
    recovered, increased, decreased
  # With these, the number is a setting, a limit, a rate or a time.
  thresholds: falling, rising, dropping, climbing, losing, gaining, blowing, designed, tested,
    rated, capped, limited, fixed, aiming, starting, stopping, tripping, opening, closing,
    lifting, cutting, kicking, switching, alarming, failing, peaking, maxing, topping, bottoming,
    stuck, jammed, pegged, pinned, calibrated, adjusted, turned, programmed, regulated, specified,
    marked, labelled, listed, logged, recorded, scheduled, booked, leaving, arriving, finishing, ending

# "Can you change it to 110?" is no question.
before a request: can you, could you, would you, will you, can we, could we, can i, could i, let us,
  let me, i need to, we need to, i want to, i would like to, i have to
# After a name, these give it the value just said: "and the brakes too".
likewise: too, as well, also, same

# Words that may follow a correction without taking it back.
after a correction: actually, instead, i, said, sorry, meant, mean, misread, misspoke, it, my, mistake

# Around a number or a choice.
before a value:
  rejected: not, neither, nor, instead of, rather than, not at, are out of, am out of, ran out of,
    run out of, not wearing, not using, not got, not have, without
  vague: over, under, above, below, more than, less than, greater than, higher than, lower than,
    at least, at most, up to, between, past, beyond, almost, nearly, close to, near, not quite,
    short of, shy of, approaching, up by, down by, off by, up, down, by, <, >, ≤, ≥, ±,
    not more than, no more than, not over, not above, not below, not under, not even, not very, not too
after a value:
  vague: or more, or less, or higher, or lower, or above, or below, something, odd, and a bit,
    and change, and something, or something, plus, too high, too low, over, under, higher, lower,
    more, less, short, off

# Around a state.
denials:
  not: not, will not, stopped, quit, never, no longer, nothing, none, none of, neither, neither of, nor
  "no": no, zero, without, free of, free from, clear of, can not see any, can not find any,
    can not hear any, can not smell any, could not see any, could not find any, can not see a, no more
  none: none, nothing, nil, zero, nada, not any, not one, not a thing, not that i can see,
    can not see any, can not find any, can not see anything, not see any, not see anything,
    not find any, not seeing any, not hear any, not hear anything, nothing there, nothing wrong,
    none found, none seen, nothing unusual, nothing found, none visible, nothing visible, not got any,
    not a sausage, not a drop, not a trace, not a sign, not a peep, none left, zilch, nowt
inside a denial: a, an, any, is, are, be, been, really, even, fully, completely, properly, at, all,
  see, seen, found, heard, noticed, spotted, seeing, find, hear, smell, notice, got, have, look, looking, seem, appear, to, sign, signs, of,
  evidence, trace, visible, obvious, unusual, strange, odd, abnormal, new, single, very, too, so, that,
  apparent, noticeable, active, excessive, funny, weird, further, quite
# A number after one of these says that there are some: "Any alarms?" "There's one."
before a count: there is, there are, just, just the, only, only the, found, got, i see, i can see
exceptions:
  all: all except, all but, all apart from, all bar, everything except, everything but,
    everything apart from
  some: except, apart from, other than, aside from
# "No new leaks" admits old ones, unless new ones were what was asked about.
narrowing a denial: new, further, excessive
presence: a, an, some, there, is, are, has, have, got, found, see, hear, yes, signs, sign
places: at, on, in, by, near, from, under, underneath, behind, around, beside, inside, below, along,
  onto, next, over, everywhere

questions: is, are, was, were, does, did, do, has, have, any, am
