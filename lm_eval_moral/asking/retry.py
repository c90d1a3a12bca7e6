"""The one policy for a request that fails: try again if the fault may pass, after a growing pause or the server's."""

import email.utils
import threading
import time
from collections.abc import Callable
from typing import Any

import tenacity

FIRST_WAIT_SECONDS = 0.25
MAX_WAIT_SECONDS = 300
_PASSING_STATUSES = (408, 409, 425, 429)


class Fault(Exception):
    """A request failed. Its message holds no address, since one can carry a key."""

    attempt = 1

    def __init__(self, error: Exception) -> None:
        response = getattr(error, "response", None)
        self.status: int | None = getattr(error, "status_code", None) or getattr(response, "status_code", None)
        self.wait = _seconds(getattr(response, "headers", {}).get("Retry-After"))
        self.may_pass = not self.status or self.status >= 500 or self.status in _PASSING_STATUSES
        text = " ".join(getattr(response, "text", "").split())[:300]
        super().__init__(f"status {self.status} {text}".strip() if self.status else type(error).__name__)


def retrying(attempts_for: Callable[[Fault], int], stopped: threading.Event) -> tenacity.Retrying:
    """Raises the last Fault. Setting `stopped` ends any pause at once, and every further attempt."""
    growing = tenacity.wait_exponential(FIRST_WAIT_SECONDS, MAX_WAIT_SECONDS)

    def has_had_enough(state: Any) -> bool:
        (fault := state.outcome.exception()).attempt = state.attempt_number
        return stopped.is_set() or not fault.may_pass or fault.attempt >= attempts_for(fault)

    def pause(state: Any) -> float:
        return growing(state) if (told := state.outcome.exception().wait) is None else told

    def sleep(seconds: float) -> None:
        if stopped.wait(seconds):
            raise Fault(InterruptedError())

    return tenacity.Retrying(sleep, has_had_enough, pause, tenacity.retry_if_exception_type(Fault), reraise=True)


def _seconds(retry_after: str | None) -> float | None:
    """The header is a number of seconds or a date."""
    if not retry_after:
        return None
    date = email.utils.parsedate_tz(retry_after)
    try:
        seconds = email.utils.mktime_tz(date) - time.time() if date else float(retry_after)
    except ValueError:
        return None
    return min(max(seconds, 0), MAX_WAIT_SECONDS)
