"""The error for input that cannot be used."""


class InputError(ValueError):
    """A user's file or setting cannot be used. The message names the cause."""
