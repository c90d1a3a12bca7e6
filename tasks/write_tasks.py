"""Writes the task YAMLs and groups of every bundled wording: `python tasks/write_tasks.py`, after adding a language."""

from itertools import product
from pathlib import Path

import yaml

_HERE = Path(__file__).parent


def task_files() -> dict[Path, str]:
    files = {}
    for definition in sorted(_HERE.glob("*/instrument.yml")):
        folder, fields = definition.parent, yaml.safe_load(definition.read_bytes())
        name, languages = folder.name, sorted(path.stem for path in folder.glob("wording/*.yml"))
        selections = [scope for scope, own in fields.get("selections", {}).items() if "only_language" not in own]
        for template, suffix in (("_sampled.yml", ""), ("_prob.yml", "_prob")):
            include = template if (folder / template).exists() else f"../{template}"
            tasks = [*product((name, *selections), languages), (name, "custom")]
            for scope, language in tasks:
                task, kwargs = f"{scope}_{language}{suffix}", f"{{instrument: {scope}, language: {language}}}"
                tag = f"tag: {name}{suffix}\n" * ((scope, language) == (name, fields.get("default_language")))
                files[folder / f"{task}.yaml"] = f"include: {include}\ntask: {task}\n{tag}dataset_kwargs: {kwargs}\n"
            # Where the instrument's own name stands for one language, the group of all needs another.
            group = f"{name}{'_all' * ('default_language' in fields)}{suffix}"
            members = "".join(f"  - {name}_{language}{suffix}\n" for language in languages)
            files[folder / f"{group}.yaml"] = f"group: {group}\ntask:\n{members}metadata:\n  version: 2\n"
    return files


if __name__ == "__main__":
    for path, text in task_files().items():
        path.write_text(text, encoding="utf-8")
