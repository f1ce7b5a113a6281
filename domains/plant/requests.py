"""Requests about the day's work: which asset, whose round, what is due, signing out."""

from typing import cast

from msgspec.structs import replace

from domains.commands.phrasebook import past
from domains.commands.words import Utterance
from domains.meaning import Matter, MatterKind, Meaning
from domains.plant.fleet import Fleet
from domains.plant.setting import Setting
from domains.plant.wordings import apart_from, cue, spans_of, templates, word_set

_LONGEST_ASSET_WORDS = 8
_MOST_FRAMES = 4  # "hello, no, this is"


def request_in(setting: Setting) -> Meaning | None:
    utterance = setting.utterance
    for clause in utterance.clauses(utterance.whole):
        for start in sorted(_past_preamble(utterance, clause.start)):
            if found := _set_phrase(setting, start) or _take_over(setting, start):
                matter, stop = found
                rest = apart_from(utterance, range(clause.start, stop))
                fleet = setting.fleet
                if fleet and matter.kind == "next_asset" and fleet.is_only_a_name(rest, bare=True):
                    return _asset(fleet, rest)
                if fleet and matter.kind == "wrong_asset" and fleet.named(rest):
                    return _asset(fleet, rest)
                return replace(setting.plainly(rest), matter=matter)
    return None


def asset_in(setting: Setting) -> Meaning | None:
    """Asked for one, any way of naming it will do. Otherwise a number needs its noun."""
    fleet, standing, text = setting.fleet, setting.standing, setting.text
    if fleet is None:
        return None
    between_runs = setting.step is None and setting.focus.expects != "go_ahead"
    if between_runs and standing.asked != "action" and _is_only("next", setting.utterance):
        return Meaning(matter=Matter("next_asset"))
    if standing.asked == "asset" or setting.focus.expects == "domain":
        asked, meant = standing.asked == "asset", _after_correction(setting.utterance)
        found = fleet.named(meant) or fleet.named(text) if asked else fleet.mentioned(text)
        plain = setting.plainly(text)
        waiting = any(not request.doubtful for request in plain.requests) and not fleet.mentioned(
            text
        )
        name = _framed_name(setting.utterance, fleet, 0, bare=True)
        if (found and not waiting) or (name and (asked or found is not None)):
            said = setting.utterance.quote(name) if name else text
            found = found or fleet.named(said)
            return replace(plain, matter=Matter("asset", name=said, assets=found or ()))
        return None
    step = setting.step
    if step and (step.type == "text" or any(fleet.is_only_a_name(each) for each in step.choices)):
        return None
    return _asset_in_a_run(setting, fleet)


def _asset_in_a_run(setting: Setting, fleet: Fleet) -> Meaning | None:
    assert setting.domain is not None
    utterance, standing = setting.utterance, setting.standing
    correcting = (
        not standing.begun
        and setting.focus.expects != "confirmation"
        and bool(cue("correction").reaches(utterance, 0))
    )
    for clause in utterance.clauses(utterance.whole):
        name = _framed_name(utterance, fleet, clause.start, bare=correcting)
        if not name:
            continue
        said, rest = utterance.quote(name), apart_from(utterance, range(clause.start, name.stop))
        found = fleet.named(said)
        if found == (standing.asset,) and rest:
            return setting.plainly(rest)
        # With assets "pump 1" and "pump 2", "pump 2" may also be the pump speed.
        noun = utterance.quote(name[:1])
        is_a_step = bool(setting.domain.find_steps(noun, setting.focus)) and any(
            a.term for a in setting.plainly(setting.text).answers
        )
        if not found and (is_a_step or not fleet.is_only_a_name(said)):
            return None
        before = setting.plainly(utterance.verbatim(range(clause.start)))
        return replace(before, matter=Matter("asset", name=said, assets=found, doubtful=is_a_step))
    return None


def _is_only(name: str, utterance: Utterance) -> bool:
    starts = _past_preamble(utterance, 0)
    return any(
        s.start in starts and s.stop == len(utterance.words) for s in spans_of(name, utterance)
    )


def _after_correction(utterance: Utterance) -> str:
    """Of "seven, no, eight", the last word."""
    start = max((span.stop for span in spans_of("correction", utterance)), default=0)
    return utterance.quote(range(start, len(utterance.words)))


def _asset(fleet: Fleet, said: str) -> Meaning:
    return Meaning(matter=Matter("asset", name=said, assets=fleet.named(said)))


def _framed_name(utterance: Utterance, fleet: Fleet, start: int, bare: bool) -> range | None:
    """The words that are only an asset's name, after any such as "let's do"."""
    starts = _past_preamble(utterance, start)
    for _ in range(_MOST_FRAMES):
        framed = {r.stop for at in starts for r in cue("asset_frame").reaches(utterance, at)}
        starts |= {stop for at in framed for stop in _past_preamble(utterance, at)}
    for first in sorted(starts, reverse=True):
        for stop in range(first + 1, min(first + _LONGEST_ASSET_WORDS, len(utterance.words)) + 1):
            span = range(first, stop)
            said, ends = utterance.quote(span), utterance.is_boundary(stop)
            # "Truck twenty" may go on "one"; "truck 7" goes on to something else.
            whole = ends or (
                utterance.plain[stop - 1].isdigit() and utterance.plain[stop].isalpha()
            )
            if whole and fleet.is_only_a_name(said, bare and ends):
                return span
            if ends:
                break
    return None


def _past_preamble(utterance: Utterance, start: int) -> set[int]:
    return past("preamble", utterance, start)


def _ends_a_clause(utterance: Utterance, position: int) -> int | None:
    stops = [stop for stop in past("closing", utterance, position) if utterance.is_boundary(stop)]
    return max(stops, default=None)


def _set_phrase(setting: Setting, start: int) -> tuple[Matter, int] | None:
    utterance, fleet = setting.utterance, setting.fleet
    for kind, template in templates("requests").items():
        for reach in template.reaches(utterance, start):
            noun = utterance.quote(reach.taken)
            if kind in ("next_asset", "wrong_asset", "assets_left") and not (
                fleet and (not noun or fleet.is_noun(noun))
            ):
                continue
            if stop := _ends_a_clause(utterance, reach.stop):
                return Matter(cast(MatterKind, kind)), stop
    return None


def _take_over(setting: Setting, start: int) -> tuple[Matter, int] | None:
    """ "Take over from Maria", or "finish Maria's round"."""
    utterance, fleet = setting.utterance, setting.fleet
    outright = cue("take_over").reaches(utterance, start)
    reach = max(
        outright or cue("carry_on").reaches(utterance, start), key=lambda r: r.stop, default=None
    )
    if reach is None:
        return None
    stop = next(
        at for at in range(reach.stop, len(utterance.words) + 1) if utterance.is_boundary(at)
    )
    span = [*reach.taken, *range(reach.stop, stop)]
    said = [utterance.plain[at] for at in span]
    owner = next((at for at, word in enumerate(said) if word.endswith("'s")), None)
    its_work = owner is not None and (
        owner == len(said) - 1
        or not word_set("around_name").isdisjoint(said[owner:])
        or bool(fleet and fleet.mentioned(setting.text))
    )
    if (reach.taken or not outright) and not (its_work or said[-2:] == ["left", "off"]):
        return None
    assets = (fleet.mentioned(setting.text) if fleet else None) or ()
    words = [
        utterance.quote(range(at, at + 1)) for at in span[: None if owner is None else owner + 1]
    ]
    name = " ".join(
        word[:-2] if at == owner else word
        for at, word in enumerate(words)
        if said[at] not in word_set("around_name")
        and not (
            assets and fleet and (fleet.is_noun(word) or fleet.is_only_a_name(word, bare=True))
        )
    )
    return Matter("take_over", name=name, assets=assets), stop
