"""The pretrained networks. Each one's size, normalisation, cost and licence travel with its
weights, which are pinned to a version and a digest."""

from dataclasses import dataclass, field
from typing import Any

from faceattr.system.assets import HubFile, WebFile
from faceattr.system.towers import HubTower

IMAGENET = ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
AROUND_ZERO = ((0.5, 0.5, 0.5), (0.5, 0.5, 0.5))
ZERO_TO_ONE = ((0.0, 0.0, 0.0), (1.0, 1.0, 1.0))
VISION = "vision_model"  # SigLIP's files also hold a text model.
FACE_MESH = "facemesh"  # It gives landmarks, not stages. As a view, it gives the face's shape.


@dataclass(frozen=True)
class Backbone:
    weights: HubFile | HubTower | WebFile
    licence: str
    architecture: str  # A function in `faceattr.models.backbones`, named so as not to load Keras.
    stages: int
    gigaflops: float  # For one picture of the usual size.
    settings: dict[str, Any] = field(default_factory=dict)  # For the architecture.
    size: int = 224
    size_rule: tuple[int, int] = (32, 0)  # Sizes are a multiple of the first, plus the second.
    mean_and_sd: tuple[tuple[float, ...], ...] = IMAGENET

    @property
    def is_transformer(self) -> bool:
        return self.architecture.startswith("transformers:")

    def cost(self, size: int | None) -> float:
        return self.gigaflops * ((size or self.size) / self.size) ** 2


_ALL = (
    Backbone(
        HubTower(
            HubFile(
                "siglip-b",
                "google/siglip-base-patch16-224",
                revision="7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
                sha256="2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8",
            ),
            prefix=VISION,
            sha256="8b42584fcbabb15a05543c99b3ed6538c5622640427636207b5f2c6bfc5e1fb8",
        ),
        licence="Apache-2.0",
        architecture="transformers:siglip",
        settings={"variant": "base"},
        stages=12,
        gigaflops=35.4,
        size_rule=(16, 0),
        mean_and_sd=AROUND_ZERO,
    ),
    Backbone(
        HubTower(
            HubFile(
                "siglip2-b",
                "google/siglip2-base-patch16-224",
                revision="75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2",
                sha256="612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b",
            ),
            prefix=VISION,
            sha256="559f84ed1e4c2e8e469e94a82f369f817a3c84ea093b5681951d286092f3bcf4",
        ),
        licence="Apache-2.0",
        architecture="transformers:siglip",
        settings={"variant": "base"},
        stages=12,
        gigaflops=35.4,
        size_rule=(16, 0),
        mean_and_sd=AROUND_ZERO,
    ),
    Backbone(  # Trained at 384 pixels, where it costs three times as much as at our 224.
        HubTower(
            HubFile(
                "siglip-so400m",
                "google/siglip-so400m-patch14-384",
                revision="9fdffc58afc957d1a03a25b10dba0329ab15c2a3",
                sha256="ea2abad2b7f8a9c1aa5e49a244d5d57ffa71c56f720c94bc5d240ef4d6e1d94a",
            ),
            prefix=VISION,
            sha256="65a3b274f274b7c669e61528b25f68cdb6682dc00fc062488043c68243b6cb53",
        ),
        licence="Apache-2.0",
        architecture="transformers:siglip",
        settings={"variant": "so400m"},
        stages=27,
        gigaflops=220,
        size_rule=(14, 0),
        mean_and_sd=AROUND_ZERO,
    ),
    Backbone(
        HubFile(
            "dinov2-s",
            "facebook/dinov2-small",
            revision="ed25f3a31f01632728cabb09d1542f84ab7b0056",
            sha256="ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
        ),
        licence="Apache-2.0",
        architecture="transformers:dinov2",
        stages=12,
        gigaflops=12.2,
        size_rule=(14, 0),
    ),
    Backbone(
        HubFile(
            "densenet121",
            "timm/densenet121.tv_in1k",
            revision="f0d0f2698a02cb133b09d48396db6e1e46fe9f3b",
            sha256="c894c6d9caa317a8ca1942986dee7a16a86c77734a4d691d2abe05389cfef358",
        ),
        licence="Apache-2.0",
        architecture="convnets:densenet",
        settings={"growth": 32, "depths": (6, 12, 24, 16)},
        stages=4,
        gigaflops=5.2,
    ),
    Backbone(
        HubFile(
            "densenet161",
            "timm/densenet161.tv_in1k",
            revision="359c7ecf29a2da61381f4725fe59889ca80ad29b",
        ),
        licence="Apache-2.0",
        architecture="convnets:densenet",
        settings={"growth": 48, "depths": (6, 12, 36, 24)},
        stages=4,
        gigaflops=14.3,
    ),
    Backbone(
        HubFile(
            "densenet169",
            "timm/densenet169.tv_in1k",
            revision="8c033a1f91d746e37e23229bf0445fff2125c89e",
        ),
        licence="Apache-2.0",
        architecture="convnets:densenet",
        settings={"growth": 32, "depths": (6, 12, 32, 32)},
        stages=4,
        gigaflops=6.2,
    ),
    Backbone(
        HubFile(
            "resnet50",
            "timm/resnet50.a1_in1k",
            revision="767268603ca0cb0bfe326fa87277f19c419566ef",
            sha256="773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb",
        ),
        licence="Apache-2.0",
        architecture="convnets:resnet50",
        stages=4,
        gigaflops=8.2,
    ),
    Backbone(
        HubFile(
            "mobilenetv3",
            "timm/mobilenetv3_large_100.ra_in1k",
            revision="96f46a1c52932f27492dff66c72378eb99b443a7",
            sha256="f425af34cc1cead2b5d6211f789a1f30b94835dc32f9c0fcc5a916e4fd2dde85",
        ),
        licence="Apache-2.0",
        architecture="convnets:mobilenet_v3",
        stages=5,
        gigaflops=0.52,
        size=225,
        size_rule=(32, 1),
    ),
    Backbone(
        WebFile(
            FACE_MESH,
            "face_landmark.tflite",
            url=(
                "https://storage.googleapis.com/mediapipe-assets/face_landmark.tflite"
                "?generation=1676316347980492"
            ),
            sha256="1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
        ),
        licence="Apache-2.0",
        architecture="facemesh:face_mesh",
        stages=0,
        gigaflops=0.07,
        size=192,
        mean_and_sd=ZERO_TO_ONE,
    ),
)
BACKBONES = {backbone.weights.folder: backbone for backbone in _ALL}
