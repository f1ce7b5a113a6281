"""Utterances and what they mean, with a real checklist domain and the real models."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.models.reader import read
from benchmarks.commands import classifier
from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from domains.commands import examples
from domains.interpret import interpret
from domains.language.doc import Doc
from domains.meaning import Answer, Command, Focus, Meaning, Request

DOMAIN = ChecklistDomain(
    Checklist(
        "Round",
        (
            Step("stack", "stack temperature", "number", jargon=("stack temp",), unit="°F"),
            Step("steam", "steam pressure", "number", unit="psi", how=("Hold the button.",)),
            Step("gas", "gas pressure", "number"),
            Step("leaks", "leaks", ask="Any leaks?", normal=False),
            Step("oil", "oil level", "choice", choices=("low", "normal", "high")),
            Step("lever", "lever", "choice", choices=("stop", "slow", "back", "done", "Amy")),
            Step("defect", "defect description", "text"),
        ),
    )
)
EARLIER = {"last": "stack", "values": {"stack": 410}}
NUMBER, YES_NO, CHOICE, LEVER, TEXT = (
    Focus("value", step, **EARLIER) for step in ("steam", "leaks", "oil", "lever", "defect")
)
GO_AHEAD, NOTE, ASSENT = (Focus(e, "steam", **EARLIER) for e in ("go_ahead", "note", "assent"))
CONFIRMATION = Focus("confirmation", "steam", pending=140, question="Was that 140 psi?", **EARLIER)
OPENING = Focus("domain")


def mean(text, focus):
    domain = DOMAIN if focus.step else None
    return interpret(
        Doc(text), domain, focus, classifier(), lambda name: name.lower() == "zed", read
    )


def gist(text, focus):
    """A meaning in short: `step=value`, `command@step(words)`, and `?` for doubt."""
    meaning = mean(text, focus)
    parts = [f"{a.step}={a.value}{'?' * (not a.is_sure)}" for a in meaning.answers]
    parts += [f"!{meaning.problem.kind}"] if meaning.problem else []
    parts += [] if meaning.assent is None else ["yes" if meaning.assent else "no"]
    for request in meaning.requests:
        step = f"@{request.step}" if request.step else ""
        words = f"({request.words})" if request.words else ""
        parts.append(f"{request.command.value}{step}{words}{'?' * request.doubtful}")
    return " ".join(parts)


def test_what_is_said_again_after_a_failure_answers_the_step_asked():
    assert gist("I said 150", Focus("value", "steam", retrying=True, **EARLIER)) == "steam=150"


@pytest.mark.parametrize("text", ["keep it", "Leave it as it is.", "that's right", "never mind"])
@pytest.mark.parametrize(("step", "value"), [("steam", 105), ("leaks", False), ("defect", "rust")])
def test_a_value_can_be_kept(text, step, value):
    assert gist(text, Focus("value", step, last=step, values={step: value})) == "go_on"


def table(focus, rows):
    return [
        pytest.param(focus, *map(str.strip, row.split("=>")), id=row.strip())
        for row in rows.strip().splitlines()
    ]


ARGUMENTS = table(
    NUMBER,
    """
    go to the oil level => go_to@oil
    change the oil level => go_to@oil
    go back to the stack temp => go_back@stack
    go to the flux capacitor => go_to(flux capacitor)
    skip the oil level => skip@oil
    What did I say for the stack? => recall@stack
    where's the oil level gauge => where@oil
    where is the button => where
    what do I have to press => how
    how do I check the oil level => how@oil
    why do we check the oil level => why@oil
    what's normal for the stack temp => whats_normal@stack
    is 105 normal? => whats_normal
    what does blowdown mean => define(blowdown)
    I don't know => help
    not sure => help
    Add a note: Gauge read 90, oil's low. Slow down! => note(Gauge read 90, oil's low. Slow down!)
    note that the door sticks => note(the door sticks)
    add a note: -5 °C outside => note(-5 °C outside)
    add a note => note
    can't read it, it's stuck at 90 => cant_read(it's stuck at 90)
    I can't read it because the glass is fogged => cant_read(the glass is fogged)
    the glass is fogged, I can't read it => cant_read(the glass is fogged)
    skip it, pump 2 is off => skip(pump 2 is off)
    skip it the pump is off => skip(the pump is off)
    doesn't apply, we removed it in 2019 => not_applicable(we removed it in 2019)
    don't skip it =>
    don't stop =>
    don't go back =>
    no need to repeat =>
    skip the leaks and the oil level => skip@leaks skip@oil
    go to the oil level and slow down => go_to@oil slower
    """,
) + table(CHOICE, "go to the pressure => !which_step \n skip the pressure => !which_step")

MIXED = table(
    NUMBER,
    """
    105, and slow down => steam=105 slower
    one oh five slow down please => steam=105 slower
    -5, and speak up => steam=-5 louder
    three and a half, and slow down => steam=3.5 slower
    sorry, what was that, and slower please => repeat slower
    thanks, one oh five => steam=105 thanks
    it's too dirty to read => cant_read(it's too dirty to read)
    I need a second to look => wait
    105, next => steam=105
    ok I see it, 105 => steam=105
    hold on... 420 => stack=420?
    105, hold on => steam=105? wait
    105, no wait => steam=105? wait
    sixteen, no wait, sixty => steam=60
    sixteen, scratch that, sixty => steam=60
    no wait, 420 => stack=420
    105, scratch that => !vague
    105, actually never mind => !vague
    105, no that's wrong => !vague
    105, I can barely see it => steam=105?
    stack 420, I can't read this one => stack=420 cant_read
    105, is that normal? => steam=105? whats_normal
    105, I'm not sure => steam=105? help
    that's wrong, it's 420 => stack=420
    go back, it was 420 => stack=420?
    go to the oil level, it's low => oil=low
    change the stack temp to 420 => stack=420
    105, and skip the oil level => steam=105 skip@oil
    hey Bob, it's 105 => aside
    105, not you => aside
    I was talking to Sam => aside
    done => go_on
    ok => go_on
    next => skip?
    I'm done => stop?
    no => wrong
    """,
) + table(
    YES_NO,
    """
    no leaks. Add a note: the door sticks => leaks=False note(the door sticks)
    no, and slow down => leaks=False slower
    no, thanks => leaks=False thanks
    No, slow down => slower
    no slow down => slower
    no wait => wait
    yes, repeat that => repeat
    ok hold on => wait
    no idea => help
    no, that's wrong => wrong
    no, go back => go_back
    yes, I'm back => leaks=True?
    yes but I can't reach it => leaks=True?
    okay, got it => go_on
    volume down a bit => quieter
    nope, next => leaks=False
    """,
)

CHOICES = table(
    LEVER,
    """
    stop => lever=stop
    Um, back. => lever=back
    slow => lever=slow
    done => lever=done
    Amy, and slow down => lever=Amy slower
    please stop => stop
    stop the round => stop
    go back => go_back
    slow down => slower
    """,
)

DICTATION = table(
    TEXT,
    """
    repeat => repeat
    sorry, could you say that again? => repeat
    can you speak more slowly => slower
    would you mind easing off the pace a little => slower
    skip it => skip
    go to the oil level => go_to@oil
    I don't know => help
    hey Bob, look at this => aside
    next => defect=next?
    no, 420 => defect=no, 420?
    let's replace the seal => defect=let's replace the seal?
    um =>
    """,
) + table(NOTE, "never mind => no \n cancel => no \n say that again => repeat")

ASSENTS = (
    table(
        CONFIRMATION,
        """
        yes => yes
        yes, thanks => yes thanks
        you heard me correctly => yes
        that's wrong => no
        no, that's not what I said => no
        yes, and slow down => yes slower
        yes, on the other boiler =>
        yes, it's really that high => yes
        uh huh => yes
        yes, repeat that => repeat
        ok hold on => wait
        no, 104 => steam=104 no
        not sure => help
        """,
    )
    + table(ASSENT, "yes, skip it => yes skip \n no, carry on => no \n never mind => no")
    + table(GO_AHEAD, "yes => yes \n 105 => steam=105 \n ok, where is it => where")
    + table(OPENING, "no thanks => no thanks \n boiler round please => \n hello => greet")
)

INTRODUCTIONS = table(
    OPENING,
    """
    I'm Maria => introduce(Maria)
    this is Maria Lopez => introduce(Maria Lopez)
    my name is Zbigniew => introduce(Zbigniew)
    I'm Mark => introduce(Mark)
    i'm zed => introduce(zed)
    I'm Oluwaseun => introduce(Oluwaseun)?
    hi, i'm maria, boiler round please => greet introduce(maria)
    """,
)


@pytest.mark.parametrize(
    ("focus", "text", "expected"), ARGUMENTS + MIXED + CHOICES + DICTATION + ASSENTS + INTRODUCTIONS
)
def test_meaning(focus, text, expected):
    assert gist(text, focus) == expected


@pytest.mark.parametrize(
    ("command", "texts"),
    [
        (Command.SLOWER, "you're talking too fast|don't talk so fast|you speak really fast"),
        (Command.SLOWER, "that's not slow enough|could you not go quite so quickly"),
        (Command.FASTER, "too slow|don't talk so slowly|you speak really slowly"),
        (Command.FASTER, "that's not fast enough|why are you talking so slowly"),
        (Command.LOUDER, "I can't hear you|that's not loud enough|don't speak so softly"),
        (Command.QUIETER, "you're really loud|don't talk so loudly|your voice is much too loud"),
        (Command.MORE_DETAIL, "tell me more|you're being too brief"),
        (Command.LESS_DETAIL, "keep it short|you give too many details"),
    ],
)
def test_words_settle_the_direction(command, texts):
    assert {gist(text, NUMBER) for text in texts.split("|")} == {command.value}


@pytest.mark.parametrize(
    "text",
    [
        *("stop valve is leaking", "repeat failure of the seal", "skip hoist is bent", "no"),
        *(
            "leaking, again",
            "none",
            "back of the boiler",
            "slow drip",
            "change oil",
            "Pump 2: 105 psi, no leaks.",
        ),
        *("it's too loud", "the gauge is broken", "I can't close the valve", "no, thanks"),
        *("where the pipe meets the wall", "Stop, start and reset buttons are worn", "ok"),
        *("go to the far wall", "Bob, the fitter, has seen it", "note plate is missing"),
        *("I'm not sure but it looks like the gasket", "you can hear it hissing", "this is rusty"),
    ],
)
def test_dictation_is_verbatim(text):
    assert mean(text, TEXT) == Meaning((Answer("defect", text),))
    if not text.startswith("note") and text != "no":
        assert mean(text, NOTE) == Meaning(requests=(Request(Command.NOTE, words=text),))


@pytest.mark.parametrize(
    "text",
    ["ok", "done", "I see it", "got it", "ready", "I'm back", "next", "carry on", "I'm done"],
)
@pytest.mark.parametrize("step", ["steam", "leaks", "defect"])
def test_go_ahead(text, step):
    meaning = mean(text, Focus("go_ahead", step))
    assert (meaning.answers, meaning.requests) == ((), (Request(Command.GO_ON),))


@pytest.mark.parametrize("focus", [OPENING, NUMBER])
@pytest.mark.parametrize(
    "text",
    [
        *("I'm done", "I'm back", "I'm lost", "I'm tired", "I'm checking", "I'm Sorry", "it's low"),
        *("this is leaking", "I'm Maria's replacement", "I'm not Maria", "this is greasy"),
        *(
            "I'm exhausted",
            "call me crazy",
            "I'm a fitter",
            "this is the boiler",
            "I'm thirsty",
            "this is tricky",
        ),
    ],
)
def test_is_no_introduction(text, focus):
    assert "introduce" not in gist(text, focus)


def test_an_introduction_leaves_the_rest():
    assert mean("hi, i'm maria, boiler round please", OPENING).rest == "boiler round please"


@pytest.mark.parametrize("text", ["go to the boiler round", "let's do the horn check next"])
def test_what_may_name_a_domain_is_left(text):
    assert mean(text, OPENING) == Meaning(rest=text)


def test_an_unexplained_clause_puts_an_answer_in_doubt():
    assert not any(answer.is_sure for answer in mean("105, on the other boiler", NUMBER).answers)


@pytest.mark.parametrize(
    ("text", "focus"),
    [("105", NUMBER), ("no leaks", YES_NO), ("no", YES_NO), ("low", CHOICE), ("slow drip", TEXT)],
)
def test_a_plain_answer_needs_no_model(text, focus):
    assert interpret(Doc(text), DOMAIN, focus, pytest.fail, lambda _: False, pytest.fail).answers


@pytest.mark.parametrize(
    ("intent", "probability", "expected"),
    [
        ("abandon", 0.95, (Request(Command.ABANDON),)),
        ("abandon", 0.8, (Request(Command.ABANDON, doubtful=True),)),
        ("repeat", 0.8, (Request(Command.REPEAT),)),
        ("repeat", 0.2, ()),
        ("an_intent_of_another_bot", 0.99, ()),
    ],
)
def test_trust_follows_probability_and_cost(intent, probability, expected):
    meaning = interpret(Doc("frobnicate"), DOMAIN, NUMBER, lambda _: (intent, probability), bool)
    assert meaning == Meaning(requests=expected, rest="" if expected else "frobnicate")


PIECES = st.sampled_from([text for text, _ in examples()] + ["105", "no", "and", "um", "I'm"] * 99)
JOINED = st.tuples(st.sampled_from([" ", ", ", ". ", ","]), st.lists(PIECES, max_size=4))
FOCI = st.sampled_from([NUMBER, YES_NO, TEXT, GO_AHEAD, NOTE, ASSENT, CONFIRMATION, OPENING])


@settings(max_examples=300)
@given(st.text(max_size=40) | JOINED.map(lambda parts: parts[0].join(parts[1])), FOCI)
def test_any_text_gives_a_sound_meaning(text, focus):
    meaning = mean(text, focus)
    assert len({answer.step for answer in meaning.answers}) == len(meaning.answers)
    assert all(r.words in text for r in meaning.requests if r.command == Command.NOTE)
    assert not (meaning.explained and meaning.answers and meaning.rest)
    assert not (meaning.explained and any(answer.risk for answer in meaning.answers))
