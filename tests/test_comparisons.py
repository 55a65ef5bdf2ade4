"""Groups of raters, photos of the same people, and two models on the same faces."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pingouin
import pytest
from conftest import SMALL_VIEW, require_weights, with_test_split
from scipy import stats
from sklearn.metrics import r2_score

import faceattr
from faceattr.evaluation.comparison import TITLE
from faceattr.families.backbone.family import BackboneConfig
from faceattr.ratings.panel import Panel
from faceattr.ratings.photo_groups import OTHER_PEOPLE, SAME_PEOPLE
from faceattr.ratings.rater_groups import DIFFERENCES, GROUPS, compare_raters

ENDS = ["difference_low", "difference_high"]


def comparisons(command, *arguments):
    found = json.loads(command("ratings", *arguments, "--json").out)["comparisons"]
    return {title: pd.DataFrame(rows) for title, rows in found.items()}


def test_londons_women_and_men_as_raters(shared, command, refusal):
    path = shared / "london/london_faces_ratings.csv"
    found = comparisons(command, path, "--by", "rater_sex")
    women, men = (
        pd.read_csv(path).query("rater_sex == @sex").filter(like="X") for sex in ("female", "male")
    )
    row = found[DIFFERENCES].set_index(["group", "other_group"]).loc["female", "male"]
    assert found[GROUPS].set_index("group")["raters"]["male"] == len(men)
    assert row["difference"] == pytest.approx(women.stack().mean() - men.stack().mean())
    assert row["r"] == pytest.approx(women.mean().corr(men.mean()))
    # Sampling faces too can only widen the interval over raters.
    low, high = stats.ttest_ind(women.mean(axis=1), men.mean(axis=1)).confidence_interval()
    assert high - low < row["difference_high"] - row["difference_low"] < 1.3 * (high - low)
    assert "Choose from rater_sex" in refusal("ratings", path, "--by", "rater_height")


def test_the_interval_between_raters_holds_the_planted_gap(random):
    """Each group has its own taste, and each rater a bias and half the faces."""
    labels, held = pd.Series(["a"] * 8 + ["b"] * 14), []
    for _ in range(200):
        face, rater = np.nonzero(random.random((30, len(labels))) < 0.5)
        is_first = rater < 8
        rating = random.normal(size=30)[face] + random.normal(0, 0.6, len(labels))[rater]
        rating += is_first * (0.5 + random.normal(0, 0.5, 30)[face]) + random.normal(size=len(face))
        panel = Panel(pd.RangeIndex(30), labels.index, face, rater, rating, np.arange(len(face)))
        low, high = compare_raters({"trait": panel}, labels, "side")[DIFFERENCES][ENDS].iloc[0]
        held.append(low < 0.5 < high)
    assert 0.91 <= np.mean(held) <= 0.99


def test_a_table_of_raters_can_group_them(shared, command, refusal):
    path = shared / "london/impressions_of_40.csv"
    raters = pd.read_csv(path)["rater"].drop_duplicates().to_frame()
    raters.assign(wave=np.resize(["early", "late"], len(raters))).to_csv("raters.csv", index=False)
    grouped = (path, "--rater-table", "raters.csv", "--by")
    assert comparisons(command, *grouped, "wave")[GROUPS]["raters"].tolist() == [8, 7] * 3
    assert "raters.csv has no column 'sex'" in refusal("ratings", *grouped, "sex")
    assert "2 to 12 groups" in refusal("ratings", *grouped, "rater")


def test_smiling_and_neutral_photos_of_the_same_people(shared, command):
    path = shared / "amfd/ratings.csv"
    row = comparisons(command, path, "--by", "pose")[SAME_PEOPLE].set_index("trait").loc["warmth"]
    wide = pd.read_csv(path).pivot(index="identity", columns="pose", values="warmth").dropna()
    expected = stats.ttest_rel(wide["neutral"], wide["smiling"])
    assert (row["group"], row["people"]) == ("neutral", len(wide))
    np.testing.assert_allclose(row[ENDS].astype(float), expected.confidence_interval())
    assert row["cohens_dz"] == pytest.approx(expected.statistic / len(wide) ** 0.5)


def test_photos_of_different_people_and_correlations_between_traits(shared):
    table = pd.read_csv(shared / "amfd/ratings.csv").query("pose == 'neutral'")
    table["half"] = np.where(table["identity"] % 3, "most", "some")
    tidy = faceattr.tidy_ratings(table, "dominance,warmth", by="half")
    most, some = (group["dominance"] for _, group in table.groupby("half"))
    row = tidy.comparisons[OTHER_PEOPLE].iloc[0]
    assert row["p"] == pytest.approx(stats.ttest_ind(most, some, equal_var=False).pvalue)
    assert row["cohens_d"] == pytest.approx(pingouin.compute_effsize(most, some))
    expected = stats.pearsonr(table["dominance"], table["warmth"]).confidence_interval()
    np.testing.assert_allclose(tidy.correlations[["r_low", "r_high"]].iloc[0], expected)


@pytest.fixture
def two_runs(table, demo):
    """The second is held back so hard that it says little but the mean."""
    require_weights("mobilenetv3")
    table = with_test_split(table[:150]).drop(columns="trustworthiness")
    for name, regularisation in (("good", 0.3), ("poor", 100)):
        config = BackboneConfig(model="backbone", views=[SMALL_VIEW], regularisation=regularisation)
        faceattr.train(config, "dominance", table, demo.folder, cropped=True, out=name)


def test_two_runs_in_the_same_folds(two_runs, command, refusal):
    def r2(run, *more):
        folds = ("--folds", 3, "--no-report", "--json", "--predictions", f"{run}.csv")
        tables = json.loads(command("eval", run, *folds, *more).out)["tables"]
        rows = pd.read_csv(f"{run}.csv")
        return r2_score(rows["dominance"], rows["perceived_dominance"]), tables

    (good, tables), (poor, _) = r2("good", "--against", "poor"), r2("poor")
    row = pd.DataFrame(tables[TITLE]).T.set_index("measure").loc["r2"]
    assert (row["this_model"], row["other_model"]) == pytest.approx((good, poor))
    assert 0 < row["difference_low"] < good - poor < row["difference_high"]
    assert "too few are new" in refusal("eval", "good", "--split", "train", "--against", "poor")
    assert "same model" in refusal("eval", "good", "--against", "good")
    assert "one finds faces" in refusal("eval", "good", "--against", "impressions-fast")


def test_a_model_does_not_differ_from_its_copy(demo_run, demo_pairs, refusal):
    for run in (demo_run, demo_pairs):
        copy = shutil.copytree(run, Path(run.parent.name), ignore=shutil.ignore_patterns("serving"))
        result = faceattr.evaluate(run, against=copy)
        np.testing.assert_allclose(result.tables[TITLE][ENDS], 0, atol=1e-9)
        own = result.tables[TITLE].query("measure == 'pearson'")["this_model"]
        expected = result.metrics.filter(["pearson", "pcc"]).iloc[:, 0]
        np.testing.assert_allclose(own, expected, atol=1e-5)
    assert "scores pairs" in refusal("eval", demo_run, "--against", demo_pairs)
