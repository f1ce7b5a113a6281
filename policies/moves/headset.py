"""On a headset that changes hands, nothing happens until we know who is speaking."""

from domains.meaning import Command, Matter
from domains.plant.speakers import is_a_given_name, sound_the_same, sounding_like
from policies.checks import is_unsure
from policies.draft import Draft
from policies.state import Awaiting
from policies.turn import SignIn
from user_models.recovery import SURE

_GIVE_UP_AT = 3  # silences in a row


def identify(draft: Draft) -> None:
    situation, dialog = draft.situation, draft.dialog
    meaning, asked = situation.meaning, dialog.awaiting is Awaiting.SPEAKER
    guess, dialog.matter = dialog.matter, None
    said = next((r.words for r in meaning.requests if r.command is Command.INTRODUCE), "")
    commands = {request.command for request in meaning.requests if not request.doubtful}
    dialog.silences += not situation.utterance.text
    if guess and (said.casefold() == guess.name.casefold() or (meaning.assent and not said)):
        draft.effects.append(SignIn(guess.name))
    elif said:
        _hear(draft, said, refused=guess.name if guess else "")
    elif guess and meaning.assent is False and guess.options:
        _confirm(draft, guess.options[0], list(guess.options[1:]), "is_it", unlike=guess.name)
    elif asked and (Command.STOP in commands or dialog.silences >= _GIVE_UP_AT):
        draft.ask(Awaiting.OPENING, draft.phrase("goodbye"))
    elif guess and meaning.assent is None:
        _confirm(draft, guess.name, list(guess.options), "is_it")
    else:
        key = "who_again" if asked and situation.utterance.text else "who_is_speaking"
        draft.ask(Awaiting.SPEAKER, draft.phrase(key))


def _hear(draft: Draft, said: str, refused: str) -> None:
    people, utterance = draft.situation.plant.people, draft.situation.utterance
    known = next((each for each in people if each.casefold() == said.casefold()), None)
    name = known or (said.title() if said.islower() else said)
    rivals = [each for each in sounding_like(name, people) if each != refused]
    typed_name = utterance.confidence is None and (is_a_given_name(said) or said.istitle())
    if rivals:
        _confirm(draft, name, rivals, "sounds_alike", unlike=rivals[0])
    elif (known or typed_name) and not is_unsure(utterance, SURE):
        draft.effects.append(SignIn(name))
    else:
        _confirm(draft, name, [], "is_it" if known else "new_name")


def _confirm(draft: Draft, name: str, rivals: list[str], key: str, unlike: str = "") -> None:
    spelt = unlike and sound_the_same(name, unlike)
    spoken = f"{name}, spelt {' '.join(name.upper().replace(' ', ''))}" if spelt else name
    draft.dialog.matter = Matter("speaker", name=name, options=tuple(rivals), doubtful=True)
    draft.ask(Awaiting.SPEAKER, draft.phrase(key, name=spoken, other=unlike))
