"""The two days of test_two_days.py, in Firefox."""

from selenium.webdriver import ActionChains, Keys

from authoring.browser import IN_VIEW as PANEL
from authoring.browser import jupyterlab
from tests.browser.firefox import firefox
from tests.browser.pupil import HEART


def test_two_days_in_firefox(tmp_path):
    course, home = tmp_path / "my-course", tmp_path / "home"
    with jupyterlab(course, "fr", home) as server, firefox(server.start) as window:
        window.click("#fr a.start")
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
        window.drag((0, 3), (0, 6))
        window.click(f"{PANEL} button[name=check]")
        window.click(f"{PANEL} input.pz-box")
        ActionChains(window.driver).send_keys("6", Keys.ENTER).perform()
        window.find(f"{PANEL} .pz-feedback", ": 2 sur 9")
        window.until(lambda: not window.all(".jp-mod-dirty"))

    with jupyterlab(course, "fr", home) as server, firefox(server.start) as window:
        window.click("#fr .resume", "Exercices 03")
        window.live("Exercices 03")
        window.find(f"{PANEL} .pz-feedback", ": 2 sur 9")
        window.driver.get(server.address("notebooks/fr/00-deduce-or-guess.ipynb"))
        window.live("00.")
        assert window.rows == HEART
        window.drag((4, 2), (4, 2))
        assert window.rows[4] == "?????"
