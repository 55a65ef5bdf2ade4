import json
import shutil
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics

import faceattr
from faceattr.evaluation.bootstrap import resample_groups, stacked
from faceattr.evaluation.rescaling import rescaled


def test_figures_match_scipy_and_scikit_learn(demo_run, command):
    report = json.loads(command("eval", demo_run, "--json", "--predictions", "rows.csv").out)
    rows, splits = pd.read_csv("rows.csv"), pd.read_csv(demo_run / "splits.csv")
    assert list(rows)[:5] == [
        "image",
        "fold",
        "dominance",
        "trustworthiness",
        "perceived_dominance",
    ]
    assert set(rows["image"]) == set(splits["image"][splits["split"] == "test"])
    for trait, figures in report["traits"].items():
        pair = rows[trait], rows[f"perceived_{trait}"]
        expected = {
            "r2": metrics.r2_score(*pair),
            "paper_r2": stats.linregress(*pair).rvalue ** 2,
            "pearson": stats.pearsonr(*pair).statistic,
            "spearman": stats.spearmanr(*pair).statistic,
            "mae": metrics.mean_absolute_error(*pair),
        }
        for name, value in expected.items():
            assert figures[name] == pytest.approx(value, abs=1e-5)
            assert figures[f"{name}_low"] < value < figures[f"{name}_high"]
        assert 0.9 < figures["ceiling"] < 0.98


def test_eval_and_predict_agree(demo_run, demo):
    rows = faceattr.evaluate(demo_run).predictions[:5]
    predicted = faceattr.predict([demo.folder / name for name in rows["image"]], demo_run)
    np.testing.assert_allclose(
        predicted["perceived_dominance"], rows["perceived_dominance"], atol=1e-4
    )


def test_the_bootstrap_draws_a_persons_photos_together():
    for sample in resample_groups(np.array([5, 5, 7, 9, 9]))[:50]:
        counts = np.bincount(sample, minlength=5)
        assert (counts[0], counts[3]) == (counts[1], counts[4])


def test_stacking_keeps_every_sample():
    samples = resample_groups(np.repeat(np.arange(300), [1, 2, 3] * 100))
    rows = [row for stack in stacked(samples) for row in stack]
    assert sorted(map(tuple, rows)) == sorted(map(tuple, samples))


def test_overlap_is_reported_and_left_out_even_under_other_names(demo_run, demo, table, command):
    Path("copies").mkdir()
    for name in table["image"]:
        shutil.copy(demo.folder / name, f"copies/new_{name}")
    other = pd.DataFrame({"image": "new_" + table["image"], "Dominant": table["dominance"]})
    other.to_csv("other.csv", index=False)
    learnt = (pd.read_csv(demo_run / "splits.csv")["split"][:300] != "test").sum()
    arguments = ("eval", demo_run, "--data", "other.csv", "--images", "copies", "--json")

    result = command(*arguments)
    report = json.loads(result.out)
    assert "overlaps the training data" in result.err
    assert (report["overlap"], report["traits"]["dominance"]["faces"]) == (learnt, 300 - learnt)
    assert json.loads(command(*arguments, "--keep-overlap").out)["optimistic"]


def test_eval_faults(demo_run, refusal):
    assert "no run in ./runs" in refusal("eval")
    assert "from 2 to 300" in refusal("eval", demo_run, "--folds", 1)
    Path("folds.csv").write_text("image,fold\n000_0.png,1\n000_1.png,2\n")
    assert "no fold for 000_2.png" in refusal("eval", demo_run, "--folds", "folds.csv")


def test_loading_a_model_runs_no_code_from_it(demo_run, refusal):
    shutil.copytree(demo_run, "run")
    layer = keras.layers.Lambda(lambda x: x + 1)
    keras.Sequential([keras.Input((1,)), layer]).save("run/model/model.keras")
    assert "cannot be loaded" in refusal("eval", "run")


@pytest.fixture
def unseen(demo_run, demo):
    """The run's test faces as another table, and the command that scores other.csv."""
    is_test = pd.read_csv(demo_run / "splits.csv")["split"] == "test"
    rows = demo.table[["image", "identity", "dominance", "trustworthiness", "backdrop"]][is_test]
    return rows, ("eval", demo_run, "--data", "other.csv", "--images", demo.folder)


def test_a_trait_under_another_name_is_named_and_can_be_mapped(unseen, command, refusal):
    rows, evaluate = unseen
    rows.to_csv("other.csv", index=False)
    expected = json.loads(command(*evaluate, "--json", "--no-report").out)["traits"]
    rows.rename(columns={"dominance": "dom"}).to_csv("other.csv", index=False)

    result = command(*evaluate, "--json", "--no-report")
    assert json.loads(result.out)["skipped"] == ["dominance"]
    assert "--trait dominance=COLUMN" in result.err
    mapped = command(*evaluate, "--json", "--no-report", "--trait", "dominance=dom,trust")
    assert json.loads(mapped.out)["traits"] == expected
    assert "no trait 'warmth'" in refusal(*evaluate, "--trait", "warmth=dom")
    assert "twice" in refusal(*evaluate, "--trait", "dominance=dom,trustworthiness=dom")


def test_another_scale_is_compared_by_correlation_and_rescaling(unseen, command):
    rows, evaluate = unseen

    def figures(*more):
        return json.loads(command(*evaluate, "--json", "--no-report", *more).out)

    rows.to_csv("other.csv", index=False)
    own = figures()["traits"]["dominance"]
    rows.assign(dominance=15 * rows["dominance"] - 5).to_csv("other.csv", index=False)
    report = figures()
    other = report["traits"]["dominance"]
    assert report["other_scale"] == ["dominance"]
    assert (other["r2"], other["mae"], other["coverage"]) == (None, None, None)
    assert other["pearson"] == pytest.approx(own["pearson"])
    assert other["rescaled_mae"] == pytest.approx(15 * own["rescaled_mae"])
    assert other["paper_r2"] - 0.15 < other["rescaled_r2"] < other["paper_r2"]
    assert figures("--same-scale")["traits"]["dominance"]["r2"] < -5
    text = command(*evaluate, "--by", "backdrop", "--report", "page.html").out
    assert "R², rescaled (cross-validated)" in text
    page = Path("page.html").read_text()
    assert "R², rescaled (cross-validated)" in page
    assert "scores of dominance are shown rescaled" in page


def test_a_rescaled_score_never_saw_its_own_persons_ratings(random):
    perceived, people = pd.Series(random.normal(size=16)), pd.Series(np.arange(16) // 2)
    rated = 3 * perceived + random.normal(size=16)
    others = people != 0
    line = stats.linregress(perceived[others], rated[others])
    expected = line.intercept + line.slope * perceived[~others]
    np.testing.assert_allclose(rescaled(rated, perceived, people)[~others], expected)


def test_a_model_without_a_margin_has_no_coverage(demo_run, command):
    assert "coverage" in faceattr.evaluate(demo_run).metrics
    shutil.copytree(demo_run, "run")
    about = json.loads(Path("run/model/model.json").read_text())
    for trait in about["traits"]:
        trait["margin"] = None
    Path("run/model/model.json").write_text(json.dumps(about))
    report = json.loads(command("eval", "run", "--json", "--no-report").out)
    assert "coverage" not in report["traits"]["dominance"]


def test_eval_replaces_only_its_own_outputs(unseen, demo_run, command, refusal):
    rows, evaluate = unseen
    for name in ("other.csv", "mine.csv"):
        rows.to_csv(name, index=False)
    mine = Path("mine.csv").read_bytes()
    for option in ("--predictions", "--report"):
        assert "--force" in refusal(*evaluate, option, "mine.csv")
        for needed in ("other.csv", demo_run / "splits.csv", demo_run / "model/model.json"):
            assert "destroy an input" in refusal(*evaluate, option, needed, "--force")
    assert "destroy an input" in refusal(*evaluate, "--predictions", "a", "--report", "a")
    assert Path("mine.csv").read_bytes() == Path("other.csv").read_bytes() == mine

    command(*evaluate, "--no-report", "--predictions", "mine.csv", "--force")
    command(*evaluate, "--no-report", "--predictions", "mine.csv")
    assert "perceived_dominance" in pd.read_csv("mine.csv")
