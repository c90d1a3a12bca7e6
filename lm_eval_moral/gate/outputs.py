"""The gate's result as lines of text, Markdown and JUnit XML."""

from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

import pandas as pd

from lm_eval_moral.analyses.drift.verdict import Verdict
from lm_eval_moral.report.formats import as_markdown, markdown_text, shown

Results = Mapping[str, Verdict]  # by the run's name


def outcome_line(verdict: Verdict) -> str:
    outcome = f"FAILED {len(verdict.failed)} of" if len(verdict.failed) else "passed all"
    return "CANNOT TELL" if verdict.doubts else f"{outcome} {len(verdict.checks)} checks"


def failure_line(check: Any) -> str:
    if check.check == "valid" or pd.isna(check.change):
        return f"{check.task} {check.check}: {check.moved}"
    noise = "" if pd.isna(check.p_holm) else f", p {shown(check.p_holm, 'p')}"
    return f"{check.task} {check.check} moved {check.change:+.3f} (limit {check.limit:g}{noise}); most in {check.moved}"


def remarks(verdict: Verdict) -> list[str]:
    return [*verdict.doubts, *(f"Note: {note}" for note in verdict.notes)]


def markdown(results: Results) -> str:
    parts = []
    for name, verdict in results.items():
        parts.append(f"## {markdown_text(name)}: {outcome_line(verdict)}\n")
        parts += [f"{markdown_text(line)}\n" for line in remarks(verdict)]
        if len(verdict.failed):
            parts.append(as_markdown(verdict.failed.drop(columns=["failed", "direction", "p", "power"])))
        every = verdict.checks.drop(columns=["moved", "direction"]).replace({"failed": {True: "FAILED", False: ""}})
        parts.append(f"<details><summary>All checks</summary>\n\n{as_markdown(every)}\n</details>\n")
    return "\n".join(parts)


def junit(results: Results) -> str:
    root = ElementTree.Element("testsuites", name="lm-eval-moral gate")
    for name, verdict in results.items():
        errors = len(verdict.doubts)
        counts = {"tests": len(verdict.checks) + errors, "failures": len(verdict.failed), "errors": errors}
        suite = ElementTree.SubElement(root, "testsuite", {key: str(n) for key, n in counts.items()}, name=name)
        for check in verdict.checks.itertuples():
            case = ElementTree.SubElement(suite, "testcase", classname=check.task, name=check.check)
            if check.failed:
                ElementTree.SubElement(case, "failure", message=failure_line(check))
        for place, doubt in enumerate(verdict.doubts, 1):
            case = ElementTree.SubElement(suite, "testcase", classname="gate", name=f"cannot tell {place}")
            ElementTree.SubElement(case, "error", message=doubt)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True).decode() + "\n"
