"""A Keras model, converted once for OpenVINO. After that, scoring needs no TensorFlow."""

import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from faceattr.engine import Engine, core, openvino
from faceattr.inference.locate import load_model
from faceattr.storage import atomic, cache_folder, file_digest

if TYPE_CHECKING:
    import keras

GRAPH = "model.xml"
KEPT = 4  # Conversions in the cache. One can take 400 MB.


def load_engine(model: Path) -> Engine:
    """A shipped model may come converted. Others are cached by their content."""
    folder = model
    if not (folder / GRAPH).exists():
        digests = [file_digest(path)[:16] for path in sorted(model.glob("*.keras"))]
        version = openvino().__version__.split("-")[0]
        folder = cache_folder() / "converted" / "-".join([version, *digests])
        if not folder.exists():
            _add_to_cache(model, folder)
        folder.touch()
    return Engine(core().read_model(folder / GRAPH))


def convert(network: "keras.Model", folder: Path, halved: bool = False) -> None:
    """For one crop at a time. `halved` stores the weights as float16."""
    import tensorflow as tf

    weights = [
        [variable.numpy() for variable in variables]
        for variables in (network.trainable_variables, network.non_trainable_variables)
    ]
    frozen = tf.function(
        lambda pixels: network.stateless_call(*weights, pixels, training=False)[0], autograph=False
    ).get_concrete_function(tf.TensorSpec((1, *network.input_shape[1:])))
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        graph = tf.io.write_graph(frozen.graph, scratch, "model.pb", as_text=False)
        converted = core().read_model(graph)
        # Captured tensors, such as a Normalization's statistics, arrive as inputs.
        captured = {placeholder.op.name: value for value, placeholder in frozen.graph.captures}
        for parameter in converted.get_parameters():
            if (value := captured.get(parameter.friendly_name.removesuffix(":0"))) is not None:
                parameter.output(0).replace(openvino().opset13.constant(value.numpy()).output(0))
        results = [converted.output(tensor.name) for tensor in frozen.outputs]
        for name, result in zip(sorted(frozen.structured_outputs), results, strict=True):
            result.set_names({name})
        pixels = converted.input(frozen.inputs[0].name).node
        pruned = openvino().Model([result.node for result in results], [pixels], "faceattr")
        openvino().save_model(pruned, folder / GRAPH, compress_to_fp16=halved)


def _add_to_cache(model: Path, folder: Path) -> None:
    network = load_model(model).network
    try:
        with atomic(folder) as staged:
            staged.mkdir()
            convert(network, staged)
    except OSError:
        if not folder.exists():  # Otherwise another process was quicker.
            raise
    newest_first = sorted(folder.parent.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)
    for old in newest_first[KEPT:]:
        shutil.rmtree(old, ignore_errors=True)
