"""Compare each backbone with its PyTorch original, on the same pixels.

pip install torch torchvision timm transformers
python tools/check_backbones.py [NAME...]

It also stores a few of PyTorch's outputs, which the tests compare with.
"""

import json
import sys
from pathlib import Path

import numpy as np

from faceattr.errors import UserError
from faceattr.system.runtime import start_tensorflow

TOLERANCE = 1e-3
REFERENCE = Path(__file__).parents[1] / "tests" / "backbone_reference.json"


def original(name: str, repository: str, pixels: np.ndarray) -> list[np.ndarray]:
    """The last stage, channels last, and the pooled vector."""
    import torch
    import transformers

    batch = torch.from_numpy(pixels).permute(0, 3, 1, 2)
    with torch.no_grad():
        if repository.startswith("timm/"):
            import timm

            maps = timm.create_model(f"hf-hub:{repository}", pretrained=True).eval()
            last = maps.forward_features(batch)
            return [last.permute(0, 2, 3, 1).numpy(), last.mean((2, 3)).numpy()]
        siglip = name.startswith("siglip")
        kind = transformers.SiglipVisionModel if siglip else transformers.Dinov2Model
        options = {"interpolate_pos_encoding": True} if siglip else {}
        result = kind.from_pretrained(repository)(batch, output_hidden_states=True, **options)
        return [result.hidden_states[-1].numpy(), result.pooler_output.numpy()]


def main(names: list[str]) -> None:
    import torch._dynamo  # noqa: F401  (PyTorch has to load before TensorFlow.)

    start_tensorflow()
    from faceattr.backbones import BACKBONES
    from faceattr.models.backbones.building import build_backbone

    worst, reference = 0.0, json.loads(REFERENCE.read_text())
    for name in names or BACKBONES:
        backbone = BACKBONES[name]
        step, extra = backbone.size_rule
        for size in (backbone.size, 4 * step + extra):
            pixels = np.random.default_rng(0).normal(size=(1, size, size, 3)).astype(np.float32)
            try:
                ours = build_backbone(name, size)(pixels)[-2:]
            except UserError:
                print(f"{name}: not checked, as its weights did not download")
                break
            source = getattr(backbone.weights, "whole", backbone.weights)
            theirs = original(name, source.repository, pixels)
            pairs = zip(ours, theirs, strict=True)
            error = max(np.abs(a - b).max() / np.abs(b).max() for a, b in pairs)
            print(f"{name} at {size} px: largest relative error {error:.1e}")
            worst = max(worst, error)
            sums = theirs[1].reshape(8, -1).sum(axis=1, dtype=float)
            reference[name] = {"size": size, "sums": sums.round(4).tolist()}
    REFERENCE.write_text(json.dumps(reference, indent=1) + "\n")
    sys.exit(int(worst > TOLERANCE))


if __name__ == "__main__":
    main(sys.argv[1:])
