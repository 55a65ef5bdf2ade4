"""Time the product on an idle machine. Each case runs in its own process, for its peak memory.

FACEATTR_ASSETS=... python tools/benchmark.py [tables] [photos] [heads] [large] [pairs] [serving]
"""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml
from PIL import Image
from shipping import VIEW, shared_data

import faceattr
from faceattr.config import SiameseConfig, find_space


def seconds(function: Callable[[], Any]) -> float:
    started = time.perf_counter()
    function()
    return time.perf_counter() - started


def peak() -> str:
    return f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB"


def command(label: str, *arguments: object) -> None:
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "faceattr", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    print(f"{label}: {time.perf_counter() - started:.1f} s, peak {usage.ru_maxrss / 1e6:.2f} GB")


def isolated(function: Callable[..., None], *arguments: object) -> None:
    process = multiprocessing.get_context("spawn").Process(target=function, args=arguments)
    process.start()
    process.join()


def write_ratings(rows: int) -> None:
    random = np.random.default_rng(0)
    face = random.integers(10_000, size=rows)
    table = {
        "rater": random.integers(rows // 200, size=rows),
        "image": pd.Categorical.from_codes(face, [f"face{i}.jpg" for i in range(10_000)]),
        "rating": face % 4 + random.integers(1, 5, rows),
    }
    pd.DataFrame(table).to_csv("long.csv", index=False)


def tables() -> None:
    command("OMI's single ratings", "ratings", shared_data("omi") / "attribute_ratings.zip")
    for rows in (1_000_000, 10_000_000):
        isolated(write_ratings, rows)
        command(f"{rows:,} rating rows", "ratings", "long.csv")


def photos() -> None:
    originals = sorted((shared_data("omi") / "images").iterdir())
    for model, count in (
        ("impressions", 1),
        ("impressions-fast", 1),
        ("impressions-fast", 1000),
        ("impressions-fast", 10_000),
    ):
        folder = Path(f"{model}{count}")
        folder.mkdir()
        for number in range(count):
            (folder / f"{number}.jpg").symlink_to(originals[number % len(originals)].resolve())
        command(f"faceattr-predict, {model}, {count:,} photos", "predict", folder, "--model", model)
    isolated(loaded_models)


def loaded_models() -> None:
    london = sorted(shared_data("london").glob("*/*.jpg"))
    for model, count in (("impressions", 96), ("impressions-fast", 204)):
        predictor = faceattr.Predictor(model)
        predictor.predict(london[:16])
        took = seconds(lambda: predictor.predict(london[:count]))  # noqa: B023
        print(f"Predictor, {model}: {count / took:.1f} photos a second")


def heads() -> None:
    """On two views, whose features an earlier search has cached."""
    space = Path("space.yaml")
    values = yaml.safe_load(find_space("backbone").read_text())
    values["fixed"]["views"] = values["fixed"]["views"][:2]
    kept = ("views.0.l", "views.0.p", "views.1.u", "views.1.w")
    values["search"] = {
        k: v for k, v in values["search"].items() if k[:5] != "views" or k.startswith(kept)
    }
    space.write_text(yaml.safe_dump(values, sort_keys=False))
    started = time.perf_counter()
    trials = pd.read_csv(faceattr.tune(space=space, trials=100) / "trials.csv")
    print(
        f"100 head trials: {trials['seconds'].sum():.1f} s of a {time.perf_counter() - started:.0f} s search"
    )


def large() -> None:
    """Ten shifted copies of each OMI face stand in for 10,000 faces."""
    omi = shared_data("omi")
    means = pd.read_csv(omi / "attribute_means.csv")[:1000]
    for stimulus in means["stimulus"]:
        face = Image.open(omi / f"images/{stimulus}.jpg").resize((200, 200))
        for shift in range(10):
            face.crop((shift, 5, 190 + shift, 195)).save(f"{stimulus}_{shift}.jpg")
    rows = means.loc[means.index.repeat(10)].rename(columns={"stimulus": "identity"})
    rows["image"] = rows["identity"].astype(str) + [f"_{i % 10}.jpg" for i in range(len(rows))]
    rows[["image", "identity", "dominant"]].to_csv("table.csv", index=False)
    os.environ["FACEATTR_CACHE"] = "cache"
    command(
        "Search on 10,000 faces",
        "search",
        "--data",
        "table.csv",
        "--cropped",
        "--time-budget",
        "4m",
    )


def pairs() -> None:
    config = SiameseConfig(
        model="siamese",
        tower="frozen",
        views=[VIEW],
        head="distance",
        learning_rate=5e-4,
        epochs=20,
    )
    criteria = faceattr.PairSource(shared_data("omi") / "criteria.yaml")
    faceattr.train(config, pairs=criteria, out="run")
    isolated(matching)


def matching() -> None:
    matcher = faceattr.Matcher("run")
    folder = sorted((shared_data("omi") / "images").iterdir())[:200]
    matcher.match(folder[:2])
    ours = seconds(lambda: matcher.match(folder))
    width = matcher.embed_crops(
        [np.zeros((matcher.about.crop.height, matcher.about.crop.width, 3))]
    ).shape[1]
    vectors = np.random.default_rng(0).normal(size=(6000, width)).astype(np.float32)
    took = seconds(lambda: matcher.match_vectors(list(map(str, range(6000))), vectors, top=10))
    print(f"Top 10 for 6,000 people: {took:.1f} s, {peak()}")

    network = faceattr.load_model("run").network
    crops = np.zeros((2, 16, *network.input_shape[0][1:]), np.float32)
    network.predict(list(crops), batch_size=8, verbose=0)
    plain = seconds(lambda: network.predict(list(crops), batch_size=8, verbose=0)) / 16 * 19_900
    print(
        f"All pairs of 200 photos: {ours:.1f} s; "
        f"the two-input model would take {plain:.0f} s ({plain / ours:.0f}×)"
    )


def serving() -> None:
    photo = Image.open(shared_data("london") / "neutral_front/001_03.jpg")
    photo.crop((17, 97, 657, 577)).save("photo.jpg", quality=90)
    for model, requests in (("impressions-fast", 300), ("impressions", 30)):
        command(f"faceattr-export {model}", "export", model, "--out", model)
        isolated(served, Path(model, "1"), requests)


def served(version: Path, requests: int) -> None:
    from cpp_loader import Session

    session, content = Session(version), Path("photo.jpg").read_bytes()

    def request(count: int) -> float:
        return seconds(lambda: session.run("serving_default", {"image_bytes": [content] * count}))

    request(1), request(16)
    median, slow = 1000 * np.quantile([request(1) for _ in range(requests)], [0.5, 0.99])
    rate = 16 / np.median([request(16) for _ in range(requests // 15)])
    print(
        f"{version.parent}: median {median:.1f} ms, 99th percentile {slow:.1f} ms, "
        f"{rate:.1f} a second in batches of 16"
    )


if __name__ == "__main__":
    cases = {case.__name__: case for case in (tables, photos, heads, large, pairs, serving)}
    os.environ["FACEATTR_ASSETS"] = str(shared_data("omi").resolve().parents[1])
    for name in sys.argv[1:] or cases:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            isolated(cases[name])
            os.chdir(Path.home())
