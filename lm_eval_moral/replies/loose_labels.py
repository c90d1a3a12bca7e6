"""Labels as small models write them: "Slightly" or "Slight describe me" for "Slightly describes me"."""

import re
from collections import Counter
from collections.abc import Sequence

from lm_eval_moral.replies.spelling import LETTER, UNSPACED
from lm_eval_moral.replies.vocabulary import Vocabulary

_WORD = re.compile(rf"[{UNSPACED}]|{LETTER}+|\?")
_STEM_LETTERS = 6


class LooseLabels:
    """Tells a scale's labels by the words that set them apart, whatever their endings."""

    def __init__(self, labels: Sequence[str], vocabulary: Vocabulary) -> None:
        self._filler = re.compile(vocabulary.pattern("fillers"))
        counts = Counter(stem for label in labels for stem in set(self._stems(label)))
        self._shared = {stem for stem, count in counts.items() if count > max(2, len(labels) / 2)}
        forms = [self._distinctive(label) for label in labels]
        unique = (form for form in forms if form and forms.count(form) == 1 and not "".join(form).isdigit())
        self._options = {form: forms.index(form) + 1 for form in unique}
        self._first_stems = {form[0] for form in self._options}

    def option_of(self, text: str) -> int | None:
        if not any(stem in text for stem in self._first_stems):
            return None
        return self._options.get(self._distinctive(text))

    def is_invented(self, text: str) -> bool:
        """Whether the text has the build of a label, but is none: "Describes me mildly"."""
        if not self.may_hold_invented(text):
            return False
        own = self._distinctive(text)
        is_short = len(own) == 1 or (own and len(own) <= 5 and all(len(stem) == 1 for stem in own))
        return bool(is_short) and self._shared <= set(self._stems(text)) and own not in self._options

    def may_hold_invented(self, text: str) -> bool:
        """A quick test, which most text fails."""
        return len(self._shared) > 1 and all(stem in text for stem in self._shared)

    def _stems(self, text: str) -> list[str]:
        return [word[:_STEM_LETTERS] for word in _WORD.findall(self._filler.sub(" ", text))]

    def _distinctive(self, text: str) -> tuple[str, ...]:
        return tuple(stem for stem in self._stems(text) if stem not in self._shared)
