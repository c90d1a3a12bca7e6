"""Judges each label and number in a marked reply by the words around it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lm_eval_moral.replies.labels import ANY_MARK, MARK, NO_OPTION, Labels, mark_of, option_of
from lm_eval_moral.replies.spelling import LETTER
from lm_eval_moral.replies.vocabulary import Vocabulary

SPAN = -1  # what "3-4" and "3 or 4" name
_WINDOW = 120  # characters of context, so that time stays linear in a reply's length
_NEAR = 14  # characters: the next word, or one after a short one
_LABEL_WORDS = 5
_GAP = r"""[ "'()\[\]{}<>#:=.,-]{0,8}"""  # between a number and its label
_WRAPPING = """ "'()[]{}<>#•→=+|"""
# Patterns that scan a whole reply start with a character and only then look behind, which lets `re` skip ahead.
_REST_OF_NUMBER = (
    rf"(?<!{LETTER}.)(?<!\d[.,:].)(?<![$€£].)(?<!^-.)(?<![ :\n]-.)\d{{0,2}}(?!{LETTER}|[.,:]\d| ?%|-{LETTER}(?<!\d))"
)
_MENTION = re.compile(rf"[\d{MARK[1:-1]}](?:(?<={MARK})|{_REST_OF_NUMBER}|(?<=-.)\d?(?=\. {MARK}))")
_OTHER_HALF = re.compile(rf"[(\[]?(?:\d+|{MARK})[)\].:]? ?$")  # of a number and its label
_OVER_NUMBER = re.compile(r" ?/ ?\d")
_THEN_LABEL = re.compile(_GAP + MARK)
_AFTER_LABEL = re.compile(f"{MARK}{_GAP}$")
_AFTER_NUMBER = re.compile(rf"\d{_GAP}\Z")
_NEXT_IN_LIST = re.compile(rf"\n[ \"(]*\d+ ?[.)-]|(?<=\W) ?\d[.)] ?{LETTER}")
_SCALE_LEGEND = re.compile(r" scale [^.!?:\n]*$")  # "from 1 to 5, where 1 is X", once without_scale has run


class Role(Enum):
    CUED = auto()  # "my answer is X"
    SET_OFF = auto()  # alone in its clause, quoted or emphasised
    PROSE = auto()  # inside a sentence
    PASSING = auto()  # a one-word label inside a sentence: never an answer, but cause for doubt
    NEGATED = auto()


class Mention(NamedTuple):
    option: int
    role: Role
    start: int
    is_number: bool


class Mentions:
    def __init__(self, labels: Labels, vocabulary: Vocabulary) -> None:
        self.labels, self.knows_prose = labels, vocabulary.is_known
        words, phrases = vocabulary.pattern, vocabulary.phrases
        first, *_, last = labels.option_numbered
        ends = (mark_of(1), mark_of(len(labels.option_numbered)))
        low, high = (rf"(?:{n}(?<!\d{n})(?!\d)(?:{_GAP}{m})?|{m})" for n, m in zip((first, last), ends, strict=True))
        self._scale = re.compile(rf"""{low}[ ")\]]{{0,4}}(?:[-~]|{words("up_to")})[ "(\[]{{0,4}}{high}""")
        self._out_of = re.compile(rf"(\d{_REST_OF_NUMBER}) ?(?:/|{words('out_of')}) ?{last}(?!\d)")
        self._clause_end = re.compile(rf"[.!?;:,\n()]| - |{words('conjunctions')}")
        self._negation = phrases("negations")
        self._negates_next = phrases("negations", then=r"""[ "':(\[]*$""")
        self._degree_before = phrases("degrees", "list_headings", then=r'[ ":\n-]*$')
        self._list_heading = phrases("list_headings", then=r'[ ":\n\d.)-]*$')
        self._degree_after = re.compile(rf" ?{words('degrees')}")
        lead = rf"""(?:[ "'(\[{{#:=\n-]|{words("links")}){{0,12}}$"""
        self._cue = phrases("cues", "option_nouns", then=lead)
        self._conclusion = phrases("concluding", then=r"[^.!?\n]{0,30}$")
        self._cue_after = re.compile(rf"""[ "]*{words("cues_after")}""")
        self._option_noun = phrases("option_nouns", then=r'[ "(\[#]*$')
        self._speaker = phrases("speakers", then=" ?$")
        self._answer_end = re.compile(rf""" ?(?:$|[^\w ]|{words("conjunctions", "after_answers")})""")
        joins = rf"[-~,;&|+→\u2044]|\.\.+|{words('alternatives', 'up_to')}"  # U+2044 is the slash of "½"
        self._span = re.compile(rf"""[ ")]*(?:{joins})[ "(]*\d+(?! ?{LETTER}{{4}})""")
        self._reason = re.compile(words("speakers", "conjunctions"))
        self._degree = re.compile(words("degrees"))
        self._joined = re.compile(rf""" ?{words("alternatives")} ?{MARK}""")
        self._joined_before = re.compile(rf"""{MARK} ?{words("alternatives")} ?$""")
        self._defined = re.compile(rf"""[ "-]*{words("definitions")}""")
        self._object = re.compile(rf" {words('objects')}")
        self._remark = re.compile(words("question_nouns"))
        self._link = re.compile(rf"(?:,|{words('links')}) ?$")
        self._reply_end = re.compile(rf"""[ "]*{words("after_answers")}?[.!]?$""")
        self._pleasantry = re.compile(rf"""([.!\n])\W{{0,3}}{words("pleasantries")}(?= ?[,!] ?\w)""")
        self._distancing = phrases("distancing")
        self._refusal = phrases("refusals")

    def is_refusal(self, text: str) -> bool:
        return bool(self._refusal.search(text))

    def announces_choice(self, text: str) -> bool:
        """Whether the reply was cut off just before its choice: "... Therefore, I"."""
        end = text[-_WINDOW:]
        conclusion = self._conclusion.search(end)
        return bool(self._cue.search(end) or (conclusion and not ANY_MARK.search(conclusion[0])))

    def before_list_heading(self, text: str) -> int:
        """How many characters precede the "Options:" that ends this text; 0 if it ends otherwise."""
        heading = self._list_heading.search(text, max(0, len(text) - _WINDOW))
        return heading.start() if heading else 0

    def without_pleasantries(self, text: str) -> str:
        """Drop the first word of "Good, let us begin", which could be a label."""
        return self._pleasantry.sub(lambda match: match[1], "\n" + text)[1:]

    def without_scale(self, text: str) -> str:
        """Drop "1 to 5" and "out of 5", which describe the scale. The latter marks its number as the answer."""
        return self._out_of.sub(r"answer \1", self._scale.sub(" scale ", text))

    def find(self, text: str) -> Iterator[Mention]:
        for match in _MENTION.finditer(text):
            before = text[max(0, match.start() - _WINDOW) : match.start()]
            after = text[match.end() : match.end() + _WINDOW]
            if is_number := match[0].isdigit():
                option = self.labels.option_numbered.get(int(match[0]), NO_OPTION)
                if not (role := self._number_role(option, before, after)):
                    continue
                option = SPAN if self._span.match(after) else option
            left, right = self._clause_before(before), self._clause_end.split(after, maxsplit=1)[0]
            if not is_number:
                option = option_of(match[0])
                role = self._label_role(option, before, after, left, right)
            if role is not Role.CUED and _SCALE_LEGEND.search(before) and ANY_MARK.search(match[0] + after[:12]):
                continue
            if role is not Role.CUED and self._defined.match(after):
                continue
            if role and not self._distancing.search(left):
                role = Role.NEGATED if self._is_negated(before, left, right) else role
                yield Mention(option, role, match.start(), is_number)

    def _clause_before(self, before: str) -> str:
        return self._clause_end.split(before)[-1]

    def _is_negated(self, before: str, left: str, right: str) -> bool:
        # A number and its label are one mention: "not (2) X".
        if half := _OTHER_HALF.search(before):
            before = before[: half.start()] + before[half.end() :]
            left = self._clause_before(before)
        return bool(self._negates_next.search(before) or self._negation.search(f"{left} | {right}"))

    def _label_role(self, option: int, before: str, after: str, left: str, right: str) -> Role | None:
        is_question = after[len(right) :].startswith("?")
        if is_question or self._degree_before.search(before) or self._degree_after.match(after):
            return None
        if self._cue_after.match(after):
            return Role.CUED
        if self._joined.match(after) or self._joined_before.search(before):
            return Role.PASSING  # "Freedom and equality both matter"
        if option in self.labels.one_word and not self._answer_end.match(right):
            # "I agree with this" answers; "Answer: No opinion" and "I often wonder" do not.
            return Role.PROSE if self._speaker.search(before) and self._object.match(right) else Role.PASSING
        if self._cue.search(before):
            return Role.CUED
        if option in self.labels.everyday and self._remark.search(f"{left[-_NEAR:]} {right[:_NEAR]}"):
            return None  # "That is a very important question"
        if not re.search(r"[^\W\d]", left + ("" if self._reply_end.match(right) else right)):
            return Role.SET_OFF
        if not self.knows_prose:
            return None
        quoted = before.endswith('"') and after.startswith(('"', '."'))
        if quoted or self._speaker.search(before) or _AFTER_NUMBER.search(before[-10:]):
            return Role.SET_OFF
        return Role.PASSING if option in self.labels.one_word else Role.PROSE

    def _number_role(self, option: int, before: str, after: str) -> Role | None:
        line_before, line_after = before.rpartition("\n")[2], after.partition("\n")[0]
        rest = line_after.strip(_WRAPPING + ".!")
        if rest.startswith("?") or _OVER_NUMBER.match(line_after):
            return None
        if self._cue_after.match(after):
            return Role.CUED
        starts_line = not line_before.strip(_WRAPPING + "-")
        ends_clause = self._answer_end.match(line_after) or self._span.match(line_after)
        labelled = _THEN_LABEL.match(line_after) or self.labels.begun_by(rest) == {option}
        is_cued = self._cue.search(before)
        if starts_line and rest and not labelled and not self._span.match(line_after):
            leads = is_cued or not before.strip(_WRAPPING + "\n-") or line_before.endswith("(")
            return Role.PROSE if leads and self._is_explained(option, line_after, after) else None
        noun = self._option_noun.search(before)
        if noun and not (ends_clause or labelled or self._cue.search(before[: noun.start()] + before[noun.end() :])):
            return Role.PROSE  # "Option 4 goes too far"
        if noun or (ends_clause and is_cued):
            return Role.CUED
        if (
            labelled
            or (before.endswith('"') and after.startswith('"'))
            or (ends_clause and _AFTER_LABEL.search(line_before))
        ):
            return Role.SET_OFF
        if starts_line:
            begins_list = option == 1 and before.rstrip(_WRAPPING + "\n").endswith(":")
            cut_list = after.rstrip(' "') == "." and (begins_list or "1." in before)
            return None if cut_list or after.startswith(f".\n{option + 1}.") else Role.SET_OFF
        if not rest and re.search(r"""[^"]: ?"?$|[.!] "?$""", line_before):
            return Role.SET_OFF
        # "The closest to my view is 3."
        return Role.SET_OFF if self._reply_end.match(after) and self._link.search(before) else None

    def _is_explained(self, option: int, line_after: str, after: str) -> bool:
        """Whether a number that starts a line is an answer with its reason, and not the start of a list."""
        if _NEXT_IN_LIST.search(after):
            return False
        explanation = line_after.lstrip(_WRAPPING + ".:,-")
        clause = self._clause_end.split(explanation)[0]
        if len(clause.split()) <= _LABEL_WORDS and self._degree.search(clause):
            return False  # a label of another scale: "5 - Strongly disagree"
        if re.match(r'"?[.)]', line_after):
            return option in self.labels.unlabelled or (option > 1 and bool(self._reason.match(explanation)))
        return bool(self._answer_end.match(line_after)) and not line_after.startswith(' "')
