"""A lab's few faces: the prior, and cross-validation in place of a test split."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import SMALL_VIEW, require_weights, write_yaml
from PIL import Image
from scipy import stats
from sklearn.metrics import r2_score

import faceattr
from faceattr.datasets import omi
from faceattr.datasets.loading import load_dataset
from faceattr.errors import UserError
from faceattr.evaluation.overlap import was_learnt
from faceattr.families.registry import fit
from faceattr.saved.description import read_about
from faceattr.saved.run import Run
from faceattr.search.space import load_space
from faceattr.training.features import view_features
from faceattr.workflows.preparing import found_and_grouped, with_prior

PEOPLE = 30


@pytest.fixture(scope="module")
def london(shared):
    """Attractiveness, as 2,513 people rated it."""
    means = pd.read_csv(shared / "london/london_faces_ratings.csv").filter(regex=r"^X\d").mean()
    photos = [str(shared / f"london/neutral_front/{name[1:]}_03.jpg") for name in means.index]
    return pd.DataFrame({"image": photos, "attractiveness": means.to_numpy()})[:PEOPLE]


@pytest.fixture(scope="module")
def study(london, tmp_path_factory):
    require_weights("siglip2-b")
    return faceattr.tune(data=london, out=tmp_path_factory.mktemp("study") / "run")


def faces_of(photos):
    table = pd.DataFrame({"image": map(str, photos), "dominance": np.arange(len(photos)) / 2 + 1})
    return found_and_grouped(load_dataset(table))


def test_the_default_learns_from_every_face_and_names_its_prior(study):
    about = read_about(study / "model")
    assert (about.faces, about.family) == (PEOPLE, "backbone")
    assert "test" not in set(pd.read_csv(study / "splits.csv")["split"])
    assert [origin.name for origin in about.prior_origins] == ["omi", "amfd"]
    assert "CC BY-NC-SA" in (study / "model/README.md").read_text()
    assert about.validation_score == pytest.approx(pd.read_csv(study / "trials.csv")["score"].max())


def test_its_evaluation_cross_validates_beside_the_ready_made_model(study, command):
    arguments = ("--repeats", 2, "--json", "--no-report", "--predictions", "rows.csv")
    result = json.loads(command("eval", study, *arguments).out)
    figures, rows = (
        result["traits"]["attractiveness"],
        pd.read_csv("rows.csv").dropna(subset="perceived_attractiveness"),
    )
    rated, perceived = rows["attractiveness"], rows["perceived_attractiveness"]
    assert not result["optimistic"]
    assert set(rows["repeat"]) == {1, 2}
    assert figures["faces"] == rows["image"].nunique() > PEOPLE - 3
    assert figures["r2"] == pytest.approx(r2_score(rated, perceived))
    own = stats.pearsonr(rated, perceived).statistic
    assert figures["ready_made_pearson"] + figures["pearson_gain"] == pytest.approx(own)
    assert figures["pearson_gain_low"] < figures["pearson_gain"] < figures["pearson_gain_high"]
    assert figures["ready_made_pearson"] > 0.6
    curve = result["tables"]["R² by the faces learnt from"]
    assert curve["24 faces"]["attractiveness"] == pytest.approx(figures["r2"])
    assert len(curve) == 3


def test_the_prior_helps_and_withholds_a_childs_attractiveness(study, shared):
    data = Run.open(study).dataset().for_training()
    space = load_space("backbone-small")
    config = space.config(space.active({}))
    alone, helped = fit(config, data, 0), fit(config, with_prior(data), 0)
    assert helped.history.score > alone.history.score + 0.1

    by_age = pd.read_csv(shared / "omi/attribute_means.csv").sort_values("age")["stimulus"]
    child_and_adult = faces_of(
        [shared / f"omi/images/{by_age.iloc[n]}.jpg" for n in (60, 600, 700)]
    )
    _, outputs = helped.finish_and_score(child_and_adult, np.inf)
    assert np.isnan(outputs.scores[:, 0]).tolist() == [True, False, False]


def test_omis_attractiveness_is_only_for_a_model_that_withholds_a_childs(study, shared):
    """The study stands in for OMI, whose features would take minutes."""
    data = Run.open(study).dataset().for_training()
    data = replace(data, origin=omi.ORIGIN)
    with pytest.raises(UserError, match="can tell a child's face"):
        fit(load_space("moon").first_config, data, 0)

    space = load_space("backbone-small")
    by_age = pd.read_csv(shared / "omi/attribute_means.csv").sort_values("age")["stimulus"]
    faces = faces_of([shared / f"omi/images/{by_age.iloc[n]}.jpg" for n in (60, 600, 700)])
    about, outputs = fit(space.first_config, data, 0).finish_and_score(faces, np.inf)
    assert np.isnan(outputs.scores[:, 0]).tolist() == [True, False, False]
    assert about.traits[0].adults_only
    assert not about.prior_origins


@pytest.mark.parametrize("head", ["kernel", "ridge", "mlp"])
def test_each_head_gives_in_keras_what_it_fitted_with_a_prior(study, head):
    data = with_prior(Run.open(study).dataset().for_training())
    data = replace(
        data, table=data.table.assign(liked=data.table["attractiveness"]), traits=("liked",)
    )
    space = load_space("backbone-small")
    config = space.config(space.active({})).model_copy(
        update={"head": head, "regularisation": 0.01}
    )
    network, _ = fit(config, data, 0).finish_head()
    scores = network(view_features(data, config.used_views)[0])["scores"]
    assert r2_score(data.table["liked"], scores) > 0.75


@pytest.mark.parametrize(
    ("patterns", "sets"),
    [
        (["photos/*.jpg"], ("omi", "amfd", "london")),
        (["photos/*.jpg", "amfd/images/*"], ("omi", "london")),
        (["photos/*.jpg", "omi/images/*"], ()),
        (["amfd/images/*", "london/smiling_front/*"], ()),
    ],
)
def test_no_prior_has_seen_any_of_the_faces_under_any_name(shared, patterns, sets):
    photos = [path for pattern in patterns for path in sorted(shared.glob(pattern))[:3]]
    for number, photo in enumerate(photos):
        picture = Image.open(photo).convert("RGB")
        picture.resize((picture.width * 3 // 4, picture.height * 3 // 4)).save(f"{number}.png")
    assert with_prior(faces_of(sorted(Path().glob("*.png")))).prior_sets == sets


def test_faces_that_the_prior_saw_are_overlap_for_the_run(study, shared):
    photos = [*sorted(shared.glob("omi/images/*"))[:2], *sorted(shared.glob("amfd/images/*"))[:2]]
    others = faces_of([*photos, shared / "photos/vezina.jpg"])
    seen = was_learnt(others, read_about(study / "model"), Run.open(study))
    assert seen.tolist() == [True, True, True, True, False]


def test_no_prior_leaves_omis_licence_out(study, london, command):
    london.to_csv("table.csv", index=False)
    options = ("--data", "table.csv", "--no-prior", "--no-report", "--out", "own")
    command("train", "--config", study / "best.yaml", *options)
    assert read_about(Path("own/model")).prior_origins == ()
    assert "CC BY-NC-SA" not in Path("own/model/README.md").read_text()
    assert "prior_weight: 0" in Path("own/best.yaml").read_text()


def test_shuffled_ratings_give_no_accuracy(table, demo, random):
    require_weights("mobilenetv3")
    table = table[::3].assign(dominance=random.permutation(table["dominance"][::3].to_numpy()))
    search = {"regularisation": {"range": [0.1, 3], "log": True}}
    space = {"model": "backbone", "fixed": {"views": [SMALL_VIEW]}, "search": search}
    space = write_yaml(Path("space.yaml"), space)
    run = faceattr.tune("dominance", table, demo.folder, space=space, trials=4, cropped=True)
    result = faceattr.evaluate(run, repeats=1)
    assert -0.2 < result.metrics["r2"]["dominance"] < 0.05
    page = faceattr.write_report(run, result).read_text()
    assert "faces learnt from" in page
    assert "chosen anew within each fold" in page
    assert "test faces" not in page
