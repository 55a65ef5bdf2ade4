from pathlib import Path

import cv2
import numpy as np
import pytest
from conftest import SHARED, SMALL_SIAMESE, SMALL_VIEW, require_weights, unavailable, write_yaml
from scipy.spatial.distance import cdist
from scipy.spatial.transform import Rotation
from test_serving import serve

import faceattr
from faceattr.backbones import BACKBONES
from faceattr.config import View
from faceattr.datasets.loading import load_dataset
from faceattr.errors import UserError
from faceattr.faces.cache import load_crops
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import detect_faces
from faceattr.faces.geometry import face_matrix
from faceattr.families.registry import parse_config
from faceattr.media.photos import read_photo
from faceattr.models.backbones.building import build_backbone
from faceattr.models.extractor import build_extractor, build_reader, view_crop
from faceattr.models.face_shape import MESH_CROP, AlignPoints, build_landmarker
from faceattr.system.engine import Engine, core
from faceattr.training.cost import gigaflops
from faceattr.training.features import view_features

SHAPE = {"backbone": "facemesh", "weight": 0.2}
# Lids, eye corners, the upper lip, mouth corners and the chin, by their numbers in each scheme.
MESH_POINTS = [159, 386, 33, 133, 362, 263, 0, 61, 291, 152]
TEMPLATE_POINTS = [20, 25, 18, 22, 23, 27, 90, 87, 93, 129]


@pytest.fixture(scope="module")
def mesh_file():
    if not (SHARED / "models/facemesh/face_landmark.tflite").is_file():
        unavailable("needs models/facemesh/face_landmark.tflite: set FACEATTR_ASSETS")
    return BACKBONES["facemesh"].weights.fetch()


@pytest.fixture(scope="module")
def reader(mesh_file):
    model = build_reader("facemesh", None)
    return lambda crops: model(np.float32(crops)).numpy()


@pytest.fixture(scope="module")
def london(shared):
    """A few people's paths, photos and faces."""
    paths = sorted(shared.glob("london/neutral_front/*.jpg"))[::13]
    photos = map(read_photo, paths)
    return [
        (path, photo, detect_faces(photo)[0]) for path, photo in zip(paths, photos, strict=True)
    ]


def crops_of(london, crop=MESH_CROP):
    return np.float32([crop_face(photo, face, crop) for _, photo, face in london])


def moved_share(before, after):
    """How far the shapes moved, beside how far apart different people's are."""
    between_people = np.sqrt(2 * before.var(axis=0, ddof=1).mean())
    return np.sqrt(((after - before) ** 2).mean()) / between_people


def test_keras_agrees_with_openvino_on_the_original_file(mesh_file, london):
    pixels = np.stack([cv2.resize(crop, (192, 192)) / 255 for crop in crops_of(london)])
    original = Engine(core().read_model(mesh_file))
    expected = [original(one)["conv2d_21"].reshape(468, 3) for one in pixels]
    np.testing.assert_allclose(build_backbone("facemesh")(pixels), expected, atol=1e-3)


def test_the_listed_cost_is_the_networks():
    network = build_backbone("facemesh", pretrained=False)
    assert gigaflops(network) == pytest.approx(BACKBONES["facemesh"].gigaflops, rel=0.1)


def test_the_points_lie_on_londons_templates(mesh_file, london, shared):
    errors = []
    meshes = build_landmarker()(crops_of(london)).numpy()
    for (path, _, face), mesh in zip(london, meshes, strict=True):
        file = shared / "london/templates" / f"{path.stem}.tem"
        template = np.loadtxt(file, skiprows=1, max_rows=189)
        matrix = np.reshape(face_matrix(face, MESH_CROP), (2, 3))
        found = mesh[MESH_POINTS, :2] @ matrix[:, :2].T + matrix[:, 2]
        between_pupils = np.linalg.norm(template[0] - template[1])
        errors.append(np.linalg.norm(found - template[TEMPLATE_POINTS], axis=1) / between_pupils)
    assert np.mean(errors) < 0.04


def test_alignment_undoes_a_known_transform(random):
    points = random.normal(size=(2, 468, 3)).astype(np.float32)
    turn = Rotation.from_euler("xyz", [20, -35, 50], degrees=True).as_matrix()
    aligned = AlignPoints()(points).numpy()
    np.testing.assert_allclose(AlignPoints()(40 * points @ turn + [90, 70, 5]), aligned, atol=1e-4)
    centred = points - points.mean(axis=1, keepdims=True)
    for before, after in zip(centred, aligned, strict=True):  # Neither sheared nor mirrored.
        _, misfit = Rotation.align_vectors(before / before.std(), after / after.std())
        assert misfit < 0.1


@pytest.mark.parametrize(("degrees", "scale", "shift"), [(0, 1, 5), (5, 1, 0), (0, 1.04, 0)])
def test_shape_is_steady_when_the_crop_moves(reader, london, degrees, scale, shift):
    crops = crops_of(london)
    matrix = cv2.getRotationMatrix2D((124.5, 124.5), degrees, scale)
    matrix[:, 2] += shift
    moved = [cv2.warpAffine(x, matrix, x.shape[:2], borderMode=cv2.BORDER_REPLICATE) for x in crops]
    before, after = reader(crops), reader(moved)
    assert moved_share(before, after) < 0.5  # The network's own points wander by 0.3 to 0.4.
    assert cdist(after, before).argmin(axis=1).tolist() == list(range(len(london)))


def test_every_zoom_is_read_at_one_framing(reader, london):
    assert view_crop(View(**SHAPE).zoom) == MESH_CROP
    usual = reader(crops_of(london))
    assert moved_share(usual, reader(crops_of(london, view_crop(2)))) < 0.01
    assert moved_share(usual, reader(crops_of(london, view_crop(1.1)))) < 0.5


def test_cached_features_are_the_extractors(mesh_file, omi_table, shared):
    data = load_dataset(omi_table[:12], "age", shared / "omi/images")
    views = [View(**SHAPE, flip=True), View(**SHAPE, zoom=1.1), View(**SHAPE, zoom=1.5)]
    extracted = build_extractor(views)(load_crops(data, view_crop(1.5)))
    np.testing.assert_allclose(view_features(data, views)[0], extracted, atol=2e-3)


@pytest.mark.parametrize("setting", [{"size": 224}, {"layers": 2}, {"skip": 1}, {"pooled": 0.2}])
def test_settings_that_mean_nothing_for_shape_are_refused(setting):
    with pytest.raises(UserError, match=f"leave out `{next(iter(setting))}`"):
        parse_config({"model": "backbone", "views": [SHAPE | setting]}, Path("shape.yaml"))


@pytest.mark.parametrize(
    "config",
    [
        {"model": "finetune", "backbone": "facemesh", "zoom": 1, "learning_rate": 1, "epochs": 1},
        SMALL_SIAMESE | {"tower": "facemesh"},
    ],
)
def test_the_mesh_cannot_be_trained(config):
    with pytest.raises(UserError, match="facemesh cannot be trained"):
        parse_config(config, Path("shape.yaml"))


@pytest.mark.usefixtures("exported")
def test_a_run_with_shape_predicts_and_serves_alike(mesh_file, omi_table, shared, london):
    require_weights("mobilenetv3")
    views = [SHAPE | {"flip": True, "weight": 1}, SMALL_VIEW | {"weight": 0.2}]
    config = write_yaml(Path("shape.yaml"), {"model": "backbone", "views": views})
    run = faceattr.train(config, "trustworthy", omi_table[:100], shared / "omi/images", out="run")
    model = faceattr.load_model(run)
    assert model.about.validation_score > 0.5
    (trait,) = model.about.traits
    paths = [path for path, _, _ in london]
    predicted = faceattr.predict(paths, run)[trait.column]
    in_keras = model.network(crops_of(london))["scores"][:, 0]
    served = serve(run / "serving/1", image_bytes=paths)[trait.column]
    np.testing.assert_allclose(in_keras, predicted, atol=0.01 * trait.sd)
    np.testing.assert_allclose(served, predicted, atol=0.05 * trait.sd)


def test_a_siamese_network_reads_shape_alone(mesh_file, omi_table, shared, london):
    settings = {"model": "siamese", "tower": "frozen", "views": [SHAPE]}
    config = write_yaml(Path("pairs.yaml"), settings | {"learning_rate": 0.001, "epochs": 1})
    pairs = faceattr.PairSource({"warmth": ["trustworthy"]})
    run = faceattr.train(
        config, None, omi_table[:100], shared / "omi/images", out="run", pairs=pairs
    )
    matches = faceattr.match([path for path, _, _ in london[:3]], run)
    assert matches["warmth"].between(0, 1).sum() == 3
