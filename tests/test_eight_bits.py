"""Transformers in 8 bits, against the same networks in float32."""

import keras
import numpy as np
import pytest
from conftest import require_weights
from test_package import imports_of

import faceattr
from faceattr.backbones import BACKBONES
from faceattr.config import View
from faceattr.inference.eight_bits import IS_QUICKER, in_eight_bits
from faceattr.inference.idle_units import without_idle_units
from faceattr.inference.photos import find_faces, list_sources
from faceattr.inference.quicker_operations import with_quicker_operations
from faceattr.models.extractor import build_extractor, widest_crop
from faceattr.models.to_openvino import as_graph
from faceattr.system.engine import Engine
from faceattr.training.batching import batched

pytestmark = pytest.mark.skipif(not IS_QUICKER, reason="other processors stay in float32")


def crops_of(photos, crop):
    return [face.crop for face in find_faces(list_sources(photos), crop, cropped=False)]


def features_of(graph, crops):
    engine = Engine(graph)
    return np.array([engine(crop)["0"] for crop in crops])


def weights_in(graph):
    return sum(node.data.size for node in graph.get_ops() if node.get_type_name() == "Constant")


def test_the_default_model_scores_as_it_does_in_keras(shared):
    require_weights("siglip2-b")
    trained = faceattr.load_model("impressions")
    photos = [*sorted(shared.glob("amfd/images/*"))[::70], shared / "photos/vezina.jpg"]
    crops = crops_of(photos, trained.about.crop)
    expected = batched(trained.network)(crops)["scores"]
    scores = faceattr.Predictor("impressions").score_crops(crops)
    traits = trained.about.traits
    errors = (scores[[one.column for one in traits]] - expected) / [one.sd for one in traits]
    assert np.nanmean(errors**2) ** 0.5 < 0.025


def test_the_default_models_first_use_loads_no_tensorflow(shared, monkeypatch, tmp_path):
    require_weights("siglip2-b")
    weights = BACKBONES["siglip2-b"].weights.fetch()
    (tmp_path / "cache/models/siglip2-b").mkdir(parents=True)
    (tmp_path / "cache/models/siglip2-b" / weights.name).symlink_to(weights)
    monkeypatch.setenv("FACEATTR_CACHE", str(tmp_path / "cache"))
    done, imported = imports_of("-m", "faceattr", "predict", shared / "photos/vezina.jpg")
    assert ",ok," in done.stdout
    assert not imported & {"tensorflow", "keras", "openvino_telemetry"}


def test_views_of_one_backbone_share_its_rounded_weights(shared):
    require_weights("dinov2-s")
    three_blocks = {"backbone": "dinov2-s", "size": 84, "skip": 9, "layers": 1, "pooled": 0}
    views = [View(**three_blocks, zoom=zoom, flip=zoom > 1) for zoom in (1, 1.3)]
    extractor = build_extractor(views)
    graph = in_eight_bits(as_graph(extractor))
    constants = [node.data for node in graph.get_ops() if node.get_type_name() == "Constant"]
    rounded = sum(array.size for array in constants if array.dtype == np.int8)
    assert 0.9 < rounded / extractor.count_params() < 1

    crops = crops_of(sorted(shared.glob("london/*/*.jpg"))[::20], widest_crop(views))
    expected = batched(extractor)(crops)
    errors = features_of(graph, crops) - expected
    assert errors.std() < 0.15 * (expected - expected.mean(axis=0)).std()


def test_idle_units_are_left_out_once_for_both_sides_of_a_mirrored_view(shared):
    require_weights("siglip2-b")
    view = View(backbone="siglip2-b", zoom=1.3, flip=True)
    graph = as_graph(build_extractor([view]))
    crops = crops_of(sorted(shared.glob("london/*/*.jpg"))[::70], widest_crop([view]))
    expected, before = features_of(graph, crops), weights_in(graph)
    found = features_of(without_idle_units(graph), crops)
    assert before - weights_in(graph) == pytest.approx(4352 * (2 * 768 + 1), rel=0.001)
    assert (found - expected).std() < 0.1 * (expected - expected.mean(axis=0)).std()


def test_a_layer_norm_is_swapped_and_a_batch_norm_is_not(random):
    pixels = keras.Input((4, 4, 8))
    batch = keras.layers.BatchNormalization()(keras.layers.Dense(8, "relu")(pixels))
    network = keras.Model(pixels, keras.layers.LayerNormalization(name="norm")(batch))
    graph = as_graph(network)
    with_quicker_operations(graph)
    assert [node.get_type_name() for node in graph.get_ops()].count("MVN") == 1
    crop = random.normal(size=(4, 4, 8)).astype(np.float32)
    np.testing.assert_allclose(Engine(graph)(crop)["0"], network(crop[None])[0], atol=1e-4)


def test_a_network_with_no_tokens_is_left_alone():
    pixels = keras.Input((8, 8, 3))
    flat = keras.layers.Flatten()(keras.layers.Conv2D(32, 3, activation="tanh")(pixels))
    graph = as_graph(keras.Model(pixels, keras.layers.Dense(4)(flat)))
    before = [node.name for node in graph.get_ordered_ops()]
    assert [node.name for node in in_eight_bits(graph).get_ordered_ops()] == before
