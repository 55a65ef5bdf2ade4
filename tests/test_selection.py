import io
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import faceattr
from faceattr.stimuli.pool import read_pool


def pool_of(faces, seed=0):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({"image": [f"{number:03}.png" for number in range(faces)]})
    table["identity"] = random.integers(faces, size=faces)
    table["dominance"] = random.normal(4, 1, faces)
    table["age"] = 30 + 3 * table["dominance"] + random.normal(0, 8, faces)
    table["sex"] = random.choice(["f", "m"], faces)
    return table


def allowed_pairs(pool, size, tolerance):
    """Every two sets that meet the constraints, by brute force."""
    age = ((pool["age"] - pool["age"].mean()) / pool["age"].std()).to_numpy()
    people, is_female = pool["identity"].to_numpy(), (pool["sex"] == "f").to_numpy()
    groups = [list(group) for group in combinations(range(len(pool)), size)]
    for a, b in combinations(groups, 2):
        gap = abs(age[a].mean() - age[b].mean())
        is_alike = gap <= tolerance and abs((age[a] ** 2 - age[b] ** 2).mean()) <= 2 * tolerance
        is_balanced = is_female[a].sum() == is_female[b].sum()
        if is_alike and is_balanced and len(set(people[a + b])) == 2 * size:
            yield a, b, gap


@pytest.mark.parametrize("seed", range(6))
def test_on_a_small_pool_it_equals_brute_force(seed):
    pool, asked = pool_of(11, seed), {"match": "age", "balance": "sex", "size": 2, "tolerance": 0.3}
    pairs, dominance = list(allowed_pairs(pool, 2, 0.3)), pool["dominance"].to_numpy()

    apart = faceattr.select(pool, "dominance", **asked)
    means = apart.rows.groupby("set")["dominance"].mean()
    best = max(abs(dominance[a].mean() - dominance[b].mean()) for a, b, _ in pairs)
    assert means["high"] - means["low"] == pytest.approx(best)

    alike = faceattr.select(pool, sets=2, **asked)
    gap = np.ptp(alike.rows.groupby("set")["age"].mean()) / pool["age"].std()
    assert gap == pytest.approx(min(gap for *_, gap in pairs), abs=1e-5)
    assert apart.is_optimal
    assert alike.is_optimal


def test_tables_are_joined_and_gaps_pins_and_exclusions_are_heeded(command):
    pool = pool_of(60).drop(columns="identity")
    best, *_, worst = pool.sort_values("dominance", ascending=False)["image"]
    pool.loc[7, "age"] = np.nan
    pool[["image", "sex", "age"]].to_csv("faces.csv", sep=";", decimal=",", index=False)
    scores = pd.DataFrame({"path": "photos/" + pool["image"], "face": 0, "status": "ok"})
    scores["perceived_dominance"] = pool["dominance"]
    bystanders = scores[:3].assign(face=1, perceived_dominance=99)
    pd.concat([bystanders, scores[::-1]]).to_csv("scores.csv", index=False)

    options = ("--contrast", "dominance", "--match", "age", "--balance", "sex", "--size", 8)
    result = command(
        "select", "faces.csv", "scores.csv", *options, "--exclude", best, "--pin", f"{worst}=high"
    )
    rows = pd.read_csv(io.StringIO(result.out)).set_index("image")
    assert rows["set"].value_counts().to_dict() == {"high": 8, "low": 8}
    assert rows["set"][worst] == "high"
    assert {best, "007.png"}.isdisjoint(rows.index)
    assert "007.png" in result.err
    np.testing.assert_allclose(
        rows["perceived_dominance"], pool.set_index("image")["dominance"][rows.index]
    )
    high = rows[rows["set"] == "high"]["age"]
    assert f"{high.mean():.4g} ({high.std():.3g})" in result.err
    assert "is optimal" in result.err


def test_a_surveys_ids_are_joined_to_the_photos_that_they_stand_for():
    ratings = pd.DataFrame({"image": ["X001", "X002", "X010"], "dominance": [1.0, 2.0, 3.0]})
    scores = pd.DataFrame({"path": ["a/010_03.jpg", "a/001_03.jpg"], "age": [30.0, 10.0]})
    assert read_pool([ratings, scores])["age"].fillna(0).tolist() == [10, 0, 30]
    assert read_pool([scores, ratings])["dominance"].tolist() == [3, 1]
    smiling = scores.assign(path=scores["path"].str.replace("_03", "_08"))
    with pytest.raises(faceattr.UserError, match="none of the faces"):
        read_pool([scores, smiling])
    with pytest.raises(faceattr.UserError, match="several have one"):
        read_pool([ratings, pd.concat([scores, smiling])])


def test_equivalent_sets_share_out_the_whole_pool():
    pool = pool_of(61).drop(columns="identity")
    rows = faceattr.select(pool, sets=3, match="age,dominance", balance="sex", time_limit=2).rows
    assert rows["set"].value_counts().to_dict() == {1: 20, 2: 20, 3: 20}
    assert rows["image"].is_unique
    assert np.ptp(rows.groupby("set")["age"].mean()) <= 0.03 * pool["age"].std()
    assert np.ptp(pd.crosstab(rows["set"], rows["sex"]), axis=0).max() <= 1


def test_exchanges_keep_people_single_and_pins_in_place():
    pool = pool_of(200)
    asked = {"match": "age,dominance", "balance": "sex", "size": 12, "pin": ["007=2", "008"]}
    rows = faceattr.select(pool, sets=4, **asked).rows.set_index("image")
    assert rows["identity"].is_unique
    assert rows["set"]["007.png"] == 2
    assert "008.png" in rows.index
    assert (pd.crosstab(rows["set"], rows["sex"]).nunique() == 1).all()
    assert np.ptp(rows.groupby("set")["age"].std()) < 0.15 * pool["age"].std()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--contrast dominance --match age --balance image", "eave image out of --balance"),
        ("--contrast dominance --size 30", "at most"),
        ("--contrast dominance --match sex", "give it to --balance"),
        ("--contrast dominanse", "no one column"),
        ("--contrast dominance --sets 2", "either"),
        ("--contrast dominance --pin 001=middle", "names no set"),
        ("--contrast dominance --pin 001 --exclude 001.png", "is pinned"),
        ("--contrast dominance --out pool.csv", "destroy an input"),
    ],
)
def test_an_impossible_request_names_its_cause(refusal, options, words):
    pool_of(30).to_csv("pool.csv", index=False)
    assert words in refusal("select", "pool.csv", *options.split())


def test_copies_hold_this_selection_and_no_earlier_one(shared, command):
    pool = pool_of(12).assign(image=[f"{number}.jpg" for number in range(1, 13)])
    pool.to_csv("pool.csv", index=False)
    options = ("--images", shared / "omi/images", "--copy", "sets", "--contact-sheet", "sets.png")
    for size in (3, 2):
        asked = ("--contrast", "dominance", "--size", size, "--out", "chosen.csv")
        command("select", "pool.csv", *asked, *options)
    rows = pd.read_csv("chosen.csv")
    assert {path.as_posix() for path in Path("sets").glob("*/*")} == set(
        "sets/" + rows["set"] + "/" + rows["image"]
    )
    assert Image.open("sets.png").height > 2 * 240


def test_copying_leaves_an_earlier_selections_table(shared, command):
    pool = pool_of(12).assign(image=[f"{number}.jpg" for number in range(1, 13)])
    pool.to_csv("pool.csv", index=False)
    asked = ("select", "pool.csv", "--contrast", "dominance", "--size", 2)
    command(*asked, "--out", "sets/pilot/chosen.csv")
    command(*asked, "--images", shared / "omi/images", "--copy", "sets")
    assert len(pd.read_csv("sets/pilot/chosen.csv")) == 4
