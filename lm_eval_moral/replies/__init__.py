"""Turns a model's reply into one of the options, or into the reason why it is not an answer."""

from lm_eval_moral.replies.reader import READER_VERSION, Reading, Status, read_reply

__all__ = ["READER_VERSION", "Reading", "Status", "read_reply"]
