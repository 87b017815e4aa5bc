"""An uploaded picture as a small JPEG. Only its pixels are kept: not where it was taken."""

from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.errors import InvalidError
from scorekeeper.imports import at_first_use

if TYPE_CHECKING:
    from PIL import Image, ImageOps
else:
    Image, ImageOps = at_first_use("PIL.Image"), at_first_use("PIL.ImageOps")

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_MEGABYTES = 5
# Once decoded. A JPEG is decoded at a fraction of its size, so any camera's is well under this.
MAX_MEGAPIXELS = 25
LONGEST_SIDE = 1200
LIMITS = f"JPEG, PNG, WebP or GIF, of at most {MAX_MEGABYTES} MB."
TOO_MANY_PIXELS = f"The picture has more than {MAX_MEGAPIXELS} megapixels. Choose a smaller copy."


class Jpeg(NamedTuple):
    content: bytes
    width: int
    height: int


def as_jpeg(upload: bytes) -> Jpeg:
    if len(upload) > MAX_MEGABYTES * 2**20:
        message = f"The picture is larger than {MAX_MEGABYTES} MB. Choose a smaller copy."
        raise InvalidError(message, "picture")
    try:
        small = _shrunk(Image.open(BytesIO(upload), formats=FORMATS))
    except Image.DecompressionBombError as error:
        raise InvalidError(TOO_MANY_PIXELS, "picture") from error
    except (OSError, SyntaxError, ValueError) as error:
        message = "That is not a JPEG, PNG, WebP or GIF picture, or it is damaged."
        raise InvalidError(message, "picture") from error
    paper, out = Image.new("RGB", small.size, "white"), BytesIO()
    paper.paste(small, mask=small)
    paper.save(out, "JPEG", quality=80, optimize=True, progressive=True)
    return Jpeg(out.getvalue(), *paper.size)


def _shrunk(image: "Image.Image") -> "Image.Image":
    box = (LONGEST_SIDE, LONGEST_SIDE)
    image.draft("RGB", box)
    if image.width * image.height > MAX_MEGAPIXELS * 10**6:
        raise InvalidError(TOO_MANY_PIXELS, "picture")
    small = image.convert("RGBA")
    small.thumbnail(box)
    return ImageOps.exif_transpose(small)
