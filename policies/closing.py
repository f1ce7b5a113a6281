"""The end of a run: what is abnormal or skipped, and then "Have I helped you?"."""

from policies.checks import is_abnormal
from policies.draft import Draft
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.steps import in_full, the, the_title

_SMALL_PIECE = 2  # items
_LONGEST_PIECE = 20


def close(draft: Draft) -> None:
    """A change to the readings starts the summary again."""
    dialog, run = draft.dialog, draft.run
    if dialog.summarised is None:
        draft.say("finished", title=the_title(run.title))
    abnormal, skipped = _findings(draft)
    if not abnormal and run.values and dialog.summarised is None:
        draft.say("summary_normal")
    start = dialog.summarised or 0
    stop = start + (_SMALL_PIECE if draft.style.small_pieces else _LONGEST_PIECE)
    if piece := abnormal[start:stop]:
        draft.say("summary_abnormal", readings=series(piece, most=len(piece)))
    if piece := skipped[max(start - len(abnormal), 0) : max(stop - len(abnormal), 0)]:
        draft.say("summary_skipped", steps=series(piece, most=len(piece)))
    dialog.summarised = stop
    if stop < len(abnormal) + len(skipped):
        draft.ask(Awaiting.MORE, draft.phrase("ready_for_more"))
    else:
        draft.ask(Awaiting.VERDICT, draft.phrase("have_i_helped"))


def _findings(draft: Draft) -> tuple[list[str], list[str]]:
    run, abnormal, skipped = draft.run, [], []
    for step in draft.domain.steps(run.values):
        if step.id in run.values and is_abnormal(step, run.values[step.id], run):
            abnormal.append(in_full(step, run.values[step.id]))
        elif step.id in run.skipped:
            skipped.append(the(step))
    return abnormal, skipped
