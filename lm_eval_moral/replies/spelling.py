"""One spelling for text that people would read as the same."""

import re
import unicodedata
from collections.abc import Iterable

# Scripts written without spaces: kana and Han.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
LETTER = rf"[^\W{UNSPACED}]"
# Anywhere but inside a word. LETTER is slow to compile, so this goes around a whole list, not each phrase.
_EDGE = rf"(?<!{LETTER}(?={LETTER}))"
_PIECE = re.compile(rf"{LETTER}+|[^\s\"-]")

_KANA_VOICING = "\u3099\u309a"
_SAME = {
    "ىیےئ": "ي", "ک": "ك", "ةۀە": "ه", "ٱ": "ا", "ـ": "", "\u200c_\t": " ", "’‘ʼ": "'",
    "*`«»“”„「」『』【】": '"', "。۔": ".", "،、": ",", "؛": ";", "؟": "?", "٫": ".", "٪": "%",
    "‐‑–−〜": "-", "—": " - ", "\r\u2028": "\n", "\u200b": "",
}  # fmt: skip


class _Folding(dict[int, str]):
    """A str.translate table that fills itself."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        category = unicodedata.category(character)
        if category == "Nd":
            character = str(unicodedata.digit(character))
        elif category in ("Mn", "Cf", "Co") and character not in _KANA_VOICING:
            character = ""
        self[point] = character
        return character


_FOLDING = _Folding({ord(variant): plain for variants, plain in _SAME.items() for variant in variants})


def fold(text: str) -> str:
    """Lower case, ASCII digits and punctuation, no diacritics; emphasis and quotation marks become `"`."""
    text = unicodedata.normalize("NFKD", text.replace("№", "#")).casefold().translate(_FOLDING)
    return re.sub(r'([ "\n])\1+', r"\1", unicodedata.normalize("NFC", text))


def any_phrase(texts: Iterable[str], captured: bool = False) -> str:
    """A pattern for any of the folded texts as whole words, whatever spaces, hyphens or emphasis lie between them.

    It tries them in the order of `longest_first`, each in a group if `captured`. With none, it never matches.
    """
    phrases = (r'[ "-]{0,3}'.join(map(re.escape, _PIECE.findall(text))) for text in longest_first(texts))
    either = "|".join(f"({phrase})" if captured else phrase for phrase in phrases)
    return f"(?:{_EDGE}(?:{either or '(?!)'}){_EDGE})"


def longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(set(texts), key=lambda text: (-len(text), text))
