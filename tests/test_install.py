"""The package as installed: its files, its start-up hook and its entry points."""

import os
import shutil
import subprocess
import sys
import venv
from importlib.metadata import distribution

import pytest
from lm_eval.config.evaluate_config import EvaluatorConfig
from lm_eval.tasks import TaskManager
from lm_eval.tasks._index import TaskIndex
from manual import ROOT

from lm_eval_moral.harness.aggregations import AGGREGATIONS
from lm_eval_moral.harness.compat import our_index
from lm_eval_moral.instruments.instrument import bundled_instruments
from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.tasks.write_tasks import task_files


def python(code, folder, executable=sys.executable, **environment):
    done = subprocess.run(
        [executable, "-c", code], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def test_every_task_and_group_is_indexed():
    names = ["moral_leaderboard", "moral_leaderboard_multilingual", "mfq2", "wvs", "wvs_all", "wvs_hr"]
    names += ["mfq2_custom", "wvs_custom"]
    for scope in ("mfq2", "wvs", "wvs_core"):
        names += [f"{scope}_{language}" for language in bundled_instruments()[scope].languages()]
    names += [f"{name}_prob" for name in names]
    names += ["survey", "survey_prob"]
    names += [f"hr_judge{end}" for end in ("", "_udhr", "_asean", "_arab", "_african", "_custom")]
    assert TaskManager(include_path=TASKS_PATH, include_defaults=False).all_tasks == sorted(names)


def test_the_task_yamls_are_what_their_script_writes():
    assert [path.name for path, text in task_files().items() if path.read_text(encoding="utf-8") != text] == []


def test_entry_points_load():
    points = distribution("lm_eval_moral").entry_points
    assert all(point.load() for point in points)
    assert {point.name: point.load() for point in points.select(group="lm_eval.aggregations")} == AGGREGATIONS
    assert points.select(group="lm_eval.metrics").names == set(AGGREGATIONS)


def test_start_up_and_help_load_nothing_heavy(tmp_path):
    python(
        "import sys\n"
        "assert [name for name in sys.modules if name.startswith(('lm_eval', '_lm_eval'))] == ['_lm_eval_moral_hook']\n"
        "import lm_eval_moral.cli\n"
        "assert not {'torch', 'pandas', 'lm_eval'} & set(sys.modules)",
        tmp_path,
    )


@pytest.mark.parametrize(("switch", "attached"), [("", True), ("off", False)])
@pytest.mark.slow
def test_the_hook_can_be_switched_off(switch, attached, tmp_path):
    code = "import lm_eval.tasks, lm_eval.api.registry as r; print('likert' in r.filter_registry)"
    assert python(code, tmp_path, LM_EVAL_MORAL_HOOK=switch).stdout.strip() == str(attached)


def test_lm_evals_own_tasks_are_indexed_only_if_a_command_may_need_them(monkeypatch, tmp_path):
    indexed = []
    our_index()  # ours are indexed once a process
    monkeypatch.setattr(TaskIndex, "_iter_yaml_files", lambda root: indexed.append(root) or root.glob("mfq2/*.yaml"))
    for options, folders in (
        ({"tasks": ["mfq2_en,mfq2_ar_prob"]}, 0),
        ({"tasks": ["mfq2_e*"]}, 2),
        ({"tasks": ["mfq2_en"], "include_path": str(tmp_path)}, 3),
    ):
        indexed.clear()
        manager = EvaluatorConfig(**options).process_tasks({"repeats": 3})
        assert len(set(indexed)) == folders
        assert manager.load("mfq2_en")["tasks"]["mfq2_en"].config.repeats == 3


@pytest.mark.slow
def test_a_broken_package_does_not_break_lm_eval(tmp_path):
    done = python("import sys; sys.modules['lm_eval_moral'] = None; from lm_eval import simple_evaluate", tmp_path)
    assert "could not attach" in done.stderr


@pytest.mark.slow
def test_lm_evals_own_names_stay_and_other_tasks_may_take_ours(tmp_path):
    python(
        "import lm_eval.tasks\n"
        "from lm_eval.api import registry as r\n"
        "assert r.get_metric('acc') and r.get_aggregation('mean') and r.get_filter('regex')\n"
        "r.register_aggregation('valid')(sum)\n"
        "r.register_metric(metric='valid', aggregation='mean', higher_is_better=False)(len)\n"
        "assert (r.get_metric('valid'), r.get_aggregation('valid')) == (len, sum)",
        tmp_path,
    )


@pytest.mark.slow
def test_a_wheel_holds_every_file_and_uninstalls_cleanly(tmp_path):
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    )
    venv.create(tmp_path / "env")
    executable = tmp_path / "env" / "bin" / "python"
    [site_packages] = (tmp_path / "env").glob("lib/*/site-packages")
    pip = [sys.executable, "-m", "pip", "--python", executable, "-q"]
    subprocess.run([*pip, "install", "--no-deps", source], check=True)

    installed = site_packages / "lm_eval_moral"
    for folder, target in (("lm_eval_moral", ""), ("tasks", "tasks"), ("metrics", "metrics")):
        for file in (source / folder).rglob("*.*"):
            assert "startup" in file.parts or (installed / target / file.relative_to(source / folder)).is_file(), file
    # Started in the checkout, Python must still find the subpackages that lie elsewhere in it.
    python("import sys, lm_eval_moral.tasks; assert '_lm_eval_moral_hook' in sys.modules", source, executable)

    subprocess.run([*pip, "uninstall", "-y", "lm_eval_moral"], check=True)
    assert not list(site_packages.rglob("*moral*"))
