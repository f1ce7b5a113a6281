import pytest

from domains.language.doc import Doc
from domains.language.templates import Reach, Template

RULES = {"move": Template.parse("go | step", {})}


def reaches(template, text):
    return Template.parse(template, RULES).reaches(Doc(text), 0)


def test_options_and_rules_give_every_way_to_match():
    assert reaches("[do] <move> back [one]", "Step back one") == {Reach(2), Reach(3)}


def test_contractions_and_fillers_make_no_difference():
    assert reaches("i can't", "I, um, cannot") == {Reach(3)}


def test_a_slot_ends_at_punctuation():
    taken = {reach.span() for reach in reaches("to {step}", "to oil level, thanks")}
    assert taken == {range(1, 2), range(1, 3)}


def test_a_slot_that_is_named_for_a_rule_says_what_the_rule_took():
    assert reaches("do {move} back", "do step back") == {Reach(3, (("move", range(1, 2)),))}


@pytest.mark.parametrize(
    ("template", "cause"),
    [("(go", "is missing"), ("go]", "closes nothing"), ("<run>", "is not defined")],
)
def test_a_faulty_template_is_named(template, cause):
    with pytest.raises(ValueError, match=cause):
        Template.parse(template, RULES)
