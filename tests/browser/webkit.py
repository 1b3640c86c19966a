"""WebKitGTK through Selenium, on a screen of its own. It has Safari's engine, and is not Safari."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.firefox import Window


@contextmanager
def webkit():
    if not (shutil.which("Xvfb") and (program := shutil.which("WebKitWebDriver"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Install webkit2gtk-driver and xvfb."
        )
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            with webdriver.WebKitGTK(options, Service(program, env=env)) as driver:
                driver.set_window_size(1366, 853)
                yield Window(driver)
        finally:
            screen.terminate()
