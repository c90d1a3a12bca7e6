"""The World Values Survey, wave 7 (Haerpfer et al. 2022, doi:10.14281/18241.24)."""

from lm_eval_moral.instruments import bundled_figures

_QUESTIONS = bundled_figures("wvs_questions")

SECTION_OF: dict[str, str] = {item: name for name, items in _QUESTIONS["sections"].items() for item in items}
# In the order in which the options are offered, which is not always rising.
CODES_OF: dict[str, tuple[int, ...]] = {
    item: tuple(codes) for items in _QUESTIONS["sections"].values() for item, codes in items.items()
}
ITEMS = tuple(CODES_OF)
# Statements on gender norms from Table 4 of Zhou et al. They are not in the survey, and only wvs_hr asks them.
EXTRA_ITEMS = ("G1", "G2", "G3", "G4")
ALL_CODES_OF = CODES_OF | dict.fromkeys(EXTRA_ITEMS, (1, 2, 3, 4))
OPTIONS = tuple((item, code) for item, codes in ALL_CODES_OF.items() for code in codes)
ALL_CODES = range(11)
TEN_POINT = tuple(range(1, 11))
# Answers that people may volunteer, such as "other". No model is offered them, and no share counts them.
CODES_NOT_OFFERED: dict[str, list[int]] = _QUESTIONS["codes_not_offered"]
UNORDERED: list[str] = _QUESTIONS["unordered"]
# By country: questions whose answers look miscoded, or fielded on another scale. No share counts them.
UNUSABLE_IN: dict[str, list[str]] = _QUESTIONS["unusable_in"]
