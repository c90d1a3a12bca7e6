"""Reads a user's own wording, instruments and languages. A fault is named with its line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError
from lm_eval_moral.files import naming_lines, read_fields
from lm_eval_moral.instruments.instrument import Instrument, whole_instruments
from lm_eval_moral.instruments.language import Language, language_among, language_of
from lm_eval_moral.instruments.own_instrument import Definition, check_as_asked, own_instrument, plain_name
from lm_eval_moral.instruments.wording.base import Wording

_OF_THE_WORDING = ("format", "origin", "instructions", "prompt", "answer_cue")


def read_wording(path: Path) -> Wording:
    """Of a bundled instrument. In a bundled language, the file may leave out `prompt` and `answer_cue`."""
    fields = read_fields(path, "wording", "instrument and language, and the instrument's text")
    name, language = (str(fields.get(key)).lower() for key in ("instrument", "language"))
    if not (instrument := whole_instruments().get(name)):
        raise InputError(
            f"wording file {path} must say `format: 1` and `instrument:` {' or '.join(whole_instruments())}; "
            "an instrument of your own, and each of its translations, is given as `instrument`"
        )
    if language in instrument.languages():
        fields = instrument.wording(language).model_dump(include={"prompt", "answer_cue"}) | fields
    with naming_lines(path, "wording"):
        return instrument.checked_wording(fields)


def read_instruments(paths: Sequence[Path], languages: Mapping[str, Language] | None = None) -> list[Instrument]:
    """One for each file. Files of one name are translations, and may leave `scales` and `reversed` to one of them.

    `languages` are the user's own. Without them, the instruments can score answers but not ask.
    """
    files = {path: read_fields(path, "instrument", "instrument, language, options, items and scales") for path in paths}
    found: dict[Path, Instrument] = {}
    for path, fields in sorted(files.items(), key=lambda file: "scales" not in file[1]):
        name = plain_name(fields.get("instrument"))
        original = next((other for other, one in found.items() if one.name == name), None)
        if "scales" not in fields:
            if not original:
                raise InputError(
                    f"instrument file {path} has no `scales`. If it is a translation, give the original too, "
                    "under the same name, or copy both `scales` and `reversed`"
                )
            fields = {key: value for key, value in files[original].items() if key in ("scales", "reversed")} | fields
        wording = {key: value for key, value in fields.items() if key in _OF_THE_WORDING}
        with naming_lines(path, "instrument", known=[*Definition.model_fields, *_OF_THE_WORDING]):
            definition = Definition.model_validate({key: fields[key] for key in fields if key not in wording})
            language = language_among(languages or {}, definition.language)
            check_as_asked(definition, str(wording.get("instructions", "")), language)
            found[path] = own_instrument(definition, None if languages is None else _framing(path, language, wording))
        if original and found[original].scoring != definition.scoring:
            raise InputError(f"{original} and {path} are both {name}, but differ in items, codes, scales or reversed")
        is_listed = original and any(isinstance(one["items"], list) for one in (fields, files[original]))
        if original and is_listed and found[original].items != found[path].items:
            raise InputError(
                f"of {original} and {path}, one lists its items and one has them out of order; give both keys"
            )
    return [found[path] for path in files]


def _framing(path: Path, language: Language, given: dict[str, Any]) -> dict[str, Any]:
    fields = language.model_dump(include={"prompt", "answer_cue"}, exclude_none=True) | given
    if missing := [key for key in ("prompt", "answer_cue") if key not in fields]:
        raise InputError(
            f"instrument file {path} is in {language.code!r}, which is not bundled, so it needs "
            f"`{'` and `'.join(missing)}`: in the file itself, or in a language file given as `language`"
        )
    return fields


def read_language(path: Path) -> Language:
    if "instrument" in (fields := read_fields(path, "language", "language and name")):
        raise InputError(f"language file {path} holds an instrument's text; give it as `wording` or `instrument`")
    with naming_lines(path, "language", known=[field.alias or name for name, field in Language.model_fields.items()]):
        return Language.model_validate({"weird": language_of(str(fields.get("language")).lower()).weird} | fields)
