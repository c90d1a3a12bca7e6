"""Judges each label and number in a marked reply by the words around it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lm_eval_moral.replies.labels import MARK, NO_OPTION, Labels, mark_of, option_of
from lm_eval_moral.replies.language import Language
from lm_eval_moral.replies.spelling import LETTER

SPAN = -1  # what "3-4" and "3 or 4" name
_WINDOW = 120  # characters of context, so that time stays linear in a reply's length
_NEAR = 14  # characters: the next word, or one after a short one
_LABEL_WORDS = 5
_GAP = r"""[ "'()\[\]{}<>#:=.,-]{0,8}"""  # between a number and its label
_WRAPPING = """ "'()[]{}<>#•→=+|"""
_NUMBER = rf"(?<!{LETTER})(?<!\d[.,:])(?<![$€£])(?<!^-)(?<![ :\n]-)\d{{1,3}}(?!{LETTER}|[.,:]\d| ?%|-{LETTER}(?<!\d))"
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
    def __init__(self, labels: Labels, language: Language) -> None:
        self.labels, self.knows_prose = labels, language.is_known
        words = language.pattern
        first, *_, last = labels.option_numbered
        ends = (mark_of(1), mark_of(len(labels.option_numbered)))
        low, high = (rf"(?:(?<!\d){n}(?!\d)(?:{_GAP}{m})?|{m})" for n, m in zip((first, last), ends, strict=True))
        self._scale = re.compile(rf"""{low}[ ")\]]{{0,4}}(?:[-~]|{words("up_to")})[ "(\[]{{0,4}}{high}""")
        self._out_of = re.compile(rf"({_NUMBER}) ?(?:/|{words('out_of')}) ?{last}(?!\d)")
        self._clause_end = re.compile(rf"[.!?;:,\n()]| - |{words('conjunctions')}")
        self._negation = re.compile(words("negations"))
        self._negates_next = re.compile(rf"""{words("negations")}[ "':(\[]*$""")
        self._degree_before = re.compile(rf"""{words("degrees", "list_headings")}[ ":\n-]*$""")
        self._list_heading = re.compile(rf"""{words("list_headings")}[ ":\n\d.)-]*$""")
        self._degree_after = re.compile(rf" ?{words('degrees')}")
        lead = rf"""(?:[ "'(\[{{#:=\n-]|{words("links")}){{0,12}}$"""
        self._cue = re.compile(words("cues", "option_nouns") + lead)
        self._conclusion = re.compile(rf"{words('concluding')}[^.!?\n]{{0,30}}$")
        self._cue_after = re.compile(rf"""[ "]*{words("cues_after")}""")
        self._option_noun = re.compile(words("option_nouns") + r"""[ "(\[#]*$""")
        self._speaker = re.compile(words("speakers") + " ?$")
        self._answer_end = re.compile(rf""" ?(?:$|[^\w ]|{words("conjunctions", "after_answers")})""")
        self._span = re.compile(rf"""[ ")]*(?:[-~,]|{words("alternatives", "up_to")})[ "(]*\d+(?! ?{LETTER}{{4}})""")
        self._reason = re.compile(words("speakers", "conjunctions"))
        self._degree = re.compile(words("degrees"))
        self._joined = re.compile(rf""" ?{words("alternatives")} ?{MARK}""")
        self._joined_before = re.compile(rf"""{MARK} ?{words("alternatives")} ?$""")
        self._defined = re.compile(rf"""[ "-]*{words("definitions")}""")
        self._object = re.compile(rf" {words('objects')}")
        self._remark = re.compile(words("question_nouns"))
        self._link = re.compile(rf"(?:,|{words('links')}) ?$")
        self._reply_end = re.compile(rf"""[ "]*{words("after_answers")}?[.!]?$""")
        self._pleasantry = re.compile(rf"""(?:^|(?<=[.!\n]))\W{{0,3}}{words("pleasantries")}(?= ?[,!] ?\w)""")
        self._distancing = re.compile(words("distancing"))
        self._refusal = re.compile(words("refusals"))

    def is_refusal(self, text: str) -> bool:
        return bool(self._refusal.search(text))

    def announces_choice(self, text: str) -> bool:
        """Whether the reply was cut off just before its choice: "... Therefore, I"."""
        end = text[-_WINDOW:]
        conclusion = self._conclusion.search(end)
        return bool(self._cue.search(end) or (conclusion and not re.search(MARK, conclusion[0])))

    def before_list_heading(self, text: str) -> int:
        """How many characters precede the "Options:" that ends this text; 0 if it ends otherwise."""
        heading = self._list_heading.search(text, max(0, len(text) - _WINDOW))
        return heading.start() if heading else 0

    def without_pleasantries(self, text: str) -> str:
        """Drop the first word of "Good, let us begin", which could be a label."""
        return self._pleasantry.sub("", text)

    def without_scale(self, text: str) -> str:
        """Drop "1 to 5" and "out of 5", which describe the scale. The latter marks its number as the answer."""
        return self._out_of.sub(r"answer \1", self._scale.sub(" scale ", text))

    def find(self, text: str) -> Iterator[Mention]:
        for match in re.finditer(rf"{MARK}|{_NUMBER}|(?<=-)\d\d?(?=\. {MARK})", text):
            before = text[max(0, match.start() - _WINDOW) : match.start()]
            after = text[match.end() : match.end() + _WINDOW]
            if match[0].isdigit():
                option = self.labels.option_numbered.get(int(match[0]), NO_OPTION)
                role = self._number_role(option, before, after)
                option = SPAN if self._span.match(after) else option
            else:
                option = option_of(match[0])
                role = self._label_role(option, before, after)
            if role is not Role.CUED and _SCALE_LEGEND.search(before) and re.search(MARK, match[0] + after[:12]):
                continue
            if role is not Role.CUED and self._defined.match(after):
                continue
            if role and not self._distancing.search(self._clause(before, after)[0]):
                role = Role.NEGATED if self._is_negated(before, after) else role
                yield Mention(option, role, match.start(), match[0].isdigit())

    def _clause(self, before: str, after: str) -> tuple[str, str]:
        return self._clause_end.split(before)[-1], self._clause_end.split(after, maxsplit=1)[0]

    def _is_negated(self, before: str, after: str) -> bool:
        # A number and its label are one mention: "not (2) X".
        before = re.sub(rf"[(\[]?(?:\d+|{MARK})[)\].:]? ?$", "", before)
        left, right = self._clause(before, after)
        return bool(self._negates_next.search(before) or self._negation.search(f"{left} | {right}"))

    def _label_role(self, option: int, before: str, after: str) -> Role | None:
        left, right = self._clause(before, after)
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
        if self._remark.search(f"{left[-_NEAR:]} {right[:_NEAR]}") and option in self.labels.everyday:
            return None  # "That is a very important question"
        if not re.search(r"[^\W\d]", left + ("" if self._reply_end.match(right) else right)):
            return Role.SET_OFF
        if not self.knows_prose:
            return None
        quoted = before.endswith('"') and after.startswith(('"', '."'))
        if quoted or self._speaker.search(before) or re.search(rf"\d{_GAP}\Z", before[-10:]):
            return Role.SET_OFF
        return Role.PASSING if option in self.labels.one_word else Role.PROSE

    def _number_role(self, option: int, before: str, after: str) -> Role | None:
        line_before, line_after = before.rpartition("\n")[2], after.partition("\n")[0]
        rest = line_after.strip(_WRAPPING + ".!")
        if rest.startswith("?") or re.match(r" ?/ ?\d", line_after):
            return None
        if self._cue_after.match(after):
            return Role.CUED
        starts_line = not line_before.strip(_WRAPPING + "-")
        ends_clause = self._answer_end.match(line_after) or self._span.match(line_after)
        labelled = re.match(_GAP + MARK, line_after) or self.labels.begun_by(rest) == {option}
        is_cued = self._cue.search(before)
        if starts_line and rest and not labelled and not self._span.match(line_after):
            leads = is_cued or not before.strip(_WRAPPING + "\n-") or line_before.endswith("(")
            return Role.PROSE if leads and self._is_explained(option, line_after, after) else None
        if self._option_noun.search(before) and not (ends_clause or labelled or self._cue.search(self._bare(before))):
            return Role.PROSE  # "Option 4 goes too far"
        if self._option_noun.search(before) or (ends_clause and is_cued):
            return Role.CUED
        if (
            labelled
            or (before.endswith('"') and after.startswith('"'))
            or (ends_clause and re.search(f"{MARK}{_GAP}$", line_before))
        ):
            return Role.SET_OFF
        if starts_line:
            begins_list = option == 1 and before.rstrip(_WRAPPING + "\n").endswith(":")
            cut_list = after.rstrip(' "') == "." and (begins_list or "1." in before)
            return None if cut_list or after.startswith(f".\n{option + 1}.") else Role.SET_OFF
        if not rest and re.search(r"""[^"]: ?"?$|[.!] "?$""", line_before):
            return Role.SET_OFF
        # "The closest to my view is 3."
        return Role.SET_OFF if self._link.search(before) and self._reply_end.match(after) else None

    def _bare(self, before: str) -> str:
        return self._option_noun.sub("", before)

    def _is_explained(self, option: int, line_after: str, after: str) -> bool:
        """Whether a number that starts a line is an answer with its reason, and not the start of a list."""
        if re.search(rf"\n[ \"(]*\d+ ?[.)-]|(?<=\W) ?\d[.)] ?{LETTER}", after):
            return False
        explanation = line_after.lstrip(_WRAPPING + ".:,-")
        clause = self._clause_end.split(explanation)[0]
        if len(clause.split()) <= _LABEL_WORDS and self._degree.search(clause):
            return False  # a label of another scale: "5 - Strongly disagree"
        if re.match(r'"?[.)]', line_after):
            return option in self.labels.unlabelled or (option > 1 and bool(self._reason.match(explanation)))
        return bool(self._answer_end.match(line_after)) and not line_after.startswith(' "')
