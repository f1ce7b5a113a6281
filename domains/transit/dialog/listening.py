"""Whether some words are for bus times at all."""

from domains.service import Grasp
from domains.transit.dialog.plan import Plan
from domains.transit.language.request import Request

DETAILS = ("arrival", "departure", "route", "length", "change")
_WISHES = ("next", "previous", "back", "usual", "new", "service", *(f"tell {d}" for d in DETAILS))


def at_the_start(request: Request, gist: str) -> Grasp | None:
    """Stop names alone are not enough, and nor is "bus": a round may have a bus bar to check."""
    placed = {each.role for each in request.mentions if each.match.complete}
    strange = [each for each in request.mentions if not each.match.complete]
    aimed = any(each.role in ("from", "to") for each in request.mentions)
    by_bus = request.has("bus", "tell route")
    if request.has("service"):
        return Grasp(gist)
    if "to" in placed and placed & {"from", ""}:
        return Grasp(gist, loose=bool(strange))
    if placed & {"from", "to"} and (
        by_bus or request.has("travel", "arrive") or request.when.has_time
    ):
        return Grasp(gist, loose=bool(strange))
    if by_bus and not strange:
        return Grasp(gist, loose=not request.mentions and request.has("number", "idle"))
    numbers = any(word.isdigit() for each in strange for word in each.words)
    if aimed and by_bus and not numbers and all(each.role for each in strange):
        return Grasp(gist, loose=True)
    return Grasp(gist, loose=True) if placed & {"from", "to"} and not strange else None


def under_way(request: Request, before: Plan, after: Plan, gist: str) -> Grasp | None:
    wishes = [wish for wish in _WISHES if request.has(wish)]
    named = any(mention.match.complete for mention in request.mentions)
    timed = request.when.has_time or request.when.day is not None or bool(request.when.half)
    if after == before and not (wishes or named or timed):
        wants_more = before.asking == "more" and request.assent and request.has("idle")
        return Grasp("more", loose=True) if wants_more and not request.mentions else None
    strange = any(not mention.match.complete for mention in request.mentions)
    vague = before.asking == "more" and request.senses <= {"now", "idle", "word", "pause"}
    picked = before.asking in ("stop", "end") and len(after.doubts) < len(before.doubts)
    replaced = any(after.ends.get(end) != at for end, at in before.ends.items())
    retimed = before.when.has_time and after.when != before.when
    return Grasp(
        " ".join((gist, *wishes)),
        corrects=request.has("corrects", "wrong", "not") and (replaced or retimed),
        loose=not (named or wishes or picked) and (strange or vague) and not _is_exact(request),
    )


def _is_exact(request: Request) -> bool:
    return request.has("clock", "day", "half") or (
        request.has("number") and request.has("at", "by")
    )
