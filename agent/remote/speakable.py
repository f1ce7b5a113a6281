"""Turns Markdown that was written for a screen into sentences that can be spoken."""

import re
import unicodedata
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from domains.language.lexicon import read_beside

_READ_CHARACTERS = 6000  # several times what is ever spoken
_LONGEST_WORD_CHARACTERS = 45  # the longest in an English dictionary
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_THINKING = re.compile(r"<think(ing)?>.*?(</think(ing)?>|\Z)", re.DOTALL)
_FOR_MACHINES = re.compile(
    r"""\s*(\{\s*["'}]|\[\s*["'{\]]|<!doctype|<html|<\?xml|traceback \(most"""
    r"|(null|undefined|nan|\[object object\])\s*$)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)\.(?!\S)", re.MULTILINE)
_TAG = re.compile(r"</?[a-z][^<>]*>|<\|\w+\|>|\[\^?\d+\]", re.IGNORECASE)
_LINK = re.compile(r"\b(?:https?://|www\.)(?:www\.)?([\w.-]*\w)(?:\S*[\w/])?")
_MARKS = re.compile(r"[_`#|\\{}\[\]]|(?<![\d ])\*|\*(?![\d ])")
_ABBREVIATIONS = (*map(re.escape, read_beside(__file__)["abbreviations"]), "[A-Z]")
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{short}\.)" for short in _ABBREVIATIONS)
    + r"""(?:(?<=[.!?])|(?<=[.!?]["\u201d)])) (?=[^a-z])"""
)


def sentences(markdown: str, cut_short: bool = False) -> list[str]:
    """Splits a reply into speakable sentences. Empty if it is garbage or machine output."""
    text = _THINKING.sub("", markdown).strip()
    if _FOR_MACHINES.match(text) or "\ufffd" in text or "\0" in text:
        return []
    if len(_NUMBERED.findall(text)) == 1:  # "1969." is an answer, not a list
        text = _NUMBERED.sub(r"\1\\.", text)
    lines = [line for line in map(_plain, _lines(text[:_READ_CHARACTERS])) if line]
    found = [part for line in lines for part in _SENTENCE_END.split(line)]
    if len(found) > 1 and (cut_short or len(text) > _READ_CHARACTERS) and not _is_ended(found[-1]):
        found.pop()
    found = [_ended(part) for part in found if any(map(str.isalnum, part))]
    return [] if _is_babble(" ".join(found).casefold().split()) else found


def _lines(markdown: str) -> Iterator[str]:
    """Yields the text of each paragraph, heading, list item and table row, but not of code."""
    row: list[str] | None = None
    for token in _MARKDOWN.parse(markdown):
        if token.type == "tr_open":
            row = []
        elif token.type == "tr_close":
            yield ", ".join(filter(None, row or ()))
            row = None
        elif token.type == "inline" and row is not None:
            row.append(_text(token))
        elif token.type == "inline":
            yield _text(token)


def _text(inline: Token) -> str:
    parts = []
    struck_out = False
    for child in inline.children or ():
        struck_out = child.type == "s_open" or (struck_out and child.type != "s_close")
        if child.type in ("text", "code_inline") and not struck_out:
            parts.append(child.content)
        elif child.type.endswith("break"):
            parts.append(" ")
    return "".join(parts)


def _plain(line: str) -> str:
    line = _MARKS.sub(" ", _LINK.sub(r"\1", _TAG.sub(" ", line)))
    line = " ".join("".join(filter(_is_sayable, line)).split())
    return re.sub(r" (?=[.,!?](?: |$))", "", line)


def _is_sayable(character: str) -> bool:
    """False for emoji and control characters. Unicode classes the degree sign with emoji."""
    if character.isspace() or character in "°℃℉":
        return True
    kind = unicodedata.category(character)
    return kind[0] != "C" and kind not in ("So", "Sk", "Me") and character != "\ufe0f"


def _is_ended(sentence: str) -> bool:
    return sentence.rstrip('"\u201d)').endswith((".", "!", "?"))


def _ended(sentence: str) -> str:
    return sentence if _is_ended(sentence) else sentence.rstrip(",;: ") + "."


def _is_babble(words: list[str]) -> bool:
    """Whether it has an impossibly long word, or repeats itself like a looping model."""
    loops = len(set(words[:100])) * 8 < len(words[:100])
    return loops or any(len(word) > _LONGEST_WORD_CHARACTERS for word in words)
