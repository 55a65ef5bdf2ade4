import io

import av
import numpy as np
import pandas as pd
import pytest
from conftest import ROOT, require_weights
from PIL import Image, ImageEnhance
from test_serving import serve

import faceattr
from faceattr.saved.description import read_about
from faceattr.saved.locating import SHIPPED
from faceattr.serving.signatures import NO_SCORE
from faceattr.training.trained import load_keras

TRAITS = (
    "trustworthiness dominance intelligence age attractiveness warmth femininity happiness".split()
)
BACKBONES = {
    "impressions": ["siglip2-b"],
    "impressions-fast": [],
    "impressions-large": ["siglip-so400m", "siglip2-b"],
}
STORED = ROOT / "tests" / "stored"


@pytest.fixture(scope="module", params=BACKBONES)
def shipped(request, shared):
    for name in BACKBONES[request.param]:
        require_weights(name)
    return request.param, faceattr.Predictor(request.param)


@pytest.fixture(scope="module")
def impressions(shared):
    require_weights("siglip2-b")
    return faceattr.Predictor("impressions")


@pytest.fixture(scope="module")
def omi_by_age(shared):
    """OMI's photos, from the youngest-looking."""
    means = pd.read_csv(shared / "omi/attribute_means.csv").sort_values("age")
    return [shared / f"omi/images/{number}.jpg" for number in means["stimulus"]]


@pytest.fixture(scope="module")
def child(omi_by_age):
    return omi_by_age[60]


@pytest.fixture(scope="module")
def adult(omi_by_age):
    return omi_by_age[600]


def test_they_are_small_and_carry_their_licence():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 25_000_000
    for name in BACKBONES:
        card = (SHIPPED / name / "README.md").read_text()
        assert "CC BY-NC-SA" in card
        assert "hiring" in card


@pytest.mark.parametrize("name", ["impressions", "impressions-large"])
def test_kernel_heads_store_no_more_faces_than_omi_has(name):
    head = load_keras(SHIPPED / name / "head.keras")
    width = head.input_shape[1]
    stored = [weight.shape[1] for weight in head.weights if weight.shape[:-1] == (width,)]
    assert max(stored) == 1004
    assert [origin.name for origin in read_about(SHIPPED / name).other_origins] == [
        "amfd",
        "london",
    ]


@pytest.mark.parametrize(("kind", "deviations"), [("crop", 0.05), ("photo", 0.15)])
def test_they_give_their_golden_scores(shipped, kind, deviations):
    """`tools/build_stored.py` took these when each was built. Processors with and without
    bfloat16 differ a little, and on a drawing the detector may settle a pixel away."""
    name, predictor = shipped
    golden = pd.read_csv(STORED / f"{name}-{kind}.csv")
    rows = predictor.predict([STORED / path for path in golden["path"]], cropped=kind == "crop")
    assert rows["status"].tolist() == ["ok"] * 3
    box = ["x", "y", "width", "height"]
    np.testing.assert_allclose(rows[box], golden[box], atol=1.5)
    for trait in predictor.about.traits:
        columns = [trait.column, f"{trait.name}_low", f"{trait.name}_high"]
        is_clear = ((golden["perceived_age"] - 18).abs() > 1) | (not trait.adults_only)
        found, wanted = rows.loc[is_clear, columns], golden.loc[is_clear, columns]
        np.testing.assert_allclose(found, wanted, atol=deviations * trait.sd)


def test_smiles_are_perceived_as_trustworthy_in_real_photos(shipped, shared):
    neutral, smiling = (
        shipped[1].predict(sorted((shared / f"london/{kind}_front").iterdir())[:12])
        for kind in ("neutral", "smiling")
    )
    assert (smiling["perceived_trustworthiness"] > neutral["perceived_trustworthiness"]).sum() >= 10


def test_scores_withstand_framing_compression_light_and_grey(shipped, shared):
    def changed(photo):
        small = io.BytesIO()
        photo.resize((340, 340)).save(small, "JPEG", quality=40)
        dim = ImageEnhance.Brightness(photo).enhance(0.7)
        return [photo, photo.crop((90, 40, 675, 600)), Image.open(small), dim, photo.convert("L")]

    photos = [Image.open(path) for path in sorted(shared.glob("london/neutral_front/*"))[:4]]
    rows = shipped[1].predict([np.asarray(twin) for photo in photos for twin in changed(photo)])
    for trait in shipped[1].about.traits:
        scores = rows[trait.column].to_numpy().reshape(4, 5) / trait.sd
        assert np.abs(scores[:, 1:] - scores[:, :1]).mean() < 0.25


def test_they_export(shipped, shared, child):
    name, predictor = shipped
    photos = [*sorted((shared / "photos").iterdir()), child]
    version = faceattr.export(name, "base")
    if name == "impressions":  # Its backbone is stored as float16.
        assert sum(path.stat().st_size for path in version.rglob("*")) < 210_000_000
    served = serve(version, image_bytes=photos)
    expected = predictor.predict(photos).query("face == 0")
    for trait in predictor.about.traits:
        for column in (trait.column, f"{trait.name}_low", f"{trait.name}_high"):
            wanted = expected[column].fillna(NO_SCORE).astype(np.float32)
            np.testing.assert_allclose(served[column], wanted, atol=0.08 * trait.sd)


def test_predict_needs_no_training(command, shared):
    require_weights("siglip2-b")
    (row,) = pd.read_csv(io.StringIO(command("predict", shared / "photos/vezina.jpg").out)).to_dict(
        "records"
    )
    for trait in TRAITS:
        assert row[f"{trait}_low"] < row[f"perceived_{trait}"] < row[f"{trait}_high"]


def test_only_faces_perceived_as_adults_get_attractiveness(impressions, omi_by_age):
    rows = impressions.predict(omi_by_age[20:260:20])
    is_adult = rows["perceived_age"] >= 18
    assert 3 < is_adult.sum() < 9
    for column in rows.filter(regex="^perceived_|_(low|high)$"):
        expected = is_adult if "attractiveness" in column else [True] * len(rows)
        assert rows[column].notna().tolist() == list(expected)

    radars = faceattr.radar_plot(rows.iloc[[0, -1]]).axes
    spokes = ["".join(label.get_text() for label in radar.get_xticklabels()) for radar in radars]
    assert ["attractiveness" in text for text in spokes] == [False, True]


def test_a_child_in_a_video_gets_no_attractiveness(impressions, child, command):
    with av.open("clip.mp4", "w") as clip:
        stream = clip.add_stream("h264", rate=10, width=512, height=512)
        for frame in [av.VideoFrame.from_image(Image.open(child)) for _ in range(3)] + [None]:
            clip.mux(stream.encode(frame))
    command("video", "clip.mp4", "--model", "impressions", "--out", "a.csv", "--render", "a.mp4")
    rows = pd.read_csv("a.csv")
    assert rows["perceived_warmth"].count() == 3
    assert rows.filter(like="attractiveness").isna().all(axis=None)


def test_a_childs_attractiveness_is_not_explained(impressions, child, refusal):
    assert "under 18" in refusal("explain", child, "--trait", "attractiveness", "--out", "maps")


def test_evaluation_leaves_children_out_for_attractiveness_alone(impressions, omi_by_age, caplog):
    photos = omi_by_age[40:80:20] + omi_by_age[400:1000:100]
    ratings = [2.5, 3.5, 4.5, 3.0, 5.0, 4.0, 2.0, 5.5]
    table = pd.DataFrame({"image": photos, "attractiveness": ratings, "warmth": ratings[::-1]})
    result = faceattr.evaluate("impressions", data=table.astype({"image": str}))
    assert result.metrics["faces"].to_dict() == {"attractiveness": 6, "warmth": 8}
    assert result.metrics["pearson"].notna().all()


def test_intervals_widen_for_a_face_that_the_model_knows_less_about(impressions, adult):
    rows = impressions.predict([adult, STORED / "photo-3.png"])
    familiar, drawn = rows["dominance_high"] - rows["dominance_low"]
    assert drawn > 1.3 * familiar


def test_the_real_sets_are_overlap_under_other_names(impressions, shared):
    photos = (
        sorted(shared.glob("amfd/images/*"))[::75] + sorted(shared.glob("london/*/*.jpg"))[::70]
    )
    for number, photo in enumerate(photos):
        picture = Image.open(photo)
        picture.resize((picture.width * 2 // 3, picture.height * 2 // 3)).save(f"{number}.jpg")
    table = pd.DataFrame({"image": [f"{number}.jpg" for number in range(len(photos))]})
    table["dominance"] = [2.5, 3.5, 4.5, 3.0, 5.0, 4.0]
    result = faceattr.evaluate("impressions", data=table)
    assert (result.overlap, result.optimistic) == (6, True)
    assert faceattr.evaluate("impressions-fast", data=table).overlap == 6
