"""Write the next version of a SavedModel, and publish it only if it agrees with Keras."""

import io
import tempfile
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from PIL import Image

from faceattr.datasets.drawing import Look, draw_face
from faceattr.errors import UserError
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import detect_faces
from faceattr.inference.serving import server_files
from faceattr.inference.serving.signatures import trait_signatures
from faceattr.training.card import model_card
from faceattr.training.trained import Trained

TOLERANCE = 0.05  # In standard deviations of the training ratings.
SAMPLE_FACE = Look(0.3, 0.4, 0, 0, 0, 0.5, -0.5, (160, 170, 180), (0, 0))  # YuNet finds it.

Requests = dict[str, dict[str, np.ndarray]]


def publish(trained: Trained, base: Path) -> Path:
    """The server polls `base` for numbered folders, so the model is renamed into place last."""
    if base.exists() and not base.is_dir():
        raise UserError(f"{base} is a file. Give a folder to export into.")
    base.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=base) as staging:
        staged = Path(staging, "model")
        archive = keras.export.ExportArchive()
        archive.track(trained.network)
        for name, signature in trait_signatures(trained).items():
            archive.add_endpoint(name, signature.function, signature.inputs)
        archive.write_out(str(staged), verbose=False)

        requests, expected = _examples(trained)
        _check(staged, requests, expected, np.array([trait.sd for trait in trained.about.traits]))
        server_files.write_warm_up(staged, requests)
        (staged / "assets.extra" / "README.md").write_text(model_card(trained.about), "utf-8")
        server_files.write_configs(base)
        versions = [int(path.name) for path in base.iterdir() if path.name.isdecimal()]
        return staged.rename(base / str(max(versions, default=0) + 1))


def run_signatures(version: Path, requests: Requests) -> dict[str, dict[str, np.ndarray]]:
    """Through a session, as the server does: eager loading hides variables that were not saved."""
    with tf.compat.v1.Session(graph=tf.Graph()) as session:
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], str(version)).signature_def
        return {
            name: session.run(
                {key: tensor.name for key, tensor in signatures[name].outputs.items()},
                {signatures[name].inputs[key].name: value for key, value in inputs.items()},
            )
            for name, inputs in requests.items()
        }


def _examples(trained: Trained) -> tuple[Requests, dict[str, np.ndarray]]:
    """A drawn face, so that no one's photo is stored in the warm-up requests."""
    about = trained.about
    photo = np.asarray(Image.fromarray(draw_face(SAMPLE_FACE)).resize((288, 288)))
    encoded = io.BytesIO()
    Image.fromarray(photo).save(encoded, "PNG")
    face = None if about.origin.cropped else detect_faces(photo)[0]
    crops = crop_face(photo, face, about.crop)[None].astype(np.float32)
    scores = trained.network(crops, training=False)["scores"].numpy()
    requests = {
        "serving_default": {"image_bytes": np.array([encoded.getvalue()], object)},
        "crops": {"crops": crops},
    }
    return requests, {trait.column: scores[:, i] for i, trait in enumerate(about.traits)}


def _check(
    version: Path, requests: Requests, expected: dict[str, np.ndarray], spreads: np.ndarray
) -> None:
    for signature, outputs in run_signatures(version, requests).items():
        for (name, wanted), spread in zip(expected.items(), spreads, strict=True):
            if not np.allclose(outputs[name], wanted, rtol=0, atol=TOLERANCE * spread):
                raise UserError(
                    f"The export's {signature} gives {name} = {outputs[name]}, and the Keras model "
                    f"{wanted}. Nothing was published. Please report this."
                )
