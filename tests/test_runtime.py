"""OpenVINO and reduced precision, against the references that they stand in for."""

import cv2
import numpy as np
import pytest
from conftest import TINY
from PIL import Image
from test_package import imports_of

import faceattr
from faceattr.datasets.splits import split_dataset
from faceattr.faces.yunet import candidates
from faceattr.faces.yunet_layers import YUNET
from faceattr.families.moon.family import MoonConfig
from faceattr.families.registry import fit
from faceattr.inference.photos import find_faces, list_sources
from faceattr.media.photos import read_photo


def test_yunet_finds_what_opencvs_own_detector_finds(shared):
    photo = cv2.resize(read_photo(shared / "photos/two-faces.jpg"), (320, 224))
    detector = cv2.FaceDetectorYN.create(str(YUNET.fetch()), "", (320, 224), 0.7)
    theirs = detector.detect(photo[..., ::-1])[1][:, [*range(8), -1]]
    ours = candidates(photo, 0.7)
    assert len(theirs) == 2
    assert all(np.abs(ours - face).max(axis=1).min() < 0.01 for face in theirs)


@pytest.mark.parametrize("model", ["impressions-fast", "moon_run", "backbone_run"])
def test_a_converted_model_scores_as_keras_does(model, shared, request):
    model = request.getfixturevalue(model) if model.endswith("_run") else model
    trained = faceattr.load_model(model)
    faces = find_faces(list_sources(shared / "photos"), trained.about.crop, cropped=False)
    crops = [face.crop for face in faces]
    expected = trained.network(np.stack(crops, dtype=np.float32))["scores"]
    scores = faceattr.Predictor(model).score_crops(crops)
    for index, trait in enumerate(trained.about.traits):
        np.testing.assert_allclose(scores[trait.column], expected[:, index], atol=0.01 * trait.sd)


@pytest.mark.parametrize("run", ["pair_run", "demo_pairs"])
def test_a_converted_siamese_model_scores_as_keras_does(run, request, random):
    run = request.getfixturevalue(run)
    matcher, network = faceattr.Matcher(run), faceattr.load_model(run).network
    crops = random.integers(0, 256, (4, *network.input_shape[0][1:]), np.uint8)
    a, b = np.triu_indices(len(crops), 1)
    scores = matcher.comparer.pairs(matcher.embed_crops(crops), a, b)
    np.testing.assert_allclose(scores, network([crops[a], crops[b]]), atol=1e-3)


def test_the_fast_model_loads_neither_tensorflow_nor_telemetry(shared):
    photo = shared / "photos/vezina.jpg"
    done, imported = imports_of("-m", "faceattr", "predict", photo, "--model", "impressions-fast")
    assert ",ok," in done.stdout
    assert "openvino" in imported
    assert not imported & {"tensorflow", "keras", "openvino_telemetry"}


def test_a_large_jpeg_read_at_reduced_size_scores_like_the_whole(shared):
    Image.open(shared / "london/neutral_front/001_03.jpg").resize((4000, 4000)).save("large.jpg")
    predictor = faceattr.Predictor("impressions-fast")
    reduced, whole = predictor.predict(["large.jpg", np.asarray(Image.open("large.jpg"))]).iloc
    assert reduced["width"] == pytest.approx(whole["width"], rel=0.01)
    for trait in predictor.about.traits:
        assert reduced[trait.column] == pytest.approx(whole[trait.column], abs=0.05 * trait.sd)


def test_mixed_precision_learns_as_well_and_leaves_a_float32_model(demo):
    data = split_dataset(demo, 0).for_training()
    plain, mixed = (
        fit(MoonConfig(model="moon", **TINY, mixed_precision=wanted), data, 0)
        for wanted in (False, True)
    )
    assert mixed.history.score != plain.history.score
    assert mixed.history.score == pytest.approx(plain.history.score, abs=0.03)
    assert "bfloat16" not in mixed.finish()[0].network.to_json()


def test_a_compiled_optimiser_learns_as_the_plain_one_does(demo, monkeypatch):
    data, config = split_dataset(demo, 0).for_training(), MoonConfig(model="moon", **TINY)
    plain = fit(config, data, 0).history
    monkeypatch.setattr("faceattr.training.descent.FUSED_WEIGHTS", 0)
    assert plain.score > 0.3
    assert fit(config, data, 0).history.score == pytest.approx(plain.score, abs=0.03)
