import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

from faceattr.cli import COMMANDS

FAMILY_OR_TASK = re.compile(
    r"""[=!]= ?["'](moon|backbone|finetune|siamese)["']|["'](moon|backbone|finetune|siamese)["']:"""
    r"|(?<!=)\bpair_scale\b|\.pairing\b|(==|!=|is|is not) (PAIRS|TRAITS)\b"
)
# These define a task's data, and the one way to tell which task a stored model is for.
TASKS_OWN = ("datasets/pair_dataset.py", "datasets/pairs.py", "saved/description.py")


def test_only_families_and_tasks_ask_which_they_are():
    package = ROOT / "faceattr"
    for path in [*package.rglob("*.py"), *package.rglob("*.html")]:
        name = path.relative_to(package).as_posix()
        if not name.startswith(("families/", "tasks/", *TASKS_OWN)):
            assert not FAMILY_OR_TASK.findall(path.read_text()), name


def test_every_package_is_installed():
    listed = (ROOT / "setup.cfg").read_text().split()
    for path in (ROOT / "faceattr").rglob("__init__.py"):
        assert ".".join(path.parent.relative_to(ROOT).parts) in listed


def imports_of(*arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True
    )
    names = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    return done, names


@pytest.mark.parametrize("verb", COMMANDS)
def test_each_command_is_installed_and_its_help_loads_nothing_heavy(verb):
    done, imported = imports_of(Path(sys.executable).with_name(f"faceattr-{verb}"), "--help")
    assert done.stdout.startswith(f"usage: faceattr-{verb}")
    assert not imported & {"numpy", "pandas", "tensorflow"}


def test_a_table_error_does_not_wait_for_tensorflow():
    done, imported = imports_of("-m", "faceattr", "search", "--data", "gone.csv")
    assert done.returncode == 2
    assert "pandas" in imported
    assert "tensorflow" not in imported


def test_scoring_with_a_converted_model_loads_no_large_library(demo):
    photo = demo.faces["path"][0]
    done, imported = imports_of("-m", "faceattr", "predict", photo, "--model", "impressions-fast")
    assert done.stdout.startswith("path,face,status,")
    assert not imported & {"tensorflow", "keras", "sklearn", "matplotlib", "scipy.sparse"}


def test_tensorflow_starts_without_noise(demo_run, demo):
    arguments = [sys.executable, "-m", "faceattr", "predict", demo.faces["path"][0], "--cropped"]
    done = subprocess.run([*arguments, "--model", demo_run], capture_output=True, text=True)
    device, *others = done.stderr.splitlines()
    assert device.startswith("Scoring on the CPU")
    assert others == ["This model learnt from simulated ratings of drawn faces."]
    assert done.stdout.startswith("path,face,status,")
