"""Firefox through Selenium: Playwright cannot drive it as Debian ships it."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from authoring.browser import IN_VIEW as PANEL
from authoring.browser import PATIENCE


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
        """On the first grid."""
        cells = self.find(f"{PANEL} .pz-cells")
        rows, columns = (int(cells.get_dom_attribute(f"data-{n}")) for n in ("rows", "columns"))
        side, mouse = cells.size["width"] / columns, ActionChains(self.driver, duration=20)
        for (r, c), act in [(start, mouse.click_and_hold), (end, mouse.release)]:
            x, y = (c + 0.5 - columns / 2) * side, (r + 0.5 - rows / 2) * side
            mouse.move_to_element_with_offset(cells, int(x), int(y))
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
