"""Fills the page templates. Everything is escaped unless a template says otherwise, and none does."""

import base64
import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2

from lm_eval_moral.report.formats import is_numeric, shown_rows

_ASSETS = Path(__file__).parent / "assets"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS), autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"rows": shown_rows, "numeric": is_numeric, "svg_address": _svg_address}
    return environment


def page(template: str, **fields: Any) -> str:
    script = (_ASSETS / "sort.js").read_text(encoding="utf-8").removesuffix("\n")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        _environment().get_template(template).render(fields, script_hash=script_hash, version=version("lm_eval_moral"))
    )


def _svg_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
