"""A checklist's assets, and which of them some words name."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from domains.language.numbers import HOMOPHONES, number_at
from domains.language.tokens import Token, fluent, singular, tokenize, word_at
from domains.plant.wordings import in_order, word_set

_ORDINALS = {word: str(number) for number, word in enumerate(in_order("ordinals"), start=1)}
_LETTERS = {word: word[0] for word in in_order("spelling")}
_COUNTED = ("number", "no", "is", "not", "or")  # "one" after any other word is a pronoun


class Fleet:
    """ "Truck 7" is also "number seven" and "the 7", and "FL-07" is "F L oh seven"."""

    def __init__(self, assets: tuple[str, ...], title: str) -> None:
        self.assets = assets
        self._keys = {asset: _keys(_tokens(asset)) for asset in assets}
        counts = Counter(key for keys in self._keys.values() for key in set(keys))
        self._known = frozenset(counts)
        self._shared = {key for key, count in counts.items() if count == len(assets) > 1}
        self._words = {key for key in self._known if not key.isdigit()}
        self._nouns = self._words | word_set("machines") | set(_keys(_tokens(title)))
        names = (token.word for asset in assets[:1] for token in _tokens(asset))
        common = [w for w in names if singular(w) in self._shared and w.isalpha() and len(w) > 2]
        self.noun = " ".join(common) or "one"  # as in "Which truck?"

    def named(self, text: str) -> tuple[str, ...]:
        """Those that fit best, among any other words. Several if it cannot be told."""
        said = self._said(text)
        denied = {
            key
            for before, key in pairwise(k for k in said if k not in self._shared and k != "number")
            if before == "not"
        }
        heard = set(said) - denied
        numbers = {key for key in heard if key.isdigit()}
        whole = [a for a in self.assets if set(self._keys[a]) - self._shared <= heard]
        # "Truck 7 north" also holds all of "truck 7".
        whole = [
            a for a in whole if not any(set(self._keys[a]) < set(self._keys[b]) for b in whole)
        ]
        if whole:
            return tuple(whole) if numbers <= self._known else ()
        telling = (heard & self._known) - self._shared | numbers
        return tuple(a for a in self.assets if telling and telling <= set(self._keys[a]))

    def is_noun(self, text: str) -> bool:
        """Whether it is what the assets are: "truck", "forklifts"."""
        said = self._said(text)
        return bool(said) and set(said) <= self._nouns

    def is_only_a_name(self, text: str, bare: bool = False) -> bool:
        """Whether it could be nothing else. A number alone counts only if `bare`."""
        said = [
            k for k in self._said(text) if k in self._known or k not in word_set("around_asset")
        ]
        words = [key for key in said if not key.isdigit()]
        if not said or not set(words) <= self._nouns:
            return False
        numbered = len(words) < len(said)
        if numbered:
            return bare or bool(words)
        found = self.named(text)
        return len(found) == 1 and (bare or set(self._keys[found[0]]) <= set(said))

    def mentioned(self, text: str) -> tuple[str, ...] | None:
        """In talk of other things a number needs its noun. None if no asset was spoken of."""
        said = [key for key in self._said(text) if key != "number" or key in self._known]
        pairs = [(a, b) for a, b in pairwise(said) if a in self._nouns and b.isdigit()]
        found = self.named(text)
        in_full = any(set(self._keys[asset]) <= set(said) for asset in found)
        by_word = any(key in self._words - self._shared and len(key) > 1 for key in said)
        return (
            found if pairs or in_full or (found and (by_word or "number" in text.lower())) else None
        )

    def _said(self, text: str) -> list[str]:
        tokens, kept = _tokens(text), []
        tokens = [token for at, token in enumerate(tokens) if not self._is_grammar(tokens, at)]
        for at, token in enumerate(tokens):
            before = tokens[at - 1] if at else None
            word, last = token.word, token is tokens[-1]
            counted = before is None or singular(before.word) in {*self._nouns, *_COUNTED}
            if word not in self._known and counted and last and word != "not":
                word = HOMOPHONES.get(word, word)
            if word not in self._known and _LETTERS.get(word) in self._known:
                word = _LETTERS[word]
            after_number = before is not None and number_at([before], 0) is not None
            if (
                word != "one"
                or counted
                or after_number
                or (before and before.word in ("oh", "zero"))
            ):
                kept.append(token._replace(word=word))
        return _spelt(_keys(kept), self._known)

    def _is_grammar(self, tokens: Sequence[Token], at: int) -> bool:
        """The "a" of "it's a crane", or the "one" of "the south one"."""
        if tokens[at].word == "a":
            return word_at(tokens, at + 1) in self._shared
        return tokens[at].word == "one" and not any(map(str.isdigit, self._known))


@lru_cache(16)
def fleet_of(assets: tuple[str, ...], title: str) -> Fleet:
    return Fleet(assets, title)


def _tokens(text: str) -> list[Token]:
    """A hyphen in a tag is no minus sign."""
    return fluent(tokenize(text.replace("-", " ")))


def _keys(tokens: Sequence[Token]) -> list[str]:
    keys, at = [], 0
    while at < len(tokens):
        word, number = (
            tokens[at].word,
            None if tokens[at].word in _ORDINALS else number_at(tokens, at),
        )
        if tokens[at].is_numeral and word.isdigit():
            keys.append(word.lstrip("0") or "0")
        elif number and number.exact.denominator == 1 and word not in ("a", "an"):
            keys.append(str(number.value))
            at = number.end - 1
        elif word != "oh":
            keys.append(_ORDINALS.get(word, singular(word)))
        at += 1
    return keys


def _spelt(keys: list[str], known: frozenset[str]) -> list[str]:
    """With "f", "l" as "fl", and "fork", "lift" as "forklift", where an asset has that word."""
    joined, at = [], 0
    while at < len(keys):
        runs = (keys[at:stop] for stop in range(min(at + 4, len(keys)), at + 1, -1))
        run = next((r for r in runs if "".join(r) in known and "".join(r).isalpha()), [keys[at]])
        joined.append("".join(run))
        at += len(run)
    return joined
