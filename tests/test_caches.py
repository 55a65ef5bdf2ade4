"""A warm cache agrees with a cold one, mends itself, and keeps to its size."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import faceattr
from faceattr import UserError
from faceattr.inference import conversions
from faceattr.system import digests, storage
from faceattr.system.array_cache import ArrayCache
from faceattr.system.digests import code_digest, remembered_digest
from faceattr.system.engine import openvino
from faceattr.system.storage import cache_folder
from faceattr.training import features

MEGABYTE = np.zeros(1_000_000, np.uint8)
DAMAGES = {
    "emptied": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "one bit": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
}


@pytest.fixture(autouse=True)
def cold_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_array_is_computed_again(damage, demo):
    from faceattr.faces.cache import load_crops
    from faceattr.faces.geometry import Crop

    few, crop = demo.where(demo.faces.index < 3), Crop(32, 32, 1.2)
    expected = load_crops(few, crop)
    entries = list(cache_folder().glob("crops/*/*.npy"))
    assert len(entries) == 3
    for entry in entries:
        entry.write_bytes(DAMAGES[damage](entry.read_bytes()))
    np.testing.assert_array_equal(load_crops(few, crop), expected)


def test_a_damaged_conversion_is_made_again(demo, demo_run):
    photos = list(demo.faces["path"][:2])
    expected = faceattr.predict(photos, demo_run, cropped=True)
    (weights,) = cache_folder().glob("converted/*/*.bin")
    weights.write_bytes(bytes(weights.stat().st_size))
    pd.testing.assert_frame_equal(faceattr.predict(photos, demo_run, cropped=True), expected)


def test_two_first_uses_at_once_convert_once():
    written = []

    def write(folder):
        written.append(folder)
        time.sleep(0.2)
        (folder / "model.bin").write_bytes(b"weights")

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(conversions.converted, ["key"] * 2, [write] * 2)
    assert (first, len(written)) == (second, 1)


@pytest.mark.parametrize("damage", [None, *DAMAGES])
def test_a_compiled_network_is_kept_and_mended(damage, random, monkeypatch):
    kernel = random.normal(size=(8, 4)).astype(np.float32)
    ops, row = openvino().opset13, np.arange(8, dtype=np.float32)
    rows = ops.parameter([1, 8], np.float32)
    product = ops.matmul(rows, kernel, False, False)
    product.output(0).set_names({"0"})
    graph = Path("graph.xml")
    conversions.save_graph(openvino().Model([product], [rows]), graph)
    conversions.cached_engine(graph)
    (compiled,) = cache_folder().glob(f"converted/*/{conversions.COMPILED}")
    if damage:
        compiled.write_bytes(DAMAGES[damage](compiled.read_bytes()))
    else:
        monkeypatch.delattr(conversions, "core")  # The graph is not read again.
    np.testing.assert_allclose(conversions.cached_engine(graph)(row)["0"], row @ kernel, atol=1e-5)


@pytest.mark.parametrize("change", ["precision", "extractor", "weights"])
def test_features_are_not_shared_across_a_change_in(change, demo, monkeypatch):
    one = features.Pass("dinov2-s", 224, 1.0, False, 0)
    monkeypatch.setattr(features, "IS_QUICKER", True)
    one.cache(demo)["face"] = np.ones(3)
    assert "face" in one.cache(demo)
    if change == "precision":
        monkeypatch.setattr(features, "IS_QUICKER", False)
    elif change == "extractor":
        monkeypatch.setattr(features, "code_digest", lambda *modules: "the next version")
    else:
        backbone = features.BACKBONES["dinov2-s"]
        other = replace(backbone, weights=replace(backbone.weights, sha256="0" * 64))
        monkeypatch.setitem(features.BACKBONES, "dinov2-s", other)
    assert "face" not in one.cache(demo)


def test_a_packages_version_follows_its_code(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "extractor/inner").mkdir(parents=True)
    (tmp_path / "extractor/__init__.py").touch()
    versions = set()
    for code in ("SIZE = 1", "SIZE = 2", "SIZE = 1"):
        (tmp_path / "extractor/inner/layers.py").write_text(code)
        versions.add(code_digest.__wrapped__("extractor"))
    assert len(versions) == 2


def test_a_remembered_digest_follows_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(digests, "QUICK_TO_HASH", 0)
    monkeypatch.setattr(digests, "CLOCK_TICK", 0)
    path = tmp_path / "weights"
    for content in (b"first", b"second"):
        path.write_bytes(content)
        assert remembered_digest(path) == remembered_digest(path) == digests.file_digest(path)


def fill(*names):
    for name in names:
        ArrayCache("features", name)["face"] = MEGABYTE


def held(names):
    return "".join(name for name in names if "face" in ArrayCache("features", name))


def test_the_cache_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE_GB", "0.0035")
    fill(*"abc")
    assert held("a") == "a"
    fill("d")
    assert held("abcd") == "acd"


def test_what_a_process_is_using_stays_until_it_dies(monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE_GB", "0")
    program = (
        "from faceattr.system.array_cache import ArrayCache\n"
        "cache = ArrayCache('features', 'a'); cache['face'] = [1]\n"
        "print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as other:
        other.stdout.readline()
        fill(*"bc")
        assert held("abc") == "ac"
        other.kill()
    fill("d")
    assert held("abcd") == "d"


def test_only_the_caches_own_entries_are_deleted(monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE_GB", "0")
    own = cache_folder() / "thesis/chapters/one.txt"
    storage.write_text(own, "mine")
    fill(*"ab")
    assert own.exists()


@pytest.mark.parametrize("limit", ["ten", "-1", "nan"])
def test_a_limit_that_is_no_size_is_refused(limit, monkeypatch):
    monkeypatch.setenv("FACEATTR_CACHE_GB", limit)
    with pytest.raises(UserError, match="FACEATTR_CACHE_GB"):
        fill("a")
