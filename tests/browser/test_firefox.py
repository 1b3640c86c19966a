"""The two days of test_two_days.py, in Firefox."""

from selenium.webdriver import ActionChains, Keys

from authoring.browser import IN_VIEW as PANEL
from authoring.browser import jupyterlab
from puzzlelib.course.exercises import load
from tests.browser.firefox import firefox
from tests.browser.pupil import HEART


def test_two_days_in_firefox(tmp_path):
    course, home = tmp_path / "my-course", tmp_path / "home"
    with jupyterlab(course, "fr", home) as server, firefox(server.start) as window:
        window.live("00.")
        window.drag((0, 0), (0, 0), right=True)
        assert window.rows[0] == ".????"
        window.drag((0, 1), (0, 1))
        for r, row in enumerate(HEART):
            window.drag((r, row.index("#") if r else 3), (r, row.rindex("#")))
        window.find(f"{PANEL} .pz-message", "Résolu")

        window.click(f"{PANEL} a[href*='03-nonogram']")
        window.live("03.")
        window.click(f"{PANEL} .pz-bar button", "Exercices")
        window.live("Exercices 03")
        for name in ("seven", "how_many"):
            window.click(f"{PANEL} .cm-line", f"{name} = ")
            keys = ActionChains(window.driver).send_keys(Keys.END).key_down(Keys.SHIFT)
            keys.send_keys(Keys.HOME).key_up(Keys.SHIFT)
            keys.send_keys(load("lesson03").exercises[name].solution_source())
            keys.key_down(Keys.SHIFT).send_keys(Keys.ENTER).key_up(Keys.SHIFT).perform()
        window.find(f"{PANEL} .pz-feedback", ": 2 sur 9")
        window.until(lambda: not window.all(".jp-mod-dirty"))

    with jupyterlab(course, "fr", home) as server, firefox(server.start) as window:
        window.live("Exercices 03")
        window.find(f"{PANEL} .pz-feedback", ": 2 sur 9")
        window.driver.get(server.address("notebooks/fr/00-deduce-or-guess.ipynb"))
        window.live("00.")
        assert window.rows == HEART
        window.drag((4, 2), (4, 2))
        assert window.rows[4] == "?????"
