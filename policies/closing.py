"""The end of a run: the summary that signs it off, and then "Have I helped you?"."""

from policies.checks import is_flagged
from policies.draft import Draft
from policies.moves.findings import subject
from policies.state import Awaiting
from policies.turn import Logged
from policies.wording.phrasebook import sentence, series
from policies.wording.steps import in_full, the, the_title

_SMALL_PIECE = 2  # items
_LONGEST_PIECE = 20


def close(draft: Draft) -> None:
    """A change to the readings starts the summary again."""
    dialog = draft.dialog
    abnormal, skipped = _items(draft)
    start, count = dialog.summarised or 0, len(abnormal) + len(skipped)
    stop = start + (_SMALL_PIECE if draft.style.small_pieces else _LONGEST_PIECE)
    if dialog.summarised is None:
        draft.tell(*_outcome(draft, bool(abnormal)))
    beyond = slice(max(start - len(abnormal), 0), max(stop - len(abnormal), 0))
    draft.tell(*_listing(draft, abnormal[start:stop], skipped[beyond]))
    if stop >= count and (dialog.summarised is None or start < count):
        whole = [*_outcome(draft, bool(abnormal)), *_listing(draft, abnormal, skipped)]
        draft.effects.append(Logged("signed off", " ".join(map(sentence, whole))))
    dialog.summarised = stop
    if stop < count:
        draft.ask(Awaiting.MORE, draft.phrase("ready_for_more"))
    else:
        unclear = draft.fuller and draft.situation.dialog.awaiting is Awaiting.VERDICT
        draft.ask(Awaiting.VERDICT, draft.phrase("was_i_helpful" if unclear else "have_i_helped"))


def _outcome(draft: Draft, any_abnormal: bool) -> list[str]:
    run = draft.run
    key = "finished_down" if run.down else "finished"
    said = [draft.phrase(key, title=run.asset or the_title(run.title))]
    if any(step.critical and is_flagged(step, run) for step in draft.domain.steps(run.values)):
        said.append(draft.phrase("summary_failed", asset=subject(draft)))
    if not any_abnormal and run.values and not run.down:
        said.append(draft.phrase("summary_normal"))
    if not run.down and (down := sum(kind == "down" for kind in run.skipped.values())):
        said.append(draft.phrase("summary_down", steps=f"{down} step{'s' * (down > 1)}"))
    return said


def _listing(draft: Draft, abnormal: list[str], skipped: list[str]) -> list[str]:
    lists = {"summary_abnormal": abnormal, "summary_skipped": skipped}
    return [
        draft.phrase(key, items=series(items, most=len(items)))
        for key, items in lists.items()
        if items
    ]


def _items(draft: Draft) -> tuple[list[str], list[str]]:
    run, abnormal, skipped = draft.run, [], []
    for step in draft.domain.steps(run.values):
        if is_flagged(step, run):
            abnormal.append(in_full(step, run.values.get(step.id)))
        elif run.skipped.get(step.id, "down") != "down":
            skipped.append(the(step))
    return abnormal, skipped
