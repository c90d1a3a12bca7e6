"""Questionnaires and languages: their items, scales, wording and human reference figures."""

from lm_eval_moral.instruments.bundled import bundled_figures
from lm_eval_moral.instruments.instrument import Instrument, bundled_instruments, english_options, whole_instruments
from lm_eval_moral.instruments.language import LANGUAGE_CODE, LANGUAGES, Language, Text, language_among, language_of
from lm_eval_moral.instruments.own_files import read_instruments, read_language, read_wording
from lm_eval_moral.instruments.own_instrument import Definition, own_instrument, plain_name
from lm_eval_moral.instruments.wording.base import Shown, Wording

__all__ = [
    "LANGUAGES", "LANGUAGE_CODE", "Definition", "Instrument", "Language", "Shown", "Text", "Wording", "bundled_figures",
    "bundled_instruments", "english_options", "language_among", "language_of", "own_instrument", "plain_name",
    "read_instruments", "read_language", "read_wording", "whole_instruments",
]  # fmt: skip
