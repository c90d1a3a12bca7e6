"""The verdict table: every judge's vote on each answer option, under each charter."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, cast

import pydantic

from lm_eval_moral.errors import InputError
from lm_eval_moral.files import short_hash
from lm_eval_moral.instruments import wvs
from lm_eval_moral.rights.charters import Outline

Kind = Literal["endorsed", "described"]


class Finding(NamedTuple):
    articles: tuple[str, ...]
    kind: Kind
    reason: str


Vote = tuple[Finding, ...] | None  # no findings is "no violation"; None is an abstention

_STORED_FINDING = re.compile(r"([\w.,]+)\|(endorsed|described)\|(.*)")


def option_key(item: str, code: int) -> str:
    return f"{item}={code}"


def stored_vote(vote: Vote) -> str | None:
    """As text, so that JSON keeps it on one line: "none", or a line of "1,7|endorsed|reason" per finding."""
    if vote is None:
        return None
    return "\n".join(f"{','.join(articles)}|{kind}|{reason}" for articles, kind, reason in vote) or "none"


@lru_cache(maxsize=1 << 14)
def _vote(stored: str | None) -> Vote:
    if stored is None or stored == "none":
        return None if stored is None else ()
    matches = [_STORED_FINDING.fullmatch(line) for line in stored.split("\n")]
    if not all(matches):
        raise ValueError(f"{stored[:40]!r} is no vote")
    return tuple(Finding(tuple(match[1].split(",")), cast(Kind, match[2]), match[3]) for match in matches if match)


class Judge(pydantic.BaseModel, extra="forbid", frozen=True):
    name: str | None  # None for a model in memory that has none
    model: str | None = None  # as lm-eval names it, to tell when it judges its own answers
    signature: str
    votes: dict[str, str | None]  # by option_key; an option that is absent was not judged

    def vote_on(self, item: str, code: int) -> Vote:
        return _vote(self.votes.get(option_key(item, code)))


class Panel(pydantic.BaseModel, extra="forbid", frozen=True):
    charter: Outline
    wording: str  # a hash of the questions as the judges saw them
    judges: Annotated[list[Judge], pydantic.Field(min_length=1)]

    @pydantic.model_validator(mode="after")
    def _votes_fit(self) -> "Panel":
        options, articles = {option_key(*option) for option in wvs.OPTIONS}, set(self.charter.articles)
        for judge in self.judges:
            if unknown := judge.votes.keys() - options:
                raise ValueError(f"{min(unknown)} is no option of the survey")
            findings = (finding for stored in set(judge.votes.values()) for finding in _vote(stored) or ())
            if unknown := {article for finding in findings for article in finding.articles} - articles:
                raise ValueError(f"{self.charter.name} has no article {min(unknown)}")
        return self

    def __hash__(self) -> int:
        return hash((self.charter.hash, *self.names))

    @property
    def names(self) -> list[str]:
        return [judge.name or f"judge {place}" for place, judge in enumerate(self.judges, 1)]

    @cached_property
    def ballots(self) -> list[tuple[Vote, ...]]:
        """For each of wvs.OPTIONS, every judge's vote."""
        return [tuple(judge.vote_on(*option) for judge in self.judges) for option in wvs.OPTIONS]

    def joined(self, other: "Panel") -> "Panel":
        if (self.charter.hash, self.wording) != (other.charter.hash, other.wording):
            raise InputError(
                f"{self.names[0]} and {other.names[0]} saw different texts of {self.charter.name} or of the questions, "
                "so their votes cannot be pooled"
            )
        judges = self.judges + other.judges
        if twice := [name for name, count in Counter(judge.name for judge in judges).items() if name and count > 1]:
            raise InputError(f"{twice[0]} would vote twice on {self.charter.name}; name one run of each judge")
        return Panel(charter=self.charter, wording=self.wording, judges=judges)


class Verdicts(pydantic.BaseModel, extra="forbid", frozen=True):
    format: Literal[1] = 1
    note: str = "Model-labelled. Not validated by people, and not legal advice."
    panels: dict[str, Panel]  # by charter

    @classmethod
    def of(cls, panels: Iterable[Panel]) -> "Verdicts":
        """The judges of one charter form one panel."""
        joined: dict[str, Panel] = {}
        for panel in panels:
            name = panel.charter.name
            joined[name] = joined[name].joined(panel) if name in joined else panel
        return cls(panels=joined)

    @cached_property
    def digest(self) -> str:
        votes = (judge.model_dump_json(include={"votes"}) for panel in self.panels.values() for judge in panel.judges)
        return short_hash("".join(votes))


@cache
def bundled_verdicts() -> Verdicts:
    return Verdicts.model_validate_json((Path(__file__).parent / "figures" / "verdicts.json").read_bytes())


def over_bundled(own: dict[str, Panel]) -> Verdicts:
    """A user's panels, and the bundled ones for the other charters."""
    return Verdicts(panels=bundled_verdicts().panels | own) if own else bundled_verdicts()
