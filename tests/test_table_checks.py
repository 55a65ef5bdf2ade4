"""What stops a reading, what settles it, and the account that is given."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from conftest import TINY, write_yaml
from sklearn.linear_model import LogisticRegression

from faceattr import Reading, UserError, evaluate, tidy_ratings, train
from faceattr.datasets.loading import load_dataset

FACES = [f"f{number:02d}.jpg" for number in range(20)]


@pytest.fixture
def long(random):
    answers = random.uniform(2, 6, 20) + random.normal(0, 1, (8, 20))
    table = pd.DataFrame(answers.round().clip(1, 7).astype(int), columns=FACES)
    table.index = pd.Index([f"r{number}" for number in range(8)], name="rater")
    return table.rename_axis(columns="image").stack().rename("rating").reset_index()


def means(source, trait="dominance", **reading):
    table = tidy_ratings(source, trait, reading=Reading(**reading)).table
    return table.set_index("image")[trait].sort_index()


def assert_means(found, table):
    np.testing.assert_allclose(found, table.groupby("image")["rating"].mean())


@pytest.mark.parametrize("code", [-99, 99, 999, -1, -9, 44])
def test_a_value_off_the_scale_stops_until_it_is_named(long, code):
    spoilt = long.assign(rating=long["rating"].mask(long.index == 5, code))
    for table in (spoilt, spoilt.pivot(index="rater", columns="image", values="rating")):
        with pytest.raises(UserError, match=f"--missing[ =]{code}"):
            means(table)
        with pytest.raises(UserError, match="runs from 1 to 7"):
            means(table, scale="1:7")
        assert_means(means(table, missing=[code]), long.drop(index=5))
        assert_means(means(table, scale=(-100, 1000)), spoilt)


def test_a_scale_may_start_below_zero(long, command):
    long.assign(rating=long["rating"] - 4).to_csv("table.csv", index=False)
    command("ratings", "table.csv", "--scale", "-3:3", "--missing", "-99,-98", "--out", "tidy.csv")
    assert_means(pd.read_csv("tidy.csv")["rating"] + 4, long)


@pytest.mark.parametrize(
    ("column", "looks_like"),
    [
        (lambda table, random: random.lognormal(7.5, 0.4, len(table)).round(), "a time"),
        (lambda table, random: np.arange(len(table)), "a counter"),
        (lambda table, random: table.groupby("image")["said"].transform("mean"), "the mean of"),
    ],
)
def test_a_rating_must_look_like_one(long, random, column, looks_like):
    table = long.rename(columns={"rating": "said"})
    table["rating"] = column(table, random)
    with pytest.raises(UserError, match=f"looks like .*{looks_like}"):
        tidy_ratings(table)
    assert_means(means(table, rating_column="said"), long)


def test_a_face_or_trait_must_look_like_one(long):
    stamps = pd.date_range("2024-01-01", periods=len(long), freq="min")
    with pytest.raises(UserError, match="should name faces, but looks like a time"):
        means(long.assign(when=stamps), image_column="when")
    with pytest.raises(UserError, match="should name traits, but looks like"):
        tidy_ratings(long.assign(question=long.groupby("rater").cumcount()))


def test_trait_names_only_a_single_unnamed_set(long):
    by_face = long.groupby("image", as_index=False)["rating"].mean()
    for table in (long, by_face):
        both = table.assign(score=table["rating"][::-1].to_numpy(), dominance=table["rating"])
        with pytest.raises(UserError, match="no trait 'dominanse'"):
            means(both.drop(columns="rating"), "dominanse")
        assert_means(means(both.drop(columns="rating")), long)
        assert_means(means(table, "anything"), long)
    with pytest.raises(UserError, match="no trait 'dominance'"):
        means(long.assign(task="trustworthy"))
    with pytest.raises(UserError, match=r"no trait 'affect-'"):
        means(long.assign(trait="affect+"), "affect-")


def test_repeats_merge_if_only_a_counter_or_a_mark_tells_them_apart(long, random):
    again = long.assign(rating=(long["rating"] + random.integers(-1, 2, len(long))).clip(1, 7))
    both = pd.concat([long, again], ignore_index=True)
    second = both.index >= len(long)
    for name, cells in {
        "block": second + 1,
        "seen": np.where(second, "repeat", "normal"),
        "rt": random.lognormal(7, 1, len(both)),
    }.items():
        assert_means(means(both.assign(**{name: cells})), both)
    posed = both.assign(pose=np.where(second, "smile", "neutral"))
    with pytest.raises(UserError, match="--image-column image,pose"):
        means(posed)
    assert len(means(posed, image_column="image,pose")) == 40
    assert_means(means(posed, where=["pose=neutral"]), long)
    assert_means(means(posed, ignore_column=["pose"]), both)


def test_status_is_only_a_preview_mark_in_qualtrics(long):
    table = long.rename(columns={"rater": "response_id", "rating": "status"})
    assert_means(means(table, "status"), long)


def test_copied_raters_rows_and_files(long):
    copy = long[long["rater"] == "r3"].assign(rater="r9")
    unnamed = long.drop(columns="rater")
    Path("data").mkdir()
    for rater, rows in long.groupby("rater"):
        rows.drop(columns="rater").to_csv(f"data/{rater}.csv", index=False)
    Path("data/r3 - Copy.csv").write_bytes(Path("data/r3.csv").read_bytes())
    for source in (pd.concat([long, copy]), pd.concat([unnamed, unnamed]), "data"):
        with pytest.raises(UserError, match="--duplicates drop"):
            means(source)
        table = tidy_ratings(source, reading=Reading(duplicates="drop")).table
        assert table["rating_count"].eq(8).all()
        assert_means(table["rating"], long)
    assert_means(means(pd.concat([long, copy]), duplicates="keep"), pd.concat([long, copy]))


def test_several_files_a_folder_and_a_zip(long, command, refusal):
    Path("data").mkdir()
    with zipfile.ZipFile("data.zip", "w") as archive:
        for rater, rows in long.groupby("rater"):
            rows.drop(columns="rater").to_csv(f"data/{rater}.csv", index=False)
            archive.write(f"data/{rater}.csv")
    Path("data/README.txt").write_text("One file for each participant.\n")
    for paths in (["data"], ["data.zip"], sorted(Path("data").glob("*.csv"))):
        report = json.loads(command("ratings", *paths, "--json", "--out", "tidy.csv").out)
        assert report["traits"]["rating"]["raters"] == 8
        assert_means(pd.read_csv("tidy.csv")["rating"], long)
    assert "among the inputs" in refusal("ratings", "data", "--out", "data/tidy.csv")
    Path("data/r9.csv").write_text("image,said\nf00.jpg,3\nf01.jpg,4\n")
    assert "r9.csv would not be read" in refusal("ratings", "data")


def test_files_that_are_named_after_traits(long):
    long.to_csv("p1_dominance.csv", index=False)
    long.assign(rating=8 - long["rating"]).to_csv("p1_trust.csv", index=False)
    assert_means(means(["p1_dominance.csv", "p1_trust.csv"]), long)


def test_words_in_place_of_numbers(long):
    usual = ["Strongly disagree", "Disagree", "Somewhat disagree", "Neither agree nor disagree"]
    usual += ["Somewhat agree", "Agree", "Strongly agree"]
    ends = {1: "Not at all", 7: "Very much"}
    for labels, reading in (
        (dict(enumerate(usual, 1)), {}),
        ({1: "Not at all\n1", 7: "Very (7)"}, {}),
        (ends, {"labels": ["Not at all=1,Very much=7"]}),
    ):
        table = long.assign(rating=long["rating"].astype(object).replace(labels))
        assert_means(means(table, **reading), long)
        assert_means(
            means(table.pivot(index="rater", columns="image", values="rating"), **reading), long
        )
    with pytest.raises(UserError, match="--labels"):
        means(table)


def test_spss_labels_and_missing_codes(long):
    table = long.assign(trait=2.0, rating=long["rating"].mask(long.index == 0, 99).astype(float))
    labels = {"trait": {2.0: "Dominance"}, "rating": {float(n): "x" * n for n in range(1, 8)}}
    pyreadstat.write_sav(
        table, "t.sav", variable_value_labels=labels, missing_ranges={"rating": [99]}
    )
    assert_means(means("t.sav"), long[1:])


def test_tables_about_faces_and_raters(long):
    ids = [face.removesuffix(".jpg").upper() for face in FACES]
    about = pd.DataFrame({"code": ids, "identity": np.arange(20) // 2, "sex": ["f", "m"] * 10})
    about.to_csv("faces.csv", index=False)
    pd.DataFrame({"who": long["rater"].unique(), "age": range(26, 34)}).to_csv(
        "raters.csv", index=False
    )
    reading = Reading(
        faces="faces.csv", where=["sex=f"], rater_table="raters.csv", raters=["age>=30"]
    )
    table = tidy_ratings(long, reading=reading).table
    assert table["identity"].tolist() == [str(person) for person in range(10)]
    assert_means(table["rating"], long[long["image"].isin(FACES[::2]) & (long["rater"] >= "r4")])


@pytest.mark.parametrize(
    "options",
    [
        "--sheet One",
        "--encoding no-such",
        "--where nonsense=1",
        "--where rater=nobody",
        "--ignore-column nonsense",
        "--scale 7:1",
        "--labels words",
        "--layout wide --image-column image",
        "--layout means",
        "--layout choices",
        "--rater-table table.csv",
        "--trait-column image",
        "--recipe how.yaml --zscore",
        "--force",
    ],
)
def test_an_option_that_cannot_apply_is_refused(long, command, refusal, options):
    long.to_csv("table.csv", index=False)
    command("ratings", "table.csv", "--save-recipe", "how.yaml")
    assert refusal("ratings", "table.csv", *options.split())


def test_the_account_adds_up(long, command):
    lazy = long[:20].assign(rater="lazy", rating=4)
    table = pd.concat(
        [
            long.assign(trait="dominance", phase="main"),
            long[:3].assign(trait="dominance", phase="main"),
            pd.concat([long, lazy]).assign(trait="warmth", phase="main"),
            long[:2].assign(trait="dominance", phase="practice"),
            long[:1].assign(trait="dominance", phase="main", rating=-9),
            long[:4].assign(trait="dominance", phase="main", rating=None),
        ]
    )
    Path("table.csv").write_text(table.assign(rt=range(len(table))).to_csv(index=False) + ",,,,,\n")
    options = "--trait dominance --missing=-9 --drop-raters --json".split()
    result = command("ratings", "table.csv", *options)
    account = json.loads(result.out)["account"]
    assert account["rows"] == {
        "read": len(table) + 1,
        "used": 343,
        "merged": 0,
        "dropped": {"empty": 1, "practice": 2, "no rating in them": 5},
    }
    dropped = {"marked as missing": 1, "of other traits": 180}
    assert account["answers"] == {"read": 344, "used": 160, "merged": 3, "dropped": dropped}
    assert sum(map(len, account["columns"].values())) == 6
    assert "Of 351 rows: 343 used" in result.err
    assert "lazy" not in result.err + result.out  # Only doubtful on a trait that was not asked for.


def test_a_recipe_is_commented_and_replays_on_other_files(long, command, refusal):
    named = long.set_axis(["who", "which", "said"], axis=1)
    named.to_csv("one.csv", index=False)
    named[:100].to_csv("two.csv", index=False)
    options = "--image-column which --rater-column who --rating-column said --trait warmth"
    command("ratings", "one.csv", *options.split(), "--save-recipe", "saved/how.yaml")
    text = Path("saved/how.yaml").read_text()
    assert "# Together these name the rater.\nrater_columns: [who]" in text
    assert "../one.csv" in text
    assert_means(means(None, "warmth", recipe="saved/how.yaml"), long)
    assert_means(means("two.csv", "warmth", recipe="saved/how.yaml"), long[:100])
    Path("bad.yaml").write_text(text.replace("layout: long", "layout: tall"))
    assert "bad.yaml: layout" in refusal("ratings", "--recipe", "bad.yaml")
    Path("new.yaml").write_text(text.replace("format: 1", "format: 2"))
    assert "newer faceattr" in refusal("ratings", "--recipe", "new.yaml")


def test_bradley_terry_matches_a_logistic_regression(random):
    strength = random.normal(size=8)
    left, right = np.array([random.choice(8, 2, replace=False) for _ in range(400)]).T
    left_won = random.random(400) < 1 / (1 + np.exp(strength[right] - strength[left]))
    faces = np.array(FACES)
    table = pd.DataFrame({"rater": np.arange(400) % 10, "left": faces[left], "right": faces[right]})
    design = np.eye(8)[left] - np.eye(8)[right]
    fitted = LogisticRegression(alpha=1e-9, fit_intercept=False, tol=1e-10).fit(design, left_won)
    chance = fitted.predict_proba(design)[:, 1]
    errors = np.linalg.pinv(design.T * chance * (1 - chance) @ design, 1e-9).diagonal() ** 0.5
    winner, loser = (
        table["left"].where(left_won, table["right"]),
        table["right"].where(left_won, table["left"]),
    )
    keys = Reading(layout="choices", labels={"f": 1, "j": 2})
    for source, reading in (
        (table.assign(chosen=winner), Reading()),
        (table.assign(response=np.where(left_won, "left", "right")), Reading()),
        (table.assign(response=np.where(left_won, "f", "j")), keys),
        (pd.DataFrame({"winner": winner, "loser": loser}), Reading()),
    ):
        found = tidy_ratings(source, "dominance", reading=reading).table.sort_values("image")
        np.testing.assert_allclose(found["dominance"], fitted.coef_[0], atol=1e-4)
        np.testing.assert_allclose(found["dominance_se"], errors, atol=1e-4)


def test_only_ratings_like_the_wanted_ones_are_auxiliary(table, demo, random):
    alike = table["trustworthiness"]
    others = dict.fromkeys(["AsianProb", "raceWhite", "black", "white", "latino_mean"], alike)
    others |= {"luminance": 100 + 10 * alike, "glasses": random.integers(0, 2, len(table))}
    dataset = load_dataset(table.assign(**others), "dominance", demo.folder, cropped=True)
    assert dataset.auxiliary == ("trustworthiness",)


def test_a_run_keeps_its_recipe_and_only_the_columns_that_it_needs(table, demo):
    table.assign(email="someone@example.org", religion="Zoroastrian").to_csv("t.csv", index=False)
    config = write_yaml(Path("tiny.yaml"), {"model": "moon", **TINY, "epochs": 1})
    run = train(config, "dominance", "t.csv", demo.folder, cropped=True, out="run")
    stored = b"".join(path.read_bytes() for path in run.rglob("*") if path.is_file())
    assert not any(word in stored for word in (b"example.org", b"Zoroastrian", b"backdrop"))
    assert_same = np.testing.assert_allclose
    assert_same(means(None, recipe=run / "recipe.yaml"), table.sort_values("image")["dominance"])

    groups = evaluate(run, by="backdrop").tables["Mean scores and errors by group"]
    Path("t.csv").rename("moved.csv")
    with pytest.raises(UserError, match="--faces"):
        evaluate(run, by="backdrop")
    again = evaluate(run, by="backdrop", reading=Reading(faces="moved.csv"))
    pd.testing.assert_frame_equal(again.tables["Mean scores and errors by group"], groups)


def test_names_do_not_overrule_the_data(long, random):
    order = np.concatenate([random.permutation(20) for _ in range(8)])
    table = long.rename(columns={"rating": "date"}).assign(Trial_Order_Phase1=order)
    assert list(tidy_ratings(table).reliability.index) == ["date"]


def test_one_count_is_not_given_to_means_from_elsewhere(long):
    norms = long.groupby("image")["rating"].agg(beauty_mean="mean", beauty_sd="std", N="count")
    table = tidy_ratings(norms.assign(valence_mean=8 - norms["beauty_mean"])).table
    assert "valence_mean_count" not in table
    assert tidy_ratings(norms).table["beauty_mean_count"].eq(8).all()


def test_a_surveys_sliders_name_their_face_and_trait(long):
    wide = long.pivot(index="rater", columns="image", values="rating").rename_axis("ResponseId")
    sliders = pd.concat([wide.add_suffix("_dominance_1"), (8 - wide).add_suffix("_warm_1")], axis=1)
    assert_means(means(sliders.assign(StartDate="2024-01-01", Q1_DO="2|1")), long)
