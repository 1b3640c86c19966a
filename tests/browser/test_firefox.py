"""The two days of test_two_days.py in Firefox, which Playwright cannot drive as Debian ships it."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from authoring.browser import IN_VIEW as PANEL
from authoring.browser import PATIENCE, jupyterlab
from puzzlelib.course.exercises import load
from tests.browser.pupil import HEART


class Window:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector, text=""):
        def found():
            matches = (e for e in self.all(selector) if text in e.get_property("textContent"))
            return next(matches, None)

        element = self.until(found)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def click(self, selector, text=""):
        self.until(lambda: self.find(selector, text).click() or True)

    def live(self, heading):
        self.find(f"{PANEL} h1", heading)
        self.find(f"{PANEL} .pz-bar")
        self.until(lambda: not self.all(f"{PANEL} .pz-still, #jupyterlab-splash"))

    def drag(self, start, end, right=False):
        """On the first grid, which has five rows and five columns."""
        cells = self.find(f"{PANEL} .pz-cells")
        side, mouse = cells.size["width"] / 5, ActionChains(self.driver, duration=20)
        for (r, c), act in [(start, mouse.click_and_hold), (end, mouse.release)]:
            mouse.move_to_element_with_offset(cells, int((c - 2) * side), int((r - 2) * side))
            if not right:
                act()
        (mouse.context_click() if right else mouse).perform()
        self.until(lambda: not self.all(".pz[data-waiting]"))

    @property
    def rows(self):
        return self.find(f"{PANEL} .pz-picture svg").get_dom_attribute("aria-label").split()


@contextmanager
def firefox(address):
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (binary and (gecko := shutil.which("geckodriver"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Firefox and geckodriver.")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    for argument in ("-headless", "--width=1366", "--height=853"):
        options.add_argument(argument)
    with webdriver.Firefox(options, webdriver.FirefoxService(gecko)) as driver:
        driver.get(address)
        yield Window(driver)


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
        window.live("00.")
        assert window.rows == HEART
        window.drag((4, 2), (4, 2))
        assert window.rows[4] == "?????"
        window.click(".lm-TabBar-tab[data-kind=Exercices]")
        window.live("Exercices 03")
        window.find(f"{PANEL} .pz-feedback", ": 2 sur 9")
