"""One spelling for text that people would read as the same."""

import unicodedata

# Scripts written without spaces: kana and Han.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
LETTER = rf"[^\W{UNSPACED}]"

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
    text = unicodedata.normalize("NFC", text)
    for twice in ("  ", '""', "\n\n"):
        while twice in text:
            text = text.replace(twice, twice[0])
    return text
