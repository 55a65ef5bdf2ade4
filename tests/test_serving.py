import base64
import io
import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from conftest import ROOT
from google.protobuf import text_format
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, PngImagePlugin
from spoilt_photos import (
    adobe_rgb_profile,
    beside_a_stranger,
    in_adobe_rgb,
    london_photo,
    spoilt_photos,
)
from tensorflow.core.protobuf import saved_model_pb2
from tensorflow_serving.apis import prediction_log_pb2
from tensorflow_serving.config import model_server_config_pb2
from test_photos import STORED, huge_png, save_turned

import faceattr
from faceattr.faces.cache import load_crops
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import detect_faces
from faceattr.media.photos import read_photo
from faceattr.saved.columns import FaceOutputs, score_table
from faceattr.serving.colour import in_srgb
from faceattr.serving.decode import decode_photo
from faceattr.serving.publish import run_signatures
from faceattr.tasks.traits import signatures

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the loader's library is Linux's")
YUNET_BYTES = 500_000  # Once for views, and once for close-ups.
TURNED_XMP = b'<x:xmpmeta><rdf:Description tiff:Orientation="6"/></x:xmpmeta>'
SRGB_PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@tf.function(input_signature=[tf.TensorSpec((), tf.string)], autograph=False)
def decode_with_status(content):
    photo = decode_photo(content)
    pixels = tf.cond(tf.equal(photo.status, "ok"), lambda: photo.pixels, lambda: photo.pixels[:0])
    return in_srgb(tf.cast(pixels, tf.float32), photo.profile), photo.status


def decode(content):
    """Pixels in sRGB, or none unless the status is ok."""
    return decode_with_status(content)[0]


def serve(version, signature="serving_default", **inputs):
    """Through TensorFlow's C++ loader, in a new process."""
    feeds = [f"{name}={','.join(map(str, files))}" for name, files in inputs.items()]
    arguments = [sys.executable, ROOT / "tools/cpp_loader.py", version, signature, *feeds]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return {name: np.array(values) for name, values in json.loads(done.stdout).items()}


def serve_unoptimised(version, signature="serving_default", **inputs):
    """In this process. For a few photos, that is far quicker than the loader's optimising."""
    feeds = {
        name: given if isinstance(given, np.ndarray) else [Path(f).read_bytes() for f in given]
        for name, given in inputs.items()
    }
    outputs = run_signatures(version, {signature: feeds})[signature]
    return {
        name: values.astype(str) if values.dtype == object else values
        for name, values in outputs.items()
    }


def ordinary_photos(shared, step=1):
    london = sorted(shared.glob("london/*/*.jpg"))
    pixels = read_photo(london[0])[:, 60:]
    turned = [
        save_turned(pixels, way, f"{way}.{kind}")
        for way in STORED
        for kind in ("jpg", "png", "webp")
    ]
    return [*london[::step], *sorted((shared / "photos").iterdir()), *turned]


def awkward_photos(shared):
    photo = london_photo(shared, 0)
    pictures = spoilt_photos(photo)
    pictures["group"] = beside_a_stranger(london_photo(shared, 1), photo, 0.5)
    for name, pixels in pictures.items():
        Image.fromarray(pixels).save(f"{name}.png")
    Image.fromarray(in_adobe_rgb(photo)).save("adobe.jpg", icc_profile=adobe_rgb_profile())
    Image.fromarray(photo).save("two.mpo", save_all=True, append_images=[Image.new("RGB", (9, 9))])
    return [*(f"{name}.png" for name in pictures), "adobe.jpg", "two.mpo"]


@pytest.mark.parametrize("family", ["moon_run", "backbone_run"])
def test_served_scores_match_predict(family, shared, request):
    run = request.getfixturevalue(family)
    ordinary = ordinary_photos(shared, step=1 if os.environ.get("ALL_PHOTOS") else 10)
    photos = [*ordinary, *awkward_photos(shared)]
    served = serve(run / "serving/1", image_bytes=photos)
    predictor = faceattr.Predictor(run)
    expected = predictor.predict(photos).drop_duplicates("path")
    assert served["status"].tolist() == expected["status"].tolist()
    assert set(served["status"]) == {"ok", "too_small", "cut_off", "no_face"}
    is_ok = served["face_found"]
    assert is_ok.tolist() == (expected["status"] == "ok").tolist()
    assert is_ok[: len(ordinary)].all()
    expected = expected[is_ok]
    box = ["x", "y", "width", "height"]
    np.testing.assert_allclose(served["box"][is_ok], expected[box], atol=2)
    for trait in predictor.about.traits:
        for name in (trait.column, f"{trait.name}_low", f"{trait.name}_high"):
            np.testing.assert_allclose(served[name][is_ok], expected[name], atol=0.05 * trait.sd)
            assert (served[name][~is_ok] < -1e29).all()


def test_a_served_class_and_a_missing_interval_match_the_table(demo_run, demo):
    trained = faceattr.load_model(demo_run)
    first, second = trained.about.traits
    traits = [
        first.model_copy(update={"classes": ("no", "yes")}),
        second.model_copy(update={"margin": None}),
    ]
    trained = replace(trained, about=trained.about.model_copy(update={"traits": traits}))
    crops = load_crops(demo.where(demo.faces.index < 8), trained.about.crop).astype(np.float32)
    crops[-1] = 0
    served = signatures.trait_service(trained).signatures["crops"].function(tf.constant(crops))
    expected = score_table(
        trained.about, FaceOutputs(**trained.network(crops[:-1], training=False))
    )
    assert served["status"].numpy().tolist() == [b"ok"] * 7 + [b"blank"]
    labels = [label.decode() for label in served[f"{first.name}_class"].numpy()]
    assert labels == [*expected[f"{first.name}_class"], ""]
    assert set(served) - {"status"} == {name for name in expected if "embedding" not in name}
    assert (served[f"{second.name}_low"].numpy() < -1e29).all()


def test_served_pairs_match_faceattr_match(pair_run, shared):
    version, photos = pair_run / "serving/1", ordinary_photos(shared, step=12)
    Path("junk").write_text("junk")
    a, b = [*photos[:-1], "junk"], [*photos[1:], photos[0]]
    served = serve(version, a_bytes=a, b_bytes=b)
    expected = faceattr.match(photos, pair_run).groupby("a", sort=False).first()
    assert served["face_found"].tolist() == [True] * (len(a) - 1) + [False]
    for name in ("warmth", "years", "overall"):
        np.testing.assert_allclose(served[name][:-1], expected[name], atol=0.01)

    vectors = serve(version, "embed", image_bytes=[*photos[:2], "junk"])["embedding"]
    np.save("a.npy", vectors[[0, 2]])
    np.save("b.npy", vectors[[1, 2]])
    compared = serve(version, "compare", a=["a.npy"], b=["b.npy"])
    np.testing.assert_allclose(compared["overall"], served["overall"][[0, -1]], rtol=1e-4)


def test_a_model_of_ready_crops_agrees_with_keras_and_has_no_detector(demo_run, demo):
    photos = list(demo.faces["path"][:8])
    served = serve_unoptimised(demo_run / "serving/1", image_bytes=photos)
    expected = faceattr.predict(photos, demo_run)["perceived_dominance"]
    np.testing.assert_allclose(served["perceived_dominance"], expected, atol=0.01)
    assert not any("NonMaxSuppression" in name for name in operations(demo_run / "serving/1"))


def test_the_crops_signature(moon_run, shared):
    path = shared / "photos/vezina.jpg"
    photo, crop = read_photo(path), faceattr.load_model(moon_run).about.crop
    crops = crop_face(photo, detect_faces(photo)[0], crop)[None]
    served = serve_unoptimised(moon_run / "serving/1", "crops", crops=crops)
    expected = faceattr.predict(path, moon_run)["perceived_age"]
    np.testing.assert_allclose(served["perceived_age"], expected, atol=1e-3)


def encoded(pixels, kind, mode="RGB", **options):
    stream = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(stream, kind, **options)
    return stream.getvalue()


def corrupt_inside(content):
    """The structure is whole, but the tables or compressed data near the start are not."""
    start = content.find(b"\xff\xc4") + 5 if content.startswith(b"\xff\xd8") else 45
    return content[:start] + b"\xff" * 16 + content[start + 16 :]


def test_junk_gets_a_row_and_leaves_its_neighbours_alone(moon_run, shared):
    good = shared / "london/neutral_front/001_03.jpg"
    pixels = read_photo(good)
    whole = [encoded(pixels, kind) for kind in ("JPEG", "PNG", "WEBP", "GIF")]
    junk = [b"", b"text", huge_png(), encoded(0 * pixels, "JPEG"), encoded(pixels[:1], "PNG")]
    junk += [content[:length] for content in whole for length in (14, len(content) // 2)]
    junk += [corrupt_inside(content) for content in whole[:2]]
    for index, content in enumerate(junk):
        Path(f"junk{index}").write_bytes(content)
    names = [f"junk{index}" for index in range(len(junk))]
    mixed = serve(moon_run / "serving/1", image_bytes=[*names, good])
    alone = serve_unoptimised(moon_run / "serving/1", image_bytes=[good])
    assert mixed["face_found"].tolist() == [False] * len(junk) + [True]
    assert (mixed["perceived_age"][:-1] < -1e29).all()
    assert mixed["perceived_age"][-1] == pytest.approx(alone["perceived_age"][0], abs=1e-3)


def turned_in_png_text():
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt("XML:com.adobe.xmp", TURNED_XMP.decode())
    return chunks


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *[("JPEG", mode, {}) for mode in ("RGB", "L", "CMYK")],
        *[("PNG", mode, {}) for mode in ("RGB", "L", "LA", "RGBA", "P", "1")],
        *[("WEBP", mode, {"lossless": way}) for mode in ("RGB", "RGBA") for way in (False, True)],
        ("JPEG", "RGB", {"progressive": True}),
        ("GIF", "RGB", {}),
        ("PNG", "P", {"transparency": 3}),
        ("PNG", "RGB", {"pnginfo": turned_in_png_text()}),
        ("JPEG", "RGB", {"xmp": TURNED_XMP}),
        ("WEBP", "RGB", {"xmp": TURNED_XMP}),
        *[(kind, "RGB", {"icc_profile": SRGB_PROFILE}) for kind in ("JPEG", "PNG", "WEBP")],
    ],
)
def test_the_graph_decodes_as_predict_does(kind, mode, options, random):
    pixels = np.kron(random.integers(0, 256, (4, 5, 4), np.uint8), np.ones((8, 8, 1), np.uint8))
    Path("photo").write_bytes(content := encoded(pixels, kind, mode, **options))
    np.testing.assert_allclose(
        decode(content).numpy(), read_photo(Path("photo")).astype(int), atol=1
    )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_the_graph_applies_a_colour_profile(kind, demo):
    picture = read_photo(demo.folder / "000_0.png")
    options = {"icc_profile": adobe_rgb_profile(), "quality": 100}
    decoded = decode(encoded(in_adobe_rgb(picture), kind, **options)).numpy()
    assert np.abs(decoded - picture).mean() < 2


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("GIF", "P", {"transparency": 0}),
        ("PNG", "L", {"transparency": 0}),
        ("PNG", "RGB", {"transparency": (0, 0, 0)}),
        ("WEBP", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (24, 24))]}),
        ("JPEG", "RGB", {"icc_profile": adobe_rgb_profile().replace(b"wtpt", b"A2B0")}),
        *[(kind, "RGB", {}) for kind in ("AVIF", "TIFF", "BMP")],
    ],
)
def test_what_the_graph_would_show_differently_gets_no_score(kind, mode, options, random):
    content = encoded(random.integers(0, 256, (24, 24, 3), np.uint8), kind, mode, **options)
    assert decode_with_status(content)[1] == b"unsupported_format"


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF"]), st.floats(0, 0.97), st.binary(max_size=3))
def test_a_file_cut_anywhere_decodes_to_nothing(kind, share, tail):
    content = encoded(np.random.default_rng(0).integers(0, 256, (24, 24, 3), np.uint8), kind)
    assert decode(content[: int(share * len(content))] + tail.replace(b"\0", b"")).numpy().size == 0


def stored(version):
    return saved_model_pb2.SavedModel.FromString((version / "saved_model.pb").read_bytes())


def operations(version):
    return {op.name for op in stored(version).meta_graphs[0].meta_info_def.stripped_op_list.op}


@pytest.mark.parametrize("family", ["moon_run", "backbone_run", "pair_run"])
def test_an_export_meets_the_servers_rules(family, request):
    run = request.getfixturevalue(family)
    version = run / "serving/1"
    for name in operations(version):
        assert hasattr(tf.raw_ops, name)
        assert "PyFunc" not in name
        assert "Xla" not in name
        assert name != "DecodeWebP"  # A server before 2.20 could not load the model.
    assert b"_XlaMustCompile\x12\x02(\x01" not in (version / "saved_model.pb").read_bytes()
    weights = sum(weight.nbytes for weight in faceattr.load_model(run).network.get_weights())
    graph = stored(version).meta_graphs[0].graph_def
    nodes = [*graph.node, *(node for f in graph.library.function for node in f.node_def)]
    constants = sum(len(n.attr["value"].tensor.tensor_content) for n in nodes if n.op == "Const")
    variables = sum(path.stat().st_size for path in version.glob("variables/*"))
    assert constants + variables < 1.05 * weights + YUNET_BYTES

    served = stored(version).meta_graphs[0].signature_def
    records = tf.data.TFRecordDataset(str(version / "assets.extra/tf_serving_warmup_requests"))
    for record in records.as_numpy_iterator():
        warm_up = prediction_log_pb2.PredictionLog.FromString(record).predict_log.request
        signature = served[warm_up.model_spec.signature_name]
        assert set(warm_up.inputs) == set(signature.inputs)
        assert all(out.tensor_shape.dim[0].size == -1 for out in signature.outputs.values())
    assert len(list(records)) == len(served) - 1  # One is the init op.
    config = (run / "serving/models.config").read_text()
    assert text_format.Parse(config, model_server_config_pb2.ModelServerConfig()).model_config_list


def test_versions_count_up_and_a_wrong_export_is_not_published(
    demo_run, command, refusal, monkeypatch
):
    Path("base/9").mkdir(parents=True)
    assert command("export", demo_run, "--out", "base").out.strip() == "base/10"

    def mirrored(*arguments, original=signatures.cropping_function, **options):
        crop_photos = original(*arguments, **options)
        return lambda contents: (cut := crop_photos(contents))._replace(crops=cut.crops[:, ::-1])

    monkeypatch.setattr(signatures, "cropping_function", mirrored)
    assert "Nothing was published" in refusal("export", demo_run, "--out", "base")
    assert {path.name for path in Path("base").iterdir() if path.is_dir()} == {"9", "10"}


def test_a_killed_export_leaves_no_version(demo_run):
    arguments = [sys.executable, "-m", "faceattr", "export", demo_run, "--out", "base"]
    with subprocess.Popen(arguments) as process:
        while not list(Path().glob("base/*/model/variables")) and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -9
    assert not [path for path in Path("base").iterdir() if path.name.isdecimal()]
    assert faceattr.export(demo_run, "base").name == "1"


@pytest.mark.skipif(
    not shutil.which("tensorflow_model_server"), reason="needs TF Serving on the PATH"
)
def test_a_real_server_answers_over_rest(moon_run, shared):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    base, photo = moon_run / "serving", shared / "photos/vezina.jpg"
    options = {
        "port": 0,
        "grpc_socket_path": Path("grpc").absolute(),
        "rest_api_port": port,
        "model_name": "faceattr",
        "model_base_path": base,
        "enable_batching": "true",
        "batching_parameters_file": base / "batching.config",
    }
    instances = [
        {"b64": base64.b64encode(content).decode()} for content in (photo.read_bytes(), b"junk")
    ]
    url, body = (
        f"http://127.0.0.1:{port}/v1/models/faceattr:predict",
        json.dumps({"instances": instances}),
    )
    with subprocess.Popen(
        ["tensorflow_model_server", *(f"--{k}={v}" for k, v in options.items())]
    ) as server:
        try:
            for _ in range(120):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.5)
            good, junk = json.load(urllib.request.urlopen(url, body.encode()))["predictions"]
        finally:
            server.kill()
    expected = faceattr.predict(photo, moon_run)["perceived_age"][0]
    assert (good["face_found"], junk["face_found"]) == (True, False)
    assert good["perceived_age"] == pytest.approx(expected, abs=0.5)
