"""Remakes docs/report.png, the first screen of a simulated full-size run.

python -m tests.report.picture
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from cqs.analysis import analyze_run
from cqs.pipeline.analyzing import write_outputs
from tests.report.chromium import DESKTOP, chromium
from tests.support.score_rows import records_in
from tests.support.synthetic_run import build_run

PICTURE = Path(__file__).parents[2] / "docs" / "report.png"
NOTICE = (
    '<p class="notice"><strong>Simulated.</strong> Every answer and score here came from a random '
    "number generator, with an effect planted. This is not a result.</p>"
)


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        run = build_run(folder, name="simulated")
        write_outputs(run.path, analyze_run(run), records_in(run), None)
        page = browser.new_page(viewport=DESKTOP)
        page.goto((run.path / "report.html").as_uri())
        summary = page.locator("#summary")
        summary.evaluate("(top, notice) => top.insertAdjacentHTML('afterbegin', notice)", NOTICE)
        box = summary.bounding_box()
        clip = {"x": 40, "y": 0, "width": 1200, "height": box["y"] + box["height"] + 24}
        screen = Image.open(io.BytesIO(page.screenshot(clip=clip, full_page=True)))
    screen.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
