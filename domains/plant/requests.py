"""Requests about the day's work: which asset, whose round, what is due, signing out."""

from typing import cast

from msgspec.structs import replace

from domains.commands.phrasebook import past
from domains.language.doc import Doc
from domains.meaning import Answer, Focus, Matter, MatterKind, Meaning
from domains.plant.fleet import Fleet
from domains.plant.setting import Setting
from domains.plant.wordings import cue, spans_of, templates, word_set

_LONGEST_ASSET_WORDS = 8
_MOST_FRAMES = 4  # "hello, no, this is"


def request_in(setting: Setting) -> Meaning | None:
    doc = setting.doc
    for clause in doc.clauses(doc.whole):
        for start in sorted(_past_preamble(doc, clause.start)):
            if found := _set_phrase(setting, start) or _take_over(setting, start):
                matter, stop = found
                rest = doc.apart_from(range(clause.start, stop))
                fleet = setting.fleet
                if (
                    fleet
                    and matter.kind == "next_asset"
                    and fleet.is_only_a_name(rest.text, bare=True)
                ):
                    return _asset(fleet, rest.text)
                if fleet and matter.kind == "wrong_asset" and fleet.named(rest.text):
                    return _asset(fleet, rest.text)
                return replace(setting.plainly(rest), matter=matter)
    return None


def asset_in(setting: Setting) -> Meaning | None:
    """Asked for one, any way of naming it will do. Otherwise a number needs its noun."""
    fleet, standing, text = setting.fleet, setting.standing, setting.text
    if fleet is None:
        return None
    between_runs = setting.step is None and setting.focus.expects != "go_ahead"
    if between_runs and standing.asked != "action" and _is_only("next", setting.doc):
        return Meaning(matter=Matter("next_asset"), explained=True)
    if standing.asked == "asset" or setting.focus.expects == "domain":
        asked, meant = standing.asked == "asset", _after_correction(setting.doc)
        found = fleet.named(meant) or fleet.named(text) if asked else fleet.mentioned(text)
        plain = setting.plainly(setting.doc)
        waiting = any(not request.doubtful for request in plain.requests) and not fleet.mentioned(
            text
        )
        name = _framed_name(setting.doc, fleet, 0, bare=True)
        if (found and not waiting) or (name and (asked or found is not None)):
            said = setting.doc.quote(name) if name else text
            answers = _readings_after(setting, name) if name else ()
            found = fleet.named(said) if answers or not found else found
            matter = Matter("asset", name=said, assets=found or (), answers=answers)
            is_all = bool(answers or (name and name.stop == len(setting.doc)))
            return (
                Meaning(matter=matter, explained=True) if is_all else replace(plain, matter=matter)
            )
        return None
    step = setting.step
    if step and (step.type == "text" or any(fleet.is_only_a_name(each) for each in step.choices)):
        return None
    return _asset_in_a_run(setting, fleet)


def _asset_in_a_run(setting: Setting, fleet: Fleet) -> Meaning | None:
    assert setting.domain is not None
    doc, standing = setting.doc, setting.standing
    correcting = (
        not standing.begun
        and setting.focus.expects != "confirmation"
        and bool(cue("correction").reaches(doc, 0))
    )
    for clause in doc.clauses(doc.whole):
        name = _framed_name(doc, fleet, clause.start, bare=correcting)
        if not name:
            continue
        said, rest = doc.quote(name), doc.apart_from(range(clause.start, name.stop))
        found = fleet.named(said)
        if found == (standing.asset,) and rest:
            return setting.plainly(rest)
        # With assets "pump 1" and "pump 2", "pump 2" may also be the pump speed.
        noun = doc.part(name[:1])
        is_a_step = bool(setting.domain.find_steps(noun, setting.focus)) and any(
            a.term for a in setting.plainly(setting.doc).answers
        )
        if not found and (is_a_step or not fleet.is_only_a_name(said)):
            return None
        before = setting.plainly(doc.part(range(clause.start)))
        after = () if is_a_step else _readings_after(setting, name)
        return replace(
            before, matter=Matter("asset", "", said, found, doubtful=is_a_step, answers=after)
        )
    return None


def _readings_after(setting: Setting, name: range) -> tuple[Answer, ...]:
    """ "Truck 7, hours 1200". A value that names no step is offered to the first."""
    after, domain = setting.doc.part(setting.doc.whole[name.stop :]), setting.domain
    if not (domain and after):
        return ()
    parsed = domain.parse(after, Focus())
    if parsed is None and after.numbers[0] and setting.doc.follows_punctuation(name.stop):
        parsed = domain.parse(after, Focus(step=next(iter(domain.steps())).id))
        parsed = parsed and parsed.doubted()
    return parsed.answers if parsed else ()


def _is_only(name: str, doc: Doc) -> bool:
    starts = _past_preamble(doc, 0)
    return any(s.start in starts and s.stop == len(doc) for s in spans_of(name, doc))


def _after_correction(doc: Doc) -> str:
    """Of "seven, no, eight", the last word."""
    start = max((span.stop for span in spans_of("correction", doc)), default=0)
    return doc.quote(range(start, len(doc)))


def _asset(fleet: Fleet, said: str) -> Meaning:
    return Meaning(matter=Matter("asset", name=said, assets=fleet.named(said)), explained=True)


def _framed_name(doc: Doc, fleet: Fleet, start: int, bare: bool) -> range | None:
    """The words that are only an asset's name, after any such as "let's do"."""
    starts = _past_preamble(doc, start)
    for _ in range(_MOST_FRAMES):
        framed = {r.stop for at in starts for r in cue("asset_frame").reaches(doc, at)}
        starts |= {stop for at in framed for stop in _past_preamble(doc, at)}
    for first in sorted(starts, reverse=True):
        for stop in range(first + 1, min(first + _LONGEST_ASSET_WORDS, len(doc)) + 1):
            span = range(first, stop)
            said, ends = doc.quote(span), doc.is_boundary(stop)
            # "Truck twenty" may go on "one"; "truck 7" goes on to something else.
            whole = ends or (doc.words[stop - 1].isdigit() and doc.words[stop].isalpha())
            if whole and fleet.is_only_a_name(said, bare and ends):
                return span
            if ends:
                break
    return None


def _past_preamble(doc: Doc, start: int) -> set[int]:
    return past("preamble", doc, start)


def _ends_a_clause(doc: Doc, position: int) -> int | None:
    stops = [stop for stop in past("closing", doc, position) if doc.is_boundary(stop)]
    return max(stops, default=None)


def _set_phrase(setting: Setting, start: int) -> tuple[Matter, int] | None:
    doc, fleet = setting.doc, setting.fleet
    for kind, template in templates("requests").items():
        for reach in template.reaches(doc, start):
            noun = doc.quote(reach.span())
            if kind in ("next_asset", "wrong_asset", "assets_left") and not (
                fleet and (not noun or fleet.is_noun(noun))
            ):
                continue
            if stop := _ends_a_clause(doc, reach.stop):
                return Matter(cast(MatterKind, kind)), stop
    return None


def _take_over(setting: Setting, start: int) -> tuple[Matter, int] | None:
    """ "Take over from Maria", or "finish Maria's round"."""
    doc, fleet = setting.doc, setting.fleet
    outright = cue("take_over").reaches(doc, start)
    reach = max(outright or cue("carry_on").reaches(doc, start), key=lambda r: r.stop, default=None)
    if reach is None:
        return None
    stop = next(at for at in range(reach.stop, len(doc) + 1) if doc.is_boundary(at))
    span = [*reach.span(), *range(reach.stop, stop)]
    said = [doc.words[at] for at in span]
    owner = next((place for place, at in enumerate(span) if doc.has_apostrophe_s(at)), None)
    its_work = owner is not None and (
        owner == len(said) - 2
        or not word_set("around_name").isdisjoint(said[owner:])
        or bool(fleet and fleet.mentioned(setting.text))
    )
    if (reach.span() or not outright) and not (its_work or said[-2:] == ["left", "off"]):
        return None
    assets = (fleet.mentioned(setting.text) if fleet else None) or ()
    words = [doc.quote(range(at, at + 1)) for at in span[: None if owner is None else owner + 1]]
    name = " ".join(
        word[:-2] if at == owner else word
        for at, word in enumerate(words)
        if said[at] not in word_set("around_name")
        and not (
            assets and fleet and (fleet.is_noun(word) or fleet.is_only_a_name(word, bare=True))
        )
    )
    return Matter("take_over", name=name, assets=assets), stop
