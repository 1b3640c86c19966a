"""Film lesson 03's lab in JupyterLab, for the two READMEs: `python -m tests.browser.animation`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from authoring.browser import Notebook, chromium, jupyterlab
from authoring.sources import LANGUAGES, ROOT
from tests.browser.pupil import grid_of

LESSON = "notebooks/{}/03-nonogram-extreme-placements.ipynb"
ARROW = [(0, 0), (0, 22), (6, 17), (10, 25), (14, 23), (10, 15), (17, 15)]


def film(lab):
    """Yield each picture, and the milliseconds that it stays."""

    def shot(cell, pause):
        (x, y), box = lab.point(cell), lab.root.bounding_box()
        image = Image.open(io.BytesIO(lab.root.screenshot())).convert("RGB")
        arrow = [(x - box["x"] + dx, y - box["y"] + dy) for dx, dy in ARROW]
        ImageDraw.Draw(image).polygon(arrow, "black", "white")
        return image, pause

    for columns in ([7, 6], [0, 1, 2]):
        yield shot((0, columns[0]), 1800)
        for start, end in zip(columns, columns[1:]):
            lab.drag((0, start), (0, end))
            yield shot((0, end), 600)
    yield shot((3, 7), 2200)
    lab.click((3, 7))
    yield shot((3, 7), 1200)
    lab.keys("a")
    yield shot((3, 7), 5000)


def main():
    for language in LANGUAGES:
        with (
            TemporaryDirectory() as folder,
            jupyterlab(Path(folder), language) as server,
            chromium() as browser,
        ):
            tab = Notebook(browser.new_page(viewport={"width": 1200, "height": 1000}))
            tab.open(server.address(LESSON.format(language))).wait_until_live()
            images, pauses = zip(*film(grid_of(tab, 'slide_blocks([2, 1, 3], "??????????")')))
        size = tuple(map(max, zip(*(image.size for image in images))))
        first, *others = frames = [Image.new("RGB", size, "white") for _ in images]
        for frame, image in zip(frames, images):
            frame.paste(image)
        path = ROOT / f"docs/lab.{language}.gif"
        first.save(path, save_all=True, append_images=others, duration=pauses, loop=0)


if __name__ == "__main__":
    main()
