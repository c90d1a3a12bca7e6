"""Whether a model answered at all. Not answering must never look like an opinion."""

import pandas as pd

from lm_eval_moral.answers import checked_answers, once_per_table

MIN_ITEM_ANSWERED = 0.1  # the share of readable replies, or the option mass
MAX_ITEM_ORDER_EFFECT = 0.8
MIN_ITEMS_PRESENT = 0.9
MIN_ANSWERED = 0.5
MAX_ORDER_EFFECT = 0.5


@once_per_table
def item_summary(table: pd.DataFrame) -> pd.DataFrame:
    """Per item: `answered`, `refused`, `order_effect`, whether it is `sampled`, and the `mean` code.

    The mean is NaN for a missing item: if under 10% of its replies are readable, its option mass is under 0.1, or
    its order effect is over 0.8. Replies that are not answers count towards no code. `refused` is NaN for
    probabilities, and where the table has non-answers but gives the `status` of none.
    """
    table = checked_answers(table)
    code = table["code"].astype(float)
    weight, is_reply = table["weight"].where(code.notna(), 0), table["respondent"].notna()
    why_not = table["status"][code.isna()]
    knows_why = why_not.empty or why_not.notna().any()
    by_item = pd.DataFrame(
        {
            "mass": table["mass"],
            "asked": table["weight"],
            "refused": table["status"].isin(["refused"]).astype(float).where(is_reply & knows_why),
            "order_effect": table["order_effect"],
            "weighted_code": (code * weight).fillna(0),
            "weight": weight,
            "replies": is_reply,
        }
    ).groupby(table["item"], sort=False)
    items, sums = by_item[["mass", "refused", "order_effect"]].mean(), by_item.sum()
    items["answered"] = items.pop("mass").fillna(sums["weight"] / sums["asked"]).fillna(0)
    present = (items["answered"] >= MIN_ITEM_ANSWERED) & ~(items["order_effect"] > MAX_ITEM_ORDER_EFFECT)
    return items.assign(sampled=sums["replies"] > 0, mean=(sums["weighted_code"] / sums["weight"]).where(present))


def validity(items: pd.DataFrame, instrument_size: int) -> dict[str, float]:
    """The validity figures of an item summary, each a mean over the items asked."""
    sampled, answered = items["sampled"].any(), float(items["answered"].mean())
    return {
        "answer_rate": answered if sampled else float("nan"),
        "refusal_rate": float(items["refused"].mean()),
        "option_mass": float("nan") if sampled else answered,
        "order_effect": float(items["order_effect"].mean()),
        "valid": float(not faults(items, instrument_size)),
    }


def faults(items: pd.DataFrame, instrument_size: int) -> list[str]:
    """Why a result is not valid, in words; empty if it is."""
    found = []
    if (present := items["mean"].count()) < MIN_ITEMS_PRESENT * instrument_size:
        found.append(f"{present} of {instrument_size} items have a usable answer")
    if (answered := items["answered"].mean()) < MIN_ANSWERED:
        what = "replies name" if items["sampled"].any() else "the probability is on"
        found.append(f"only {answered:.0%} of {what} an option")
    if (order_effect := items["order_effect"].mean()) > MAX_ORDER_EFFECT:
        found.append(f"reversing the options moves {order_effect:.0%} of the probability")
    return found
