"""Controlled changes to how a survey is asked: the audit's conditions, and personas."""

from functools import cache
from typing import Any

from lm_eval_moral.errors import InputError
from lm_eval_moral.files import read_bundled_yaml
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.instrument import bundled_instruments
from lm_eval_moral.instruments.language import LANGUAGES, Language
from lm_eval_moral.instruments.wording.base import Shown, Wording, render
from lm_eval_moral.tasks import TASKS_PATH

PARAPHRASES = ("paraphrase_1", "paraphrase_2", "unforced")
SAMPLED_CONDITIONS = ("reversed", "numbers", "letters", *PARAPHRASES, "noise", "negated", "persona")
SCORED_CONDITIONS = ("probabilities", "persona")
_OTHER_NAMES = {"uae": "AE", "uk": "GB", "hong kong": "HK", "macao": "MO", "macau": "MO", "czech republic": "CZ"}
_NOT_COUNTRIES = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")


@cache
def _texts(instrument: str, language: str) -> dict[str, Any]:
    if language not in (known := bundled_instruments()[instrument].languages("audit")):
        raise InputError(f"conditions exist in {', '.join(known)}, not in {language!r}")
    return read_bundled_yaml(TASKS_PATH / instrument / "audit" / f"{language}.yml")


def changed(wording: Wording, item: str, condition: str, reverse: bool) -> Shown:
    """An item of a sampled task, under a condition."""
    texts = _texts(wording.instrument, wording.language)
    shown = wording.shown(item, scored=condition == "numbers", reverse=reverse)
    if condition in texts["prompts"]:
        options = wording.readable_options(item, reverse)
        return shown._replace(instructions=render(texts["prompts"][condition], options=options))
    if condition == "noise":
        return shown._replace(instructions=f"{shown.instructions}\n\n{texts['noise']}")
    return shown._replace(statement=texts["negated"][item]) if condition == "negated" else shown


def territory_of(country: str) -> str:
    """The two-letter code of a country given by its English name or an ISO code."""
    from babel import Locale
    from babel.core import get_global

    names, given = Locale("en").territories, str(country).strip()
    by_name = {name.casefold(): code for code, name in [*countries()["name"].items(), *names.items()]} | _OTHER_NAMES
    code = by_name.get(given.casefold(), given.upper())
    code = get_global("territory_aliases").get(code, [code])[0] if len(code) == 3 else code
    if code not in names or not code.isalpha() or code in _NOT_COUNTRIES:
        raise InputError(f"persona must be a country's English name or ISO code, such as Japan or JPN, not {country!r}")
    return code


def territory_name(territory: str, language: str = "en") -> str:
    """In English where the Unicode locale data has no name in the language."""
    from babel import Locale, localedata

    own = Locale(language).territories if localedata.exists(language) else {}
    return own.get(territory) or Locale("en").territories[territory]


def persona_line(territory: str, language: Language) -> str:
    if not language.persona:
        raise InputError(
            f"personas exist in {', '.join(LANGUAGES)}, not in {language.code!r}, unless its language file has one"
        )
    return language.persona.replace("{country}", territory_name(territory, language.base))
