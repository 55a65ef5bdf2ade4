"""Rebuild the average face that `faceattr-explain` uses for a model without photos of its own.

FACEATTR_ASSETS=... python -m tools.build_average_face
"""

from PIL import Image

from faceattr.explanation.placed import Placed, average_of, places_in_crop
from faceattr.faces.geometry import Crop
from faceattr.inference.photos import find_faces, list_sources, pixels_of
from faceattr.saved.locating import AVERAGE_FACE
from tools.shipping import shared_data

CROP = Crop(384, 384, 2.0)  # As wide as any view, at a view's scale.
FACES = 300

if __name__ == "__main__":
    sources = list_sources([shared_data("omi") / f"images/{n}.jpg" for n in range(1, FACES + 1)])
    found = [face for face in find_faces(sources, CROP, cropped=False) if not face.number]
    faces = [
        Placed(face.crop, places_in_crop(pixels_of(source), face.detection, CROP))
        for source, face in zip(sources, found, strict=True)
        if face.crop is not None
    ]
    Image.fromarray(average_of(faces).pixels).save(AVERAGE_FACE, quality=95)
