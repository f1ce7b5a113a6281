"""Floors under the figures that `benchmarks/commands.py` reports."""

import pytest

from benchmarks import commands


@pytest.mark.parametrize("intent", ["repeat", "change_speed"])
def test_public_commands_are_recognised(datasets, intent):
    share = commands.recognised(datasets, "clinc150", intent).share
    assert share >= 0.93


def test_out_of_scope_talk_stores_nothing(datasets):
    share = commands.nothing_stored(datasets).share
    assert share >= 0.995


def test_defect_notes_are_kept_verbatim(datasets):
    assert commands.kept_verbatim(datasets).errors == []


def test_every_command_is_recognised_in_other_words():
    score = commands.own_phrasings()
    assert score.share >= 0.95, score.errors
