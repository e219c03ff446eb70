"""Remakes docs/report.png from the report that `make all` left in results/local.

python -m tests.report.picture [RUN]
"""

import io
import sys
from pathlib import Path

from PIL import Image

from tests.report.chromium import DESKTOP, chromium

PICTURE = Path(__file__).parents[2] / "docs" / "report.png"


def main(run="results/local"):
    with chromium() as browser:
        page = browser.new_page(viewport=DESKTOP)
        page.goto(Path(run, "report.html").resolve().as_uri())
        box = page.locator("#summary").bounding_box()
        clip = {"x": 40, "y": 0, "width": 1200, "height": box["y"] + box["height"] + 24}
        screen = Image.open(io.BytesIO(page.screenshot(clip=clip, full_page=True)))
    screen.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
