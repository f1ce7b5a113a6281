"""A form's labels as words to be spoken."""

import html
import re
from collections.abc import Mapping

_ENGLISH = re.compile(r"\benglish\b|\(en(-\w+)?\)|^en(-\w+)?$", re.IGNORECASE)
_REFERENCE = re.compile(r"\$\{([^{}]{0,200})\}")
_MARKUP = (
    (r"(?is)<(s|del|strike)>.{0,200}?</\1>|~~.{1,200}?~~", ""),
    (r"(?i)(?<=\d)<sup>(?=[-\d])", "^"),
    (r"(?i)</?(?:br|p|div|li|h\d)\b[^<>]*>", " "),
    (r"</?[a-zA-Z][\w:]*(?:\s[^<>]*=[^<>]*)?\s*/?>", ""),  # not "<LOD or >5"
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"(?m)^[ \t]*(?:#+(?!\d| of )|[->] +(?=[^\W\d_]{3}))", ""),  # not "> 10" or "- 18 °C"
    (r"(?<=\d) ?\* ?(?=\d)", " \u00d7 "),
    (r"[*`\\]|(?<![^\W_])_+|_+(?![^\W_])", ""),
    (r"_+", " "),
)


def in_english(text: object, default_language: str) -> str:
    """The English one of a label's translations, or else the form's own."""
    if not isinstance(text, dict):
        return str(text or "")
    preferred = (*filter(_ENGLISH.search, text), "default", default_language, *text)
    return next((text[key] for key in preferred if isinstance(text.get(key), str)), "")


def spoken(text: str, names: Mapping[str, str] | None = None) -> str:
    """Removes markup, and replaces a reference to an answer with the name of its question."""

    def named(reference: re.Match[str]) -> str:
        name = reference[1].rpartition("#")[2].strip()
        return (names or {}).get(name) or in_words(name)

    text = _REFERENCE.sub(named, html.unescape(text))
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.replace("${", "").split())


def in_words(name: str) -> str:
    """Turns a name such as `oil_level` or `oilLevel` into words, for want of a label."""
    if re.fullmatch(r"[-\d.]*\d", name):  # -1, 0.5 and 1-5
        return name
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower().split()) or "question"
