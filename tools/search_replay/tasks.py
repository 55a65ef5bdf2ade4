"""The data that searches are judged on."""

from pathlib import Path

import numpy as np
import pandas as pd

from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import load_dataset
from faceattr.workflows.preparing import prepare
from tools.shipping import shared_data

SPACE = Path(__file__).with_name("space.yaml")
CURVES = Path(__file__).with_name("curves.csv")
TASKS = ("omi-dominance", "omi-small", "amfd", "demo", "omi-age")
UNTOUCHED = "omi-age"  # No setting of the search was chosen with it in view.


def load_task(name: str) -> Dataset:
    """The test splits are large, so that they measure a network well."""
    if name == "omi-dominance":
        return _split(load_dataset("omi", "dominance"), train=7)
    if name == "omi-small":
        return _split(load_dataset("omi", "trustworthiness"), train=2)
    if name == "omi-age":
        return _split(load_dataset("omi", "age"), train=4)
    if name == "demo":
        return _split(load_dataset("demo", "dominance"), train=6)
    folder = shared_data("amfd")
    table = pd.read_csv(folder / "ratings.csv")[["image", "identity", "trustworthiness"]]
    return _split(load_dataset(table, "trustworthiness", folder / "images"), train=5, validation=2)


def _split(data: Dataset, train: int, validation: int = 1) -> Dataset:
    """In tenths of the people."""
    data = prepare(data, seed=0).usable()
    people = pd.factorize(data.faces["group"])[0]
    tenth = np.random.default_rng(0).permutation(people.max() + 1)[people] % 10
    splits = np.select([tenth < train, tenth < train + validation], ["train", "validation"], "test")
    return data.with_split(splits)
