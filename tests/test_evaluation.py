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
from faceattr.analysis.scores import resample_groups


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
