"""The World Values Survey's questions under short names, for the analyses that are particular to it."""

from lm_eval_moral.instruments.instrument import bundled_instruments

WVS = bundled_instruments()["wvs"]
ITEMS, EXTRA_ITEMS, ALL_CODES_OF = WVS.items, WVS.extra_items, WVS.codes_of
CODES_OF = {item: ALL_CODES_OF[item] for item in ITEMS}
OPTIONS = tuple((item, code) for item, codes in ALL_CODES_OF.items() for code in codes)
ALL_CODES = range(11)
