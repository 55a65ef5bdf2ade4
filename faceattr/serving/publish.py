"""Write the next version of a SavedModel, and publish it only if it agrees with Keras."""

import tempfile
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

from faceattr.errors import UserError
from faceattr.saved.description import About
from faceattr.saved.model_card import model_card
from faceattr.serving import server_files
from faceattr.serving.signatures import Requests, Service
from faceattr.system.storage import PARTIAL

TOLERANCE = 0.05  # In standard deviations of the training ratings.


def publish(service: Service, about: About, base: Path) -> Path:
    """The server polls `base` for numbered folders, so the model is renamed into place last."""
    if base.exists() and not base.is_dir():
        raise UserError(f"{base} is a file. Give a folder to export into.")
    base.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=base) as staging:
        staged = Path(staging, "model")
        archive = keras.export.ExportArchive()
        for resource in service.resources:
            archive.track(resource)
        for name, signature in service.signatures.items():
            archive.add_endpoint(name, signature.function, signature.inputs)
        archive.write_out(str(staged), verbose=False)

        _check(staged, service, about)
        server_files.write_warm_up(staged, service.requests)
        (staged / "assets.extra" / "README.md").write_text(model_card(about), "utf-8")
        server_files.write_configs(base)
        versions = [int(path.name) for path in base.iterdir() if path.name.isdecimal()]
        return staged.rename(base / str(max(versions, default=0) + 1))


def run_signatures(version: Path, requests: Requests) -> dict[str, dict[str, np.ndarray]]:
    """Through a session, as the server does: eager loading hides variables that were not saved."""
    with tf.compat.v1.Session(graph=tf.Graph(), config=_for_one_request()) as session:
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], str(version)).signature_def
        return {
            name: session.run(
                {key: tensor.name for key, tensor in signatures[name].outputs.items()},
                {signatures[name].inputs[key].name: value for key, value in inputs.items()},
            )
            for name, inputs in requests.items()
        }


def _for_one_request() -> tf.compat.v1.ConfigProto:
    """Functions are inlined, and nothing else is optimised: that would take a third of an export's
    time. With no optimiser at all, each function would be optimised in full as it is called."""
    config = tf.compat.v1.ConfigProto()
    config.graph_options.rewrite_options.optimizers.extend(["pruning", "function"])
    config.graph_options.rewrite_options.meta_optimizer_iterations = 1
    return config


def _check(version: Path, service: Service, about: About) -> None:
    for signature, outputs in run_signatures(version, service.requests).items():
        if "embedding" in outputs:  # It gives no score.
            continue
        for (name, wanted), trait in zip(service.expected.items(), about.traits, strict=True):
            if not abs(outputs[name][0] - wanted) <= TOLERANCE * trait.sd:
                raise UserError(
                    f"The export's {signature} gives {name} = {outputs[name][0]}, and the Keras "
                    f"model {wanted}. Nothing was published. Please report this."
                )
