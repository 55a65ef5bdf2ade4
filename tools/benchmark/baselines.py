"""What a user would write without faceattr. Times are in seconds."""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from faceattr import load_model
from faceattr.faces.yunet_layers import YUNET
from faceattr.families.registry import load_config
from faceattr.system.runtime import start_tensorflow
from tools.benchmark.measure import python, timed

KERAS_SCRIPT = """
import sys, keras, numpy
import faceattr.models.extractor
model = keras.saving.load_model(sys.argv[1])
crops = numpy.zeros((int(sys.argv[2]), *model.input_shape[1:]))
model.predict(crops, verbose=0) if len(crops) else model.export("plain")
"""
PYTORCH_SCRIPT = """
import pathlib, sys, time, torch, transformers
torch.set_grad_enabled(False)
def seconds_each(precision, batch, batches):
    model = transformers.SiglipVisionModel.from_pretrained(sys.argv[1], dtype=precision).eval()
    crops = torch.randn(batch, 3, 224, 224, dtype=precision)
    model(crops)
    started = time.perf_counter()
    for _ in range(batches):
        model(crops)
    return (time.perf_counter() - started) / batch / batches
times = [seconds_each(torch.float32, 8, 6)]
if seconds_each(torch.bfloat16, 1, 1) < 2 * times[0]:
    times.append(seconds_each(torch.bfloat16, 8, 6))
pathlib.Path("pytorch.txt").write_text(str(min(times)))
"""
PYTORCH_ONCE = """
import sys, torch, transformers
with torch.no_grad():
    transformers.SiglipVisionModel.from_pretrained(sys.argv[1])(torch.zeros(1, 3, 224, 224))
"""
PANDAS_SCRIPT = """
import sys, pandas
path, value, *keys = sys.argv[1:]
pandas.read_csv(path).groupby(keys)[value].agg(["mean", "std", "count"]).to_csv(sys.stdout)
"""


def papers_network_on_one_crop() -> float:
    start_tensorflow()
    from faceattr.families.moon.network import build_moon

    network = build_moon(load_config("paper-dominance"), 1)
    crops = np.zeros((128, *network.input_shape[1:]), np.float32)
    network.predict(crops[:32], verbose=0)
    return timed(network.predict, crops, verbose=0).seconds / len(crops)


def pytorch_on_one_crop(repository: str) -> float:
    """In batches of 8, in the better of float32 and bfloat16."""
    python("-c", PYTORCH_SCRIPT, repository)
    return float(Path("pytorch.txt").read_text())


def opencv_and_keras(model: str, pictures: list[Path], repeats: int = 20) -> list[float]:
    score = plain_scorer(model)
    return [np.median([timed(score, path).seconds for _ in range(repeats)]) for path in pictures]


def plain_scorer(model: str) -> Callable[[Path], None]:
    """It reads a picture, finds its faces at up to 640 pixels, and scores their boxes."""
    network = load_model(model).network
    from faceattr.training.batching import as_batch

    detector = cv2.FaceDetectorYN.create(str(YUNET.fetch()), "", (640, 640), 0.6)

    def score(path: Path) -> None:
        photo = cv2.imread(str(path))
        scale = min(1, 640 / max(photo.shape))
        photo = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        detector.setInputSize(photo.shape[1::-1])
        boxes = detector.detect(photo)[1][:, :4].astype(int).clip(0)
        size = network.input_shape[1:3]
        crops = [cv2.resize(photo[y : y + h, x : x + w, ::-1], size) for x, y, w, h in boxes]
        network.predict_on_batch(as_batch(crops))  # A lone crop may take oneDNN's slow path.

    return score
