"""Turns a model's reply into one of the options, or into the reason why it is not an answer."""

from lm_eval_moral.replies.reader import Reading, Status, read_reply

__all__ = ["Reading", "Status", "read_reply"]
