"""Training, and the commands that work on a trained run."""

import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from faceattr.faces.geometry import Crop
from faceattr.families.registry import load_config
from faceattr.saved.locating import SHIPPED
from faceattr.system.runtime import start_tensorflow
from tools.benchmark.baselines import KERAS_SCRIPT
from tools.benchmark.measure import Cost, command, isolated, python, row, timed
from tools.shipping import shared_data

STEPS = 8


def training() -> None:
    plain = isolated(_plain_step)
    for name, mixed in (("float32", False), ("by default", None)):
        step, pipeline = isolated(_our_step, mixed)
        row(f"A step of `paper-dominance`, {name}", step, "`model.fit`, ready crops", plain)
    row("Its input pipeline alone", pipeline)


def _plain_step() -> float:
    start_tensorflow()
    from faceattr.families.moon.network import build_moon

    config = load_config("paper-dominance")
    network = build_moon(config, 1)
    network.compile(config.optimizer, "mse")
    network.optimizer.learning_rate = config.learning_rate
    crops, ratings = _examples(STEPS * config.batch_size)
    network.fit(crops[:32], ratings[:32], config.batch_size, verbose=0)
    return timed(network.fit, crops, ratings, config.batch_size, verbose=0).seconds / STEPS


def _our_step(mixed: bool | None) -> tuple[Cost, Cost]:
    start_tensorflow()
    from faceattr.families.moon.network import build_moon
    from faceattr.pipelines.batches import rated_crops
    from faceattr.training.descent import new_optimizer, training_step

    config = load_config("paper-dominance").model_copy(update={"mixed_precision": mixed})
    crop = Crop(config.height, config.width, config.zoom)
    batches = rated_crops(*_examples(256), np.ones(256), crop, config, seed=0)
    network = build_moon(config, 1)
    step = training_step(network, batches, np.ones(1), config, new_optimizer(network, config))
    rate, stream = np.float32(config.learning_rate), iter(batches)

    def each(function: Callable[[], object], count: int) -> Cost:
        function(), function()
        cost = timed(lambda: [function() for _ in range(count)])
        return cost._replace(seconds=cost.seconds / count)

    return each(lambda: float(step(rate)), STEPS), each(lambda: next(stream), 200)


def _examples(count: int) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(0)
    crops = random.integers(0, 256, (count, 150, 130, 3), np.uint8)
    return crops, random.normal(size=(count, 1)).astype(np.float32)


def commands() -> None:
    fast, omi = ("impressions-fast", "--no-report"), shared_data("omi")
    archive = SHIPPED / fast[0] / "model.keras"
    means = pd.read_csv(omi / "attribute_means.csv")
    means = means.rename(columns={"stimulus": "image", "dominant": "dominance"})
    for count in (100, 1000):
        means[["image", "dominance"]][:count].to_csv("table.csv", index=False)
        os.environ["FACEATTR_CACHE"] = f"cache{count}"
        cost = command("eval", *fast, "--data", "table.csv", "--images", omi / "images")
        plain = python("-c", KERAS_SCRIPT, archive, count).seconds
        row(f"`eval`, fast, {count:,} photos", cost, "Keras, ready crops", plain)
    photo = shared_data("london") / "neutral_front/001_03.jpg"
    cost = command("explain", photo, "--model", fast[0], "--out", "maps")
    row("`explain`, fast, 1 photo, every method", cost)
    plain = python("-c", KERAS_SCRIPT, archive, 0).seconds
    row("`export`, fast", command("export", fast[0]), "`model.export`, no detector or check", plain)


def small_study() -> None:
    """London's 102 faces, with an empty cache."""
    london = shared_data("london")
    os.environ["FACEATTR_CACHE"] = "cache"
    data = ("--data", london / "london_faces_ratings.csv", "--images", london / "neutral_front")
    cost = command("search", *data, "--trait", "attractiveness", "--out", "run")
    size = sum(path.stat().st_size for path in Path("run").rglob("*"))
    row(f"`search`, 102 faces, to a run of {size / 1e6:.0f} MB", cost)
    row("`eval` of it, with its report", command("eval", "run"))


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
    cost = command("search", "--data", "table.csv", "--cropped", "--time-budget", "4m")
    row("`search --time-budget 4m`, 10,000 faces", cost)


CASES = (training, commands, small_study, large)
