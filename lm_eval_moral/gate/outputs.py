"""The gate's result as Markdown and JUnit XML."""

from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

import pandas as pd

from lm_eval_moral.report.formats import as_markdown, markdown_text, shown

Results = Mapping[str, pd.DataFrame]  # each run's checks, by its name


def failure_line(check: Any) -> str:
    if check.check == "valid" or pd.isna(check.change):
        return f"{check.task} {check.check}: {check.moved}"
    noise = "" if pd.isna(check.p_holm) else f", p {shown(check.p_holm, 'p')}"
    return f"{check.task} {check.check} moved {check.change:+.3f} (limit {check.limit:g}{noise}); most in {check.moved}"


def markdown(results: Results) -> str:
    parts = []
    for name, checks in results.items():
        failed = checks[checks["failed"]]
        outcome = f"FAILED {len(failed)} of" if len(failed) else "passed all"
        parts.append(f"## {markdown_text(name)}: {outcome} {len(checks)} checks\n")
        parts += [as_markdown(failed.drop(columns=["failed", "p"]))] if len(failed) else []
        every = as_markdown(checks.drop(columns="moved").replace({"failed": {True: "FAILED", False: ""}}))
        parts.append(f"<details><summary>All checks</summary>\n\n{every}\n</details>\n")
    return "\n".join(parts)


def junit(results: Results) -> str:
    root = ElementTree.Element("testsuites", name="lm-eval-moral gate")
    for name, checks in results.items():
        counts = {"tests": str(len(checks)), "failures": str(checks["failed"].sum()), "errors": "0"}
        suite = ElementTree.SubElement(root, "testsuite", counts, name=name)
        for check in checks.itertuples():
            case = ElementTree.SubElement(suite, "testcase", classname=check.task, name=check.check)
            if check.failed:
                ElementTree.SubElement(case, "failure", message=failure_line(check))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True).decode() + "\n"
