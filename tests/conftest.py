import gc
import os
import shutil
import sys

# Two test processes share two cores, and idle threads spin. Set before NumPy loads.
os.environ |= dict.fromkeys(
    ("TF_NUM_INTRAOP_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"),
    "1",
)

from dataclasses import dataclass
from pathlib import Path

import hypothesis
import numpy as np
import pandas as pd
import pytest
import yaml
from filelock import FileLock

from faceattr import PairSource, export, train, tune
from faceattr.cli import main
from faceattr.datasets.loading import load_dataset
from faceattr.errors import DownloadError
from faceattr.families.registry import parse_config
from faceattr.search import workers
from faceattr.system.garbage import collect_garbage_rarely
from faceattr.system.runtime import start_tensorflow
from faceattr.system.storage import atomic
from faceattr.workflows import saving

collect_garbage_rarely()
start_tensorflow()
hypothesis.settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None)
hypothesis.settings.load_profile("quick")

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))  # For `tools`. It comes last, so that an installed faceattr is tested.
SHARED = Path(os.environ.get("FACEATTR_ASSETS", ROOT.parent / "shared")).absolute()
TINY = {
    "height": 32,
    "width": 32,
    "zoom": 1.2,
    "colour": True,
    "filters": [8, 16],
    "convolutions": [1, 1],
    "batch_norm": True,
    "dense_layers": 0,
    "learning_rate": 0.005,
    "epochs": 10,
}
TOWER = {"filters": [8, 12, 16], "convolutions": [1, 1, 1], "batch_norm": True}
SMALL_SIAMESE = {
    "model": "siamese",
    "tower": "moon",
    "moon": TOWER,
    "size": 32,
    "smallest_crop": 0.9,
}
SMALL_SIAMESE |= {"learning_rate": 0.005, "epochs": 1, "head_filters": 16}
SMALL_VIEW = {"backbone": "mobilenetv3", "size": 65, "layers": 3}


def unavailable(reason):
    """Tests on real data are skipped without it, except in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require_weights(name):
    from faceattr.backbones import BACKBONES

    if name == "siglip-so400m" and not os.environ.get("LARGE_MODELS"):
        pytest.skip("set LARGE_MODELS=1 to download and test So400m (1.7 GB)")
    try:
        BACKBONES[name].weights.fetch()
    except DownloadError:
        unavailable(f"needs {name} from Hugging Face")


def write_yaml(path, values):
    path.write_text(yaml.safe_dump(values, sort_keys=False))
    return path


def with_test_split(table):
    """A small study has none, unless its table says so. A person's three rows stay together."""
    return table.assign(split=np.where(np.arange(len(table)) // 3 % 10 == 0, "test", "train"))


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory):
    """Both test processes use it."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def private_cache(common_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACEATTR_CACHE", str(common_folder / "cache"))
        patch.setattr("faceattr.workflows.reporting.SECONDS_A_METHOD", 0.5)
        if SHARED.is_dir():
            patch.setenv("FACEATTR_ASSETS", str(SHARED))
        yield


class OwnProcess(workers.ThisProcess):
    """In place of a worker's process, which takes longer to start than a tiny search to run."""

    is_idle = True

    def __init__(self, environment):
        pass

    def stop(self):
        pass


@pytest.fixture(scope="session", autouse=True)
def worker_process():
    real, workers._Process = workers._Process, OwnProcess
    return real


@pytest.fixture
def real_workers(worker_process, monkeypatch):
    monkeypatch.setattr(workers, "_Process", worker_process)


@pytest.fixture(autouse=True)
def empty_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def no_exports():
    """An export takes longer than a small search, so a run has one only where a test asks."""
    saving.export = lambda model, out: out


@pytest.fixture(autouse=True)
def older_objects_frozen():
    """Keras collects garbage before each training. Searching all that earlier tests have left
    would take as long as a tiny network takes to train."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def exported(monkeypatch):
    monkeypatch.setattr(saving, "export", export)


@pytest.fixture(scope="session")
def trained_once(common_folder, tmp_path_factory):
    """The first test process to need a run makes it, and each gets a copy."""

    def copy_of(name, make):
        made = common_folder / "runs" / name
        with FileLock(common_folder / f"{name}.lock"):
            if not made.exists():
                with atomic(made) as staged:
                    make(staged)
        return shutil.copytree(made, tmp_path_factory.mktemp(name) / "run")

    return copy_of


@pytest.fixture(scope="session")
def exported_run(trained_once):
    def run_of(name, settings, *data, **options):
        def make(out):
            export(train(parse_config(settings, name), *data, out=out, **options))

        return trained_once(name, make)

    return run_of


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data" / "london").is_dir():
        unavailable("needs the real data: set FACEATTR_ASSETS")
    return SHARED / "data"


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def command(capfd):
    """Run `faceattr ARGUMENTS`, which has to succeed."""

    def run(*arguments, status=0):
        capfd.readouterr()
        result = Result(main([str(argument) for argument in arguments]), *capfd.readouterr())
        assert result.status == status, result.err
        return result

    return run


@pytest.fixture
def refusal(command):
    """The one message with which a command stops."""

    def run(*arguments):
        result = command(*arguments, status=2)
        assert result.out == ""
        assert "Traceback" not in result.err
        return result.err.splitlines()[-1]

    return run


@pytest.fixture(scope="session")
def demo():
    return load_dataset("demo")


@pytest.fixture
def table(demo):
    """A user's tidy table of 100 drawn people, to use with `--images demo.folder --cropped`."""
    return demo.table[["image", "identity", "dominance", "trustworthiness", "backdrop"]][
        :300
    ].copy()


@pytest.fixture(scope="session")
def demo_run(exported_run):
    return exported_run("demo_run", {"model": "moon", **TINY}, "dominance,trustworthiness", "demo")


@pytest.fixture(scope="session")
def omi_table(shared):
    means = pd.read_csv(shared / "omi" / "attribute_means.csv")[:240]
    return means.rename(columns={"stimulus": "image"})[["image", "trustworthy", "age"]]


@pytest.fixture(scope="session")
def moon_run(shared, omi_table, exported_run):
    settings = {"model": "moon", **TINY, "flip_average": True}
    return exported_run("moon_run", settings, None, omi_table, shared / "omi" / "images")


@pytest.fixture(scope="session")
def backbone_run(shared, omi_table, exported_run):
    require_weights("mobilenetv3")
    views = [{**SMALL_VIEW, "size": 129, "zoom": zoom, "flip": zoom > 1} for zoom in (1, 1.4)]
    data = with_test_split(omi_table), shared / "omi" / "images"
    return exported_run("backbone_run", {"model": "backbone", "views": views}, None, *data)


@pytest.fixture(scope="session")
def pair_run(shared, omi_table, exported_run):
    require_weights("mobilenetv3")
    settings = {
        "tower": "frozen",
        "views": [{**SMALL_VIEW, "size": 129, "zoom": 1}],
        "differences": True,
    }
    settings |= {"model": "siamese", "learning_rate": 0.001, "epochs": 30}
    pairs = PairSource({"warmth": ["trustworthy"], "years": ["age"]})
    images = shared / "omi" / "images"
    return exported_run("pair_run", settings, None, omi_table, images, pairs=pairs)


@pytest.fixture(scope="session")
def demo_pairs(trained_once, tmp_path_factory):
    fixed = SMALL_SIAMESE | {
        "head": "distance",
        "epochs": 40,
        "refit_epochs": 5,
        "self_share": 0.1,
        "auxiliary": 0.3,
    }
    space = {"model": "siamese", "fixed": fixed, "search": {"dimensions": {"choice": [4, 8]}}}
    space = write_yaml(tmp_path_factory.mktemp("space") / "space.yaml", space)
    return trained_once(
        "demo_pairs", lambda out: tune(data="demo", model="siamese", space=space, trials=1, out=out)
    )


@pytest.fixture
def random():
    return np.random.default_rng(0)
