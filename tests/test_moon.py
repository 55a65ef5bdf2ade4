import json

import keras
import numpy as np
import pytest
import tensorflow as tf

from faceattr.config import Augmentation, Descent, Sampling
from faceattr.faces.geometry import Crop
from faceattr.families.moon.network import build_moon
from faceattr.families.registry import load_config
from faceattr.pipelines import augment
from faceattr.pipelines.sampling import draw_batches, keep_probability
from faceattr.training.descent import Course, descend, masked_squared_error, new_optimizer

# Table II: the six blocks' filters (None where left out), FC layers, FC outputs, dropout, log rate.
TABLE_II = {
    "trustworthiness": ((64, 64, 128, 256, 256, 256), 1, 2079, 0.55, -4.2),
    "dominance": ((32, 64, None, 256, 512, 512), 3, 2227, 0.31, -4.4),
    "age": ((32, 128, None, 256, 512, 512), 4, 2187, 0.45, -4.8),
    "iq": ((64, 32, None, 256, 256, None), 3, 1244, 0.38, -4.6),
}


def layers_of(model, kind):
    return [layer for layer in model.layers if isinstance(layer, kind)]


@pytest.mark.parametrize("trait", TABLE_II)
def test_tuned_networks_have_the_shapes_in_table_ii(trait):
    blocks, fc_layers, fc_outputs, dropout, log_rate = TABLE_II[trait]
    config = load_config(f"paper-{trait}")
    model = build_moon(config, 1)
    convolutions = layers_of(model, keras.layers.Conv2D)
    repeats = zip(blocks, (2, 2, 2, 3, 3, 3), strict=True)
    assert [c.filters for c in convolutions] == [f for f, n in repeats if f for _ in range(n)]
    assert {c.kernel_size for c in convolutions} == {(3, 3)}
    assert convolutions[0].input.shape == (None, 150, 130, 1)
    assert len(layers_of(model, keras.layers.MaxPooling2D)) == len([f for f in blocks if f])
    dense = [layer.units for layer in layers_of(model, keras.layers.Dense)]
    assert dense == [fc_outputs] * (fc_layers - 1) + [1]
    assert [d.rate for d in layers_of(model, keras.layers.Dropout)] == [dropout] * (fc_layers - 1)
    assert np.log10(config.learning_rate) == pytest.approx(log_rate, abs=0.001)
    assert config.optimizer == "rmsprop"


@pytest.mark.parametrize("trait", TABLE_II)
def test_tuned_networks_match_the_authors_released_settings(trait, shared):
    name = "IQ" if trait == "iq" else trait.title()
    released = json.loads((shared / f"first-impressions/Spaces/{name}_space.json").read_text())
    config = load_config(f"paper-{trait}")
    assert list(config.filters) == [f for i in range(3) for f in released[f"conv{i}filters"]]
    assert config.sampling.factor == pytest.approx(released["sampling_factor"], rel=0.01)
    assert 100 * config.augmentation.blur == pytest.approx(
        released["gaussianBlur_pctprob"], abs=0.5
    )


@pytest.mark.parametrize(
    ("name", "convolutions", "pools"),
    [("vgg16", 13, 5), ("vgg19", 16, 5), ("moon", 10, 4), ("shallow", 3, 3), ("basic6", 4, 4)],
)
def test_the_five_architectures(name, convolutions, pools):
    model = build_moon(load_config(name), 1)
    assert len(layers_of(model, keras.layers.Conv2D)) == convolutions
    assert len(layers_of(model, keras.layers.MaxPooling2D)) == pools
    assert bool(layers_of(model, keras.layers.PReLU)) == (name == "shallow")


def test_a_missing_rating_masks_that_trait_only():
    predictions = tf.Variable([[1.0, 1.0], [1.0, 1.0]])
    with tf.GradientTape() as tape:
        loss = masked_squared_error(tf.constant([[0, np.nan], [3, 2]]), predictions, [1.0, 1.0])
    assert float(loss) == pytest.approx((1 + 4) / 2 + 1 / 2)
    np.testing.assert_allclose(tape.gradient(loss, predictions), [[1, 0], [-2, -1]])


def test_early_stopping_restores_the_best_weights():
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
    batches = tf.data.Dataset.from_tensors(([[1.0]], [[100.0]])).repeat()
    config = Descent(learning_rate=0.01, epochs=50, patience=2, batch_size=1)
    scores, seen = iter([0.1, 0.5, 0.4, 0.3, 0.9]), []

    def validate():
        seen.append(model.get_weights()[1].item())
        return next(scores)

    history = descend(Course(model, lambda seed: batches, np.ones(1), 20, validate), config, seed=0)
    assert (history.score, len(set(seen))) == (0.5, 4)
    assert model.get_weights()[1].item() == seen[1]


def test_muon_moves_a_convolution_along_its_gradients_singular_vectors(random):
    model = keras.Sequential([keras.Input((8, 8, 4)), keras.layers.Conv2D(6, 3, use_bias=False)])
    optimizer = new_optimizer(
        model, Descent(optimizer="muon", learning_rate=1, weight_decay=0, epochs=1)
    )
    gradient = random.normal(size=(3, 3, 4, 6)) * [1, 1, 3, 3, 10, 10]
    (before,) = model.get_weights()
    optimizer.apply([tf.constant(gradient, tf.float32)])
    step = before - model.get_weights()[0]

    left, _, right = np.linalg.svd(gradient.reshape(-1, 6), full_matrices=False)
    assert np.corrcoef(step.ravel(), (left @ right).ravel())[0, 1] > 0.97
    assert step.std() / float(optimizer.learning_rate) == pytest.approx(0.2, rel=0.3)


def test_sampling_follows_the_papers_formula():
    scores = np.array([[0.0]] * 8 + [[0.5]] * 4 + [[1.0]])
    keep = keep_probability(scores, Sampling(factor=2, intercept=1))
    np.testing.assert_allclose(keep[[0, 8, 12]], [0.1, 0.25 + 0.1, (7 / 8) ** 2 + 0.1])
    batches = draw_batches(keep, 13, seed=0)
    drawn = np.bincount(np.concatenate([next(batches) for _ in range(500)]))
    np.testing.assert_allclose(drawn / drawn.sum(), keep / keep.sum(), atol=0.005)


def test_even_sampling_shows_each_training_face_once_a_pass():
    weights = np.array([0, 1, 1, 0, 1, 1, 0.0])
    assert sorted(next(draw_batches(weights, 4, seed=0))) == [1, 2, 4, 5]


@pytest.mark.parametrize("name", sorted(set(Augmentation.model_fields) - {"amount", "mixup"}))
def test_each_augmentation_changes_crops_eagerly_and_in_tf_data(name, random):
    crops = random.integers(60, 180, (6, 40, 40, 3)).astype(np.uint8)
    settings = Augmentation(**{"flip": 0, name: 0.1 if name == "jitter" else 1})

    def changed(batch):
        return augment.augment(batch, Crop(32, 32, 1), settings)

    for result in (changed(tf.constant(crops)), *tf.data.Dataset.from_tensors(crops).map(changed)):
        assert result.shape == (6, 32, 32, 3)
        assert 0 <= np.min(result) <= np.max(result) <= 255
        assert np.abs(result - crops[:, 4:-4, 4:-4]).max() > 1


def test_without_augmentation_training_sees_the_crop_that_prediction_sees(random):
    crops = random.integers(0, 255, (2, 40, 36, 3)).astype(np.uint8)
    result = augment.augment(tf.constant(crops), Crop(32, 28, 1), Augmentation(flip=0))
    np.testing.assert_allclose(result, crops[:, 4:-4, 4:-4], atol=0.01)


def test_equalising_matches_opencv(random):
    import cv2

    grey = random.integers(90, 140, (50, 50)).astype(np.uint8)
    ours = augment.equalise(tf.constant(np.dstack([grey] * 3)[None], tf.float32))
    np.testing.assert_allclose(ours[0, ..., 0], cv2.equalizeHist(grey), atol=6)
