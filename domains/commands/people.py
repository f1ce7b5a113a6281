"""People's names: of the speaker, or of someone else who is being spoken to."""

from domains.commands.naming import steps_named
from domains.commands.phrasebook import past, rule
from domains.commands.scene import Found, Scene
from domains.language.lexicon import word_list
from domains.meaning import Command, Request

_LONGEST_NAME_WORDS = 4
_SURE_OF_NAME = 0.75  # the classifier's probability, for a name that is on no list


def introduction_at(scene: Scene, start: int) -> Found | None:
    """Finds "I'm Maria", but not "I'm tired": a wrong name would sign someone else's readings."""
    doc = scene.doc
    for opening in sorted(past("opening", doc, start)):
        for frame in ("my_name_is", "i_am", "it_is"):
            for reach in sorted(rule(frame).reaches(doc, opening), key=lambda each: -each.stop):
                name = _name_at(scene, reach.stop)
                if found := name and _introduction(scene, frame, start, name):
                    return found
        name = _name_at(scene, opening)
        if name and doc.words[name.stop : name.stop + 1] in (["here"], ["speaking"]):
            return _introduction(scene, "it_is", start, name)
    return None


def is_for_someone_else(scene: Scene, hailed_only: bool = False) -> bool:
    """Whether it calls a person by name: "hey Bob, ...", "Bob, ..." or "..., Bob"."""
    doc = scene.doc
    clauses = list(doc.clauses(doc.whole))
    for clause in clauses[:1] if hailed_only else clauses:
        hails = rule("hail").reaches(doc, clause.start)
        if any(_is_addressee(scene, reach.stop, hailed=True) for reach in hails):
            return True
        for reach in rule("before_a_name").reaches(doc, clause.start):
            if doc.is_boundary(reach.stop + 1) and _is_addressee(scene, reach.stop, False):
                return True
    if hailed_only or len(clauses) < 2:
        return False
    return any(
        len(clause) == 1 and _is_addressee(scene, clause.start, hailed=False)
        for clause in (clauses[0], clauses[-1])
        if doc.words[clause.start - 1] not in ("me", "is") or clause.start == 0
    )


def _introduction(scene: Scene, frame: str, start: int, name: range) -> Found | None:
    doc = scene.doc
    written = doc.quote(name)
    stop = max(past("after_name", doc, name.stop))
    clear_cut = doc.is_boundary(stop)
    if frame == "my_name_is" or scene.is_known_person(written):
        sure = clear_cut or frame != "it_is"
    elif doc.words[name.start] in word_list("given_names"):
        plain_surname = len(name) > 1 and not doc.quote(name[-1:])[0].isupper()
        sure = frame != "it_is" and not plain_surname and (clear_cut or written[0].isupper())
    elif clear_cut and frame == "i_am" and written.lower() in word_list("names_or_words"):
        sure = doc.words[name.start - 1] == "am" or written.istitle()
    elif clear_cut and frame == "i_am" and _sounds_like_a_name(scene, range(start, stop)):
        sure = False
    else:
        return None
    if frame != "my_name_is" and _is_in_the_checklist(scene, name):
        return None
    return Found(range(start, stop), Request(Command.INTRODUCE, words=written, doubtful=not sure))


def _name_at(scene: Scene, start: int) -> range:
    """The words from here on that could be one person's name."""
    doc = scene.doc
    stop = start
    while stop - start < _LONGEST_NAME_WORDS and _could_be_name(scene, stop):
        if stop > start and doc.is_boundary(stop):
            break
        stop += 1
    spans = [range(start, end) for end in range(stop, start, -1)]
    for span in spans:
        written = doc.quote(span)
        capitalised = all(part[0].isupper() for part in written.split())
        # Without capitals, only the clause's end tells a surname from "boiler round please".
        closed = len(span) == 2 and doc.is_boundary(span.stop)
        if len(span) == 1 or capitalised or closed or scene.is_known_person(written):
            return span
    return range(0)


def _could_be_name(scene: Scene, position: int) -> bool:
    if position >= len(scene.doc):
        return False
    word = scene.doc.words[position]
    if scene.doc.has_apostrophe_s(position) or not word.replace("'", "").isalpha():
        return False
    if word in word_list("given_names"):
        return True
    if word in word_list("grammar") or word in word_list("not_names"):
        return False
    if not word.endswith(("ing", "ed", "ly", "ful", "less")):
        return True
    surname = position > 0 and scene.doc.words[position - 1] in word_list("given_names")
    written = scene.doc.quote(range(position, position + 1))
    return (surname and written.istitle()) or scene.is_known_person(written)


def _sounds_like_a_name(scene: Scene, span: range) -> bool:
    intent, probability = scene.classify(scene.doc.quote(span))
    return intent == Command.INTRODUCE and probability >= _SURE_OF_NAME


def _is_addressee(scene: Scene, position: int, hailed: bool) -> bool:
    if not _could_be_name(scene, position):
        return False
    doc, name = scene.doc, range(position, position + 1)
    written = doc.quote(name)
    if doc.words[position + 1 : position + 2] in (["here"], ["speaking"]):
        return False
    listed = doc.words[position] in word_list("given_names")
    set_apart = hailed and written.istitle() and doc.is_boundary(position + 1)
    is_person = listed or set_apart or scene.is_known_person(written)
    return is_person and not _is_in_the_checklist(scene, name)


def _is_in_the_checklist(scene: Scene, name: range) -> bool:
    """A choice or a step may be called anything, "Amber" included."""
    choices = {choice.lower() for choice in scene.step.choices} if scene.step else set()
    return scene.doc.quote(name).lower() in choices or bool(steps_named(scene, name))
