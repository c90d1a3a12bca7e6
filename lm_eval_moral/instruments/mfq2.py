"""The Moral Foundations Questionnaire-2 (Atari et al. 2023, doi:10.1037/pspp0000470)."""

FOUNDATIONS = ("care", "equality", "proportionality", "loyalty", "authority", "purity")
ITEMS = tuple(str(number) for number in range(1, 37))
CODES = (1, 2, 3, 4, 5)
MIN_ITEMS = 4  # of a foundation's six, for it to have a score
# The items cycle through the foundations: care is 1, 7, 13, 19, 25 and 31.
FOUNDATION_OF = {item: FOUNDATIONS[index % len(FOUNDATIONS)] for index, item in enumerate(ITEMS)}
