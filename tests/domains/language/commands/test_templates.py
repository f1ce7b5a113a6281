import pytest

from domains.commands.words import Utterance
from domains.language.templates import Reach, Template

RULES = {"move": Template.parse("go | step", {})}


def reaches(template, text):
    return Template.parse(template, RULES).reaches(Utterance(text), 0)


def test_options_and_rules_give_every_way_to_match():
    assert reaches("[do] <move> back [one]", "Step back one") == {Reach(2), Reach(3)}


def test_contractions_and_fillers_make_no_difference():
    assert reaches("i can't", "I, um, cannot") == {Reach(3)}


def test_a_slot_ends_at_punctuation():
    taken = {reach.taken for reach in reaches("to {step}", "to oil level, thanks")}
    assert taken == {range(1, 2), range(1, 3)}


@pytest.mark.parametrize(
    ("template", "cause"),
    [("(go", "is missing"), ("go]", "closes nothing"), ("<run>", "is not defined")],
)
def test_a_faulty_template_is_named(template, cause):
    with pytest.raises(ValueError, match=cause):
        Template.parse(template, RULES)
