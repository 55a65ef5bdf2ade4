"""Scoring photos and video, through the commands, Python and the SavedModel."""

import itertools
import os
from contextlib import closing
from pathlib import Path
from statistics import fmean

import cv2
import numpy as np

import faceattr
from faceattr.backbones import BACKBONES
from faceattr.media.video import read_frames
from faceattr.media.video_writer import VideoWriter
from faceattr.models.to_openvino import as_graph
from faceattr.saved.locating import SHIPPED
from faceattr.system.engine import Engine
from faceattr.system.parallel import THREADS, thread_map
from faceattr.system.runtime import start_tensorflow
from tools.benchmark import baselines
from tools.benchmark.measure import command, isolated, python, row, timed
from tools.cpp_loader import Session
from tools.shipping import shared_data

FAST = "impressions-fast"
PLAIN = "OpenCV and Keras, same network"
SIGLIP = "google/siglip2-base-patch16-224"
PYTORCH = "SigLIP-B in PyTorch, ready crops"
REQUESTS_A_TURN = 10
ROUNDS = 3  # Each side's best counts, since a shared machine only ever slows a job.
PAPER = "Paper's dominance network, ready crops"


def portrait(name: str, width: int, height: int) -> Path:
    photo = cv2.imread(str(shared_data("london") / "neutral_front/001_03.jpg"))[84:590]
    cv2.imwrite(name, cv2.resize(photo, (width, height)))
    return Path(name)


def folder_of(originals: list[Path], count: int) -> Path:
    folder = Path(f"{originals[0].stem}-{count}")
    folder.mkdir(exist_ok=True)
    for number, original in zip(range(count), itertools.cycle(originals)):
        (folder / f"{number}.jpg").symlink_to(original.resolve())
    return folder


def start() -> None:
    row("`--help`", command("search", "--help"), "Importing Keras", python("-c", "import keras")[0])
    plain = python("-c", baselines.KERAS_SCRIPT, SHIPPED / FAST / "model.keras", 1).seconds
    photo = portrait("photo.jpg", 640, 480)
    row("`predict`, fast, 1 photo", command("predict", photo, "--model", FAST), "Keras", plain)


def photos() -> None:
    """London's photos are 675 pixels a side, and no model was tuned on them."""
    london = sorted(shared_data("london").glob("*/*.jpg"))
    paper = isolated(baselines.papers_network_on_one_crop)
    for count in (1000, 10_000):
        cost = command("predict", folder_of(london, count), "--model", FAST)
        row(f"`predict`, fast, {count:,} photos", cost, PAPER, count * paper)
    large = portrait("phone.jpg", 4000, 3000)
    plain = isolated(baselines.opencv_and_keras, FAST, [london[0], large])
    cost = command("predict", folder_of([large], 200), "--model", FAST)
    row("`predict`, fast, 200 photos of 12 MP", cost, PLAIN, 200 * plain[1])
    isolated(_loaded, FAST, london, (20, 200), PLAIN, plain[0])


def default_model() -> None:
    """It needs `pip install torch transformers`. Only our side's time includes starting up."""
    london = sorted(shared_data("london").glob("*/*.jpg"))
    os.environ["FACEATTR_CACHE"] = "cache"
    BACKBONES["siglip2-b"].weights.fetch()
    once = python("-c", baselines.PYTORCH_ONCE, SIGLIP).seconds
    for job in ("its first use", "1 photo"):
        cost = command("predict", london[0])
        row(f"`predict`, `impressions`, {job}", cost, "A PyTorch script", once)
    before = baselines.pytorch_on_one_crop(SIGLIP)
    isolated(_loaded, "impressions", london, (10, 100), PYTORCH, before)
    cost = command("predict", folder_of(london, 1000), "--out", "scores.csv")
    each = fmean([before, baselines.pytorch_on_one_crop(SIGLIP)])  # A shared machine's pace drifts.
    row("`predict`, `impressions`, 1,000 photos", cost, PYTORCH, 1000 * each)


def _loaded(model: str, paths: list[Path], counts: tuple[int, ...], name: str, each: float) -> None:
    predictor = faceattr.Predictor(model)
    predictor.predict(paths[-4:])
    for count in counts:
        cost = timed(predictor.predict, paths[:count])
        row(f"`Predictor`, `{model}`, {count} photos", cost, name, count * each)


def video() -> None:
    clip = shared_data("videos") / "book.mkv"
    frames = [frame.pixels for frame in itertools.islice(read_frames(clip), 60)]
    cases = [
        ("640×480", 1, 150),
        ("640×480", 1, 1500),
        ("1920×1080", 1, 600),
        ("1920×1080", 2, 600),
    ]
    for size, tiles, count in cases:
        width, height = map(int, size.split("×"))
        shown = [cv2.resize(np.tile(f, (tiles, tiles, 1)), (width, height)) for f in frames]
        with closing(VideoWriter(Path("clip.mp4"), height, width)) as writer:
            for number, frame in zip(range(count), itertools.cycle(shown + shown[::-1])):
                writer.write(frame, number / 30)
        cv2.imwrite("frame.bmp", shown[0][..., ::-1])
        plain, costs = [], []
        for _ in range(ROUNDS):
            plain += isolated(baselines.opencv_and_keras, FAST, [Path("frame.bmp")], 60)
            costs.append(command("video", "clip.mp4"))
        job = f"`video`, {count:,} frames of {size}, {tiles**2} face{'s' * (tiles > 1)}"
        row(job, min(costs), PLAIN, count * min(plain))
        if count == 1500:
            row("The same, with `--render`", command("video", "clip.mp4", "--render", "out.mp4"))


def serving() -> None:
    photo = portrait("photo.jpg", 640, 480)
    for model, requests in ((FAST, 300), ("impressions", 30)):
        command("export", model, "--out", model)
        isolated(_served, model, photo, requests)


def _served(model: str, photo: Path, requests: int) -> None:
    """The two take turns, so that a change in the machine's speed falls on both."""
    start_tensorflow()  # It turns oneDNN on, for both.
    plain_scorer = baselines.plain_scorer(model)
    session = Session(Path(model, "1"))
    content = photo.read_bytes()

    def ask(batch: int) -> None:
        session.run("serving_default", {"image_bytes": [content] * batch})

    ask(16)
    plain_scorer(photo)
    singles, plains, batches = [], [], []
    for _ in range(requests // REQUESTS_A_TURN):
        singles += [timed(ask, 1) for _ in range(REQUESTS_A_TURN)]
        plains += [timed(plain_scorer, photo).seconds for _ in range(REQUESTS_A_TURN)]
        batches.append(timed(ask, 16))
    singles.sort()
    plain = np.median(plains)
    row(f"SavedModel, `{model}`, median of {requests}", singles[requests // 2], PLAIN, plain)
    row("The same, 99th percentile", singles[int(0.99 * requests)])
    row("The same, a batch of 16", sorted(batches)[len(batches) // 2], PLAIN, 16 * plain)


def runtimes() -> None:
    """One crop at a time on each core, in float32. It needs `pip install ai-edge-litert`."""
    start_tensorflow()
    import keras
    from ai_edge_litert.interpreter import Interpreter

    from faceattr.models.backbones.building import build_backbone

    trunk = build_backbone("dinov2-s", 196)
    networks = {
        f"`{FAST}`": (faceattr.load_model(FAST).network, 400),
        "DINOv2-S": (keras.Model(trunk.input, trunk.outputs[-1]), 30),
    }
    for name, (network, count) in networks.items():
        crops = np.zeros((count, *network.input_shape[1:]), np.float32)
        engine = Engine(as_graph(network))
        engine(crops[0])
        ours = timed(list, thread_map(engine, crops))
        network.export("model.tflite", "litert", verbose=False)
        interpreters = [Interpreter("model.tflite", num_threads=1) for _ in range(THREADS)]
        for interpreter in interpreters:
            interpreter.allocate_tensors()
            interpreter.invoke()
        share = range(count // THREADS)
        theirs = timed(list, thread_map(lambda i, n=share: [i.invoke() for _ in n], interpreters))
        row(f"OpenVINO, {name}, {count} crops", ours, "LiteRT", theirs.seconds)


CASES = (start, default_model, photos, video, serving, runtimes)
