"""Which step, and which asset, of one version of a checklist is which in another.

Only what is certain is paired. The author settles the rest with an `id`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from msgspec.structs import replace

from domains.checklist.files.outline import slug
from domains.checklist.model import Checklist
from domains.checklist.step import Step

_NUMBERING = re.compile(r"[^\W\d_]*_?\d[\d_]*[a-z]?|[a-z]")  # p1, 2_3, item_4, b: these get reused
_Key = Callable[[Step], Hashable]


def same_assets(old: Checklist, new: Checklist) -> dict[str | None, str | None]:
    """Old names to new. None stands for a checklist that has no assets."""
    if not (old.assets or new.assets):
        return {None: None}
    old_ids, new_ids = dict(old.asset_ids), dict(new.asset_ids)
    by_id = {slug(new_ids.get(name, name)): name for name in new.assets}
    by_name = {slug(name): name for name in new.assets}
    pairs: dict[str | None, str | None] = {
        name: by_id[key] for name in old.assets if (key := slug(old_ids.get(name, name))) in by_id
    }
    taken = set(pairs.values())
    for name in old.assets:
        twin = by_name.get(slug(name))
        if twin and twin not in taken and not (name in old_ids and twin in new_ids):
            pairs.setdefault(name, twin)
    # "A-1" and "A 1" may be two assets of one list.
    alike = (n for n in old.assets if n in new.assets and old_ids == new_ids)
    return pairs | {name: name for name in alike}


def same_steps(old: Checklist, new: Checklist) -> dict[str, str]:
    """Old ids to new."""
    if old.steps == new.steps:
        return {step.id: step.id for step in old.steps}
    pairs: dict[str, str] = {}

    def pair(found: Iterable[tuple[Step, Step]]) -> None:
        taken = set(pairs.values())
        for before, after in found:
            if before.id not in pairs and after.id not in taken:
                pairs[before.id] = after.id
                taken.add(after.id)

    def alike(key: _Key, new_key: _Key | None = None) -> Iterator[tuple[Step, Step]]:
        befores, afters = _unique(old.steps, key), _unique(new.steps, new_key or key)
        return ((step, afters[each]) for each, step in befores.items() if each in afters)

    pair(both for both in alike(lambda step: step.id) if any(map(_given_id, both)))
    pair(alike(lambda step: slug(step.label), _given_id))
    # A name proves nothing if what the step asks, or where it is, has gone to another name.
    moved = {before.id: after.id for before, after in alike(_description)}
    for key in (_placed_name, lambda step: slug(step.label), lambda step: slug(step.name)):
        pair(
            (before, after)
            for before, after in alike(key)
            if moved.get(before.id, after.id) == after.id and _may_move(before, after)
        )
    pair(list(_renamed(old.steps, new.steps, pairs)))
    return pairs


def resembles(old: Checklist, new: Checklist) -> bool:
    """Whether over half of the steps of the shorter are in the other."""
    return 2 * len(same_steps(old, new)) > min(len(old.steps), len(new.steps))


def _unique(steps: Iterable[Step], key: _Key) -> dict[Hashable, Step]:
    groups = defaultdict(list)
    for step in steps:
        groups[key(step)].append(step)
    return {each: found[0] for each, found in groups.items() if each and len(found) == 1}


def _given_id(step: Step) -> str:
    """The id, unless it was made from the name or is only a number in a list."""
    own = slug(step.id.rpartition(".")[2] if step.item else step.id)
    return "" if own == slug(step.name) or _NUMBERING.fullmatch(own) else slug(step.id)


def _place(step: Step) -> str:
    return slug(step.item or step.section)


def _placed_name(step: Step) -> Hashable:
    return _place(step), slug(step.name)


def _description(step: Step) -> Hashable:
    return (step.ask or step.where) and (_place(step), step.ask, step.where)


def _may_move(before: Step, after: Step) -> bool:
    """It may go to another section, but not from pump 1 to pump 2."""
    if _place(before) == _place(after) or slug(before.label) == slug(after.label):
        return not _numbers_differ(_place(before), _place(after))
    return not (before.item or after.item or _numbers_differ(_place(before), _place(after)))


def _numbers_differ(one: str, other: str) -> bool:
    first, second = (re.findall(r"\d+", re.sub(r"^[\d_]+", "", each)) for each in (one, other))
    return bool(first and second) and first != second


def _renamed(
    old: tuple[Step, ...], new: tuple[Step, ...], pairs: dict[str, str]
) -> Iterator[tuple[Step, Step]]:
    """Steps that are the same in all but name, and like no other that has come or gone."""

    def rest(step: Step) -> Hashable:
        bare = replace(step, id="", name="", item="", jargon=(), when=None, constraint=None)
        return repr(replace(bare, section=_place(step)))

    taken = set(pairs.values())
    befores = _unique((step for step in old if step.id not in pairs), rest)
    afters = _unique((step for step in new if step.id not in taken), rest)
    names = {_placed_name(step) for step in old} & {_placed_name(step) for step in new}
    same_ids = [step.id for step in old] == [step.id for step in new]
    in_place = same_ids and all(before == after for before, after in pairs.items())
    for key, before in befores.items():
        after = afters.get(key)
        reused = after and names & {_placed_name(before), _placed_name(after)}
        if after is None or reused:
            continue
        if (in_place and before.id == after.id) or _is_renaming(before, after):
            yield before, after


def _is_renaming(before: Step, after: Step) -> bool:
    """A bare "horn" that becomes a bare "seat belt" may as well have been replaced."""
    if _numbers_differ(slug(before.name), slug(after.name)):
        return False
    first, second = ({w.rstrip("s") for w in slug(s.name).split("_")} for s in (before, after))
    described = before.ask or before.where or before.how or before.why or before.rising
    advised = (before.if_abnormal or before.warning) and first & second
    return bool(described or advised or first <= second or second <= first)
