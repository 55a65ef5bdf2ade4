"""Odd terminals, full disks, confined processors and hostile settings."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import pytest

import faceattr
from faceattr import UserError
from faceattr.config_files import read_yaml
from faceattr.datasets.eligibility import eligible
from faceattr.tables.writing import write_csv


def python(*arguments, **variables):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | variables)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_is_printed_in_any_encoding(encoding):
    rows = [f"{face}.jpg,{rater},{(face * rater) % 7}" for face in range(9) for rater in range(6)]
    Path("r.csv").write_text("\n".join(["image,rater,信頼", *rows]), "utf-8")
    done = python("-m", "faceattr", "ratings", "r.csv", "--out", "t.csv", PYTHONIOENCODING=encoding)
    assert done.returncode == 0, done.stderr
    assert "\\u4fe1\\u983c" in done.stdout.decode(encoding)
    assert "信頼" in Path("t.csv").read_text("utf-8")


def test_signs_have_plain_forms():
    program = (
        "from faceattr.cli import *; print_in_any_encoding(); print('R\\xb2 \\u2265 1\\u20137')"
    )
    assert python("-c", program, PYTHONIOENCODING="ascii").stdout == b"R2 >= 1-7\n"


def test_booleans_are_written_as_r_reads_them():
    flags = {"plain": [True, False], "gaps": pd.array([False, None]), "mixed": [True, None]}
    write_csv(pd.DataFrame(flags), Path("t.csv"))
    assert Path("t.csv").read_text() == "plain,gaps,mixed\nTRUE,FALSE,TRUE\nFALSE,,\n"


@contextmanager
def room_for(size):
    """A write past `size` bytes fails as one to a full disk does."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        with mock.patch("sys.dont_write_bytecode", True):  # Python would keep half a .pyc file.
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_full_disk_while_exporting_is_one_message(demo_run, refusal):
    with room_for(100_000):
        message = refusal("export", demo_run, "--out", "serving")
    assert "Free some space" in message
    assert list(Path("serving").iterdir()) == []


def test_a_full_disk_while_converting_is_one_message(demo, demo_run, command, monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE", "cache")
    photo = demo.faces["path"][0]
    with room_for(5_000), pytest.raises(UserError, match="Could not write"):
        faceattr.predict(photo, demo_run, cropped=True)
    assert ",ok," in command("predict", photo, "--model", demo_run, "--cropped").out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output_is_one_message(shared, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    arguments = ["predict", shared / "omi/images/1.jpg", "--model", "impressions-fast"]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "faceattr", *arguments], stdout=full, stderr=subprocess.PIPE
        )
    _device, *messages = done.stderr.splitlines()
    assert (done.returncode, len(messages)) == (2, 1)


def test_a_full_disk_leaves_the_earlier_table():
    Path("t.csv").write_text("earlier")
    with room_for(100), pytest.raises(UserError, match=r"t\.csv.*Free some space"):
        write_csv(pd.DataFrame({"a": range(1000)}), Path("t.csv"))
    assert list(Path().iterdir()) == [Path("t.csv")]
    assert Path("t.csv").read_text() == "earlier"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs CPU affinity")
def test_threads_follow_the_processors_that_are_allowed():
    program = (
        "import os; os.cpu_count = lambda: 64\n"
        "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n"
        "from faceattr.system import parallel; parallel.confine_libraries()\n"
        "print(parallel.THREADS, os.environ['TF_NUM_INTEROP_THREADS'])"
    )
    assert python("-c", program).stdout.split() == [b"1", b"1"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("model: " + "[" * 5000 + "]" * 5000, "nested", id="deep"),
        pytest.param("model: moon\nfixed: &a {filters: *a}", "refers to itself", id="circular"),
        pytest.param(BOMB, "Shorten it", id="doubling"),
        pytest.param("model: 2020-13-45", "not valid YAML", id="date"),
    ],
)
@pytest.mark.parametrize("option", ["train --config", "search --space"])
def test_hostile_yaml_is_one_message(text, words, option, refusal):
    Path("a.yaml").write_text(text)
    message = refusal(*option.split(), "a.yaml", "--data", "demo")
    assert "a.yaml" in message
    assert words in message


def test_ordinary_aliases_are_read():
    Path("a.yaml").write_text("a: &view {size: 64}\nb: {<<: *view, zoom: 2}")
    assert read_yaml(Path("a.yaml"))["b"] == {"size": 64, "zoom": 2}


@pytest.mark.parametrize(
    "rule",
    [
        "a_age > 1/0",
        "a_age / 0 > 1",
        "a_age > 1/(1-1)",
        "a_sex * 99999999999 == b_sex",
        "abs(a_age, b_age, 1) > 1",
        "a_age(1)",
        pytest.param("-" * 1900 + "a_age > 1", id="deep"),
    ],
)
def test_a_rule_that_cannot_be_applied_is_one_message(rule):
    people = pd.DataFrame({"age": [20, 30], "sex": ["f", "m"]})
    with pytest.raises(UserError, match="--eligible"):
        eligible(rule, people, np.array([0]), np.array([1]))
