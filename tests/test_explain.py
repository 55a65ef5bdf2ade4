from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import SMALL_VIEW, TINY, require_weights
from PIL import Image
from scipy import stats

import faceattr
from faceattr import UserError
from faceattr.backbones import BACKBONES
from faceattr.config import View
from faceattr.datasets.loading import load_dataset
from faceattr.datasets.splits import split_dataset
from faceattr.explanation.effects import summarised
from faceattr.explanation.explainer import Explainer
from faceattr.explanation.patches import _expose_stages
from faceattr.explanation.placed import Placed
from faceattr.explanation.regions import REGIONS, mesh_regions
from faceattr.faces.cache import load_crops
from faceattr.families.backbone.family import BackboneConfig
from faceattr.families.moon.family import MoonConfig
from faceattr.families.registry import fit
from faceattr.inference.conversions import save_graph
from faceattr.inference.eight_bits import in_eight_bits
from faceattr.inference.photos import list_sources
from faceattr.models.extractor import build_extractor
from faceattr.models.to_openvino import as_graph
from faceattr.saved.locating import find_model
from faceattr.system.engine import core
from faceattr.workflows.explaining import subjects_of
from faceattr.workflows.faces_to_explain import average_face, placed_faces
from tools.explanation_study import likeness, with_random_head

# Where each trait's cause is drawn: rows of a 96-pixel face, give or take its offset.
CAUSE_ROWS = {
    "age": (14, 28),
    "dominance": (26, 42),
    "intelligence": (39, 56),
    "trustworthiness": (66, 85),
}


@pytest.fixture(scope="module")
def four_traits(tmp_path_factory):
    changes = {"height": 64, "width": 64, "stride": 2, "filters": [16, 32], "epochs": 25}
    config = MoonConfig(
        model="moon", **TINY | changes, flip_average=True, augmentation={"noise": 0.3}
    )
    return faceattr.train(config, data="demo", out=tmp_path_factory.mktemp("four") / "run")


@pytest.fixture(scope="module")
def frozen(tmp_path_factory):
    require_weights("mobilenetv3")
    config = BackboneConfig(
        model="backbone", views=[SMALL_VIEW | {"size": 97, "zoom": 0.5, "skip": 1, "pooled": 0.1}]
    )
    out = tmp_path_factory.mktemp("frozen") / "run"
    return faceattr.train(config, "dominance,trustworthiness", "demo", out=out)


@pytest.mark.parametrize("model", ["four_traits", "frozen"])
def test_regions_find_the_planted_causes_and_maps_depend_on_the_head(model, demo, request):
    run, faces = request.getfixturevalue(model), list(demo.faces["path"][:45:3])
    found = faceattr.explain(faces, run, ["contributions", "regions"], "dominance,trust")
    assert (explainer_of(run, [found.heat[0].face]).patches is None) == (model == "four_traits")
    for trait, cause in {"dominance": "brows", "trustworthiness": "mouth"}.items():
        regions = found.regions.query("trait == @trait").set_index("region")
        assert regions["effect_low"][cause] > regions["effect"].drop(cause).max()
        rated = demo.table[trait]
        row, sign = (rated.idxmin(), -1) if cause == "brows" else (rated.idxmax(), 1)
        own = faceattr.explain(demo.faces["path"][row], run, ["regions"], trait).regions
        assert sign * own.set_index("region")["effect"][cause] > 0.3

    shuffled = with_random_head(run, Path("shuffled"), 0)
    other = faceattr.explain(faces, shuffled, ["contributions"], "dominance,trust")
    assert np.mean(list(likeness(found, other).values())) < 0.7  # Any head reads what varies.


@pytest.mark.parametrize("method", ["contributions", "occlusion", "guided", "smoothgrad"])
def test_maps_peak_on_the_planted_cause(four_traits, demo, method):
    faces = list(demo.faces["path"][:45:3])
    (heat,) = faceattr.explain(
        faces if method in ("contributions", "occlusion") else faces[2], four_traits, [method]
    ).heat
    for trait, (top, bottom) in CAUSE_ROWS.items():
        row, column = np.array(np.unravel_index(heat.maps[trait].argmax(), (64, 64))) * 96 / 64
        assert top <= row <= bottom, trait
        assert 22 <= column <= 74, trait


def test_patches_add_up_to_the_difference_from_the_average_face(backbone_run, shared):
    """Its two views have different zooms, and one is mirrored too."""
    photo, (folder, about) = shared / "london/smiling_front/001_08.jpg", find_model(backbone_run)
    (face,), average = placed_faces(list_sources(photo), about, False), average_face(folder, about)
    scores = faceattr.Predictor(backbone_run).score_crops([face.pixels, average.pixels])
    maps = faceattr.explain(photo, backbone_run, ["contributions"]).heat[0].maps
    for trait in about.traits:
        own, of_average = scores[trait.column]
        assert 100 * maps[trait.name].mean() == pytest.approx(own - of_average, abs=0.1 * trait.sd)

    marked = average.pixels.copy()
    marked[60:90, 170:200] = 0
    reader = explainer_of(folder, [marked]).patches
    change = reader.parts(marked).by_cell - reader.parts(average.pixels).by_cell
    strength = (change**2).sum(axis=1).reshape(reader.cells, reader.cells)
    row, column = np.unravel_index(strength.argmax(), strength.shape)
    place = (np.array([row, column]) + 0.5) * len(marked) / reader.cells
    assert place == pytest.approx([75, 185], abs=25)
    assert strength[row, column] > 4 * strength[row, -1 - column]


def test_regions_hold_the_points_that_people_marked(shared):
    """London's templates, in a photo that is taken whole."""
    photo = shared / "london/neutral_front/001_03.jpg"
    points = np.loadtxt(shared / "london/templates/001_03.tem", skiprows=1, max_rows=189)
    about = find_model("impressions-fast")[1]
    crop = type(about.crop)(675, 675, 1)
    whole = about.origin.model_copy(update={"cropped": True})
    about = about.model_copy(update={"crop": crop, "origin": whole})
    (face,) = placed_faces(list_sources(photo), about, cropped=True)
    labels = mesh_regions([face.places], crop).argmax(axis=0)
    marked = {0: "eyes", 1: "eyes", 55: "nose", 73: "brows", 79: "brows", 90: "mouth", 129: "jaw"}
    for point, region in marked.items():
        x, y = points[point].round().astype(int)
        assert REGIONS[labels[y, x]] == region, point


def test_a_regions_interval_holds_its_true_effect(random):
    scores = random.normal(size=(500, 10))
    effects = 0.3 * scores + random.normal(size=scores.shape) * (0.2 + 0.1 * abs(scores))
    found = pd.DataFrame(map(summarised, effects, 5 * scores, [5] * len(scores), strict=True))
    assert found["effect"][0] == pytest.approx(stats.linregress(scores[0], effects[0]).slope)
    assert 0.9 <= ((found["effect_low"] < 0.3) & (found["effect_high"] > 0.3)).mean() <= 0.98


def explainer_of(run, crops):
    faces = [Placed(crop, None) for crop in crops]
    return subjects_of(run, faces, faces[0])[0].explainer


def assert_guided_differs(explainer, crop):
    plain, guided, again = (
        explainer.gradients(way, crop, 0) for way in ("smoothgrad", "guided", "smoothgrad")
    )
    assert np.corrcoef(plain.ravel(), guided.ravel())[0, 1] < 0.99
    np.testing.assert_allclose(plain, again, rtol=1e-4)


@pytest.mark.parametrize("run", ["four_traits", "demo_pairs"])
def test_guided_gradients_differ_from_plain_ones(run, demo, request):
    model, about = find_model(request.getfixturevalue(run))
    crop, _, _, partner = load_crops(demo.where(demo.faces.index < 4), about.crop)
    explainer = explainer_of(model, [crop, partner])
    np.testing.assert_allclose(
        explainer.flat.model([crop[None]]), explainer.score([crop]), atol=1e-3
    )
    assert_guided_differs(explainer, crop)


@pytest.mark.parametrize("backbone", ["resnet50", "densenet121", "dinov2-s", "mobilenetv3"])
def test_backbones_offer_what_applies_to_them(backbone, table, demo, monkeypatch):
    require_weights(backbone)
    monkeypatch.setattr("faceattr.explanation.gradients.SMOOTH_SAMPLES", 4)
    monkeypatch.setattr("faceattr.explanation.gradients.SAMPLES_AT_ONCE", 2)
    size = {"dinov2-s": 42, "mobilenetv3": 65}.get(backbone, 64)
    view = SMALL_VIEW | {"backbone": backbone, "size": size, "zoom": 0.4, "layers": 1, "skip": 2}
    data = split_dataset(
        load_dataset(table[:90], "dominance", demo.folder, cropped=True), 0
    ).for_training()
    model, _ = fit(BackboneConfig(model="backbone", views=[view]), data, 0).finish()
    crop = load_crops(data, model.about.crop)[0]
    explainer = Explainer(model.about, None, None, lambda call, x: call(model.network, x)["scores"])
    if backbone in ("resnet50", "densenet121"):
        assert explainer.obstacle("guided") is None
        assert_guided_differs(explainer, crop)
    else:
        assert "Use --method smoothgrad" in explainer.obstacle("guided")
    if backbone == "dinov2-s":
        assert "Use --method contributions" in explainer.obstacle("gradcam")
    else:
        assert explainer.gradients("gradcam", crop, 0).std() > 0


@pytest.mark.parametrize(("backbone", "size"), [("mobilenetv3", 65), ("dinov2-s", 84)])
def test_the_patches_of_a_mirror_image_are_known_as_such(backbone, size):
    require_weights(backbone)
    first_stage = {"skip": BACKBONES[backbone].stages - 1, "layers": 1, "pooled": 0}
    view = View(backbone=backbone, size=size, flip=True, **first_stage)
    save_graph(in_eight_bits(as_graph(build_extractor([view]))), Path("extractor.xml"))
    stages = _expose_stages(core().read_model("extractor.xml"))
    assert sorted(stage.is_mirrored for stage in stages) == [False, True]


def test_a_pair_model_on_frozen_features_has_patches(pair_run, shared):
    photos = [shared / f"london/neutral_front/00{number}_03.jpg" for number in (1, 4)]
    found = faceattr.explain(photos, pair_run, ["contributions", "regions"])
    assert [heat.subject for heat in found.heat] == ["a", "b"]
    assert all(values.std() > 0 for heat in found.heat for values in heat.maps.values())
    assert len(found.regions) == 2 * 2 * len(REGIONS)


def test_a_siamese_models_two_inputs_get_their_own_maps(demo_pairs, demo):
    photos, methods = list(demo.faces["path"][[0, 9]]), ["occlusion", "guided", "gradcam"]
    heat = faceattr.explain(photos, demo_pairs, methods, "manner").heat
    swapped = faceattr.explain(photos[::-1], demo_pairs, methods, "manner").heat
    for a, b, b_first in zip(heat[::2], heat[1::2], swapped[::2], strict=True):
        assert (a.subject, b.subject) == ("a", "b")
        assert np.corrcoef(a.maps["manner"].ravel(), b.maps["manner"].ravel())[0, 1] < 0.98
        np.testing.assert_allclose(b.maps["manner"], b_first.maps["manner"], atol=1e-4)
    with pytest.raises(UserError, match="Give two photos"):
        faceattr.explain(photos[0], demo_pairs)


def test_the_command_draws_every_figure(demo_run, command, refusal):
    drawn = command(
        "explain", "--model", demo_run, "--time-budget", "1s", "--out", "maps"
    ).out.split()
    methods = ("contributions", "occlusion", "guided", "gradcam", "regions", "filters")
    assert drawn == [f"maps/{name}.png" for name in methods]
    assert set(pd.read_csv("maps/regions.csv")["region"]) == set(REGIONS)
    assert all(np.asarray(Image.open(path)).std() > 10 for path in drawn)
    assert len(list(Path("maps").glob("*.svg"))) == len(methods)
    assert "Choose from contributions" in refusal(
        "explain", "--model", demo_run, "--method", "lime"
    )


def test_the_radar_plot_shows_z_scores(four_traits, demo, command):
    command(
        "predict",
        *demo.faces["path"][:2],
        "--model",
        four_traits,
        "--plot",
        "radar.svg",
        "--out",
        "rows.csv",
    )
    rows, about = pd.read_csv("rows.csv"), faceattr.load_model(four_traits).about
    panels = faceattr.radar_plot(rows, four_traits).axes
    expected = [(rows[trait.column][1] - trait.mean) / trait.sd for trait in about.traits]
    np.testing.assert_allclose(panels[1].lines[1].get_ydata()[:-1], expected)
    assert "(simulated)" in Path("radar.svg").read_text()
