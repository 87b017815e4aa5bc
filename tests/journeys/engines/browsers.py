"""Starts WebKit and Firefox under WebDriver. Neither keeps a page in memory for Back."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.servers import program


@contextmanager
def firefox(folder, wifi):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": wifi.port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": wifi.port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "dom.security.https_first": False,
        "browser.sessionhistory.max_total_viewers": 0,
        # Fewer processes, for a quicker start.
        "fission.autostart": False,
        "dom.ipc.processPrelaunch.enabled": False,
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=_at_home_in(folder))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(390, 930)
        yield driver


@contextmanager
def webkit(folder, wifi):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(Path(__file__).with_name("webkit_browser.py"))
    options.add_argument(str(folder))
    options.add_argument(f"http://127.0.0.1:{wifi.port}")
    with _screen() as display:
        env = _at_home_in(folder) | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _at_home_in(folder):
    return {**os.environ, "HOME": str(folder)}


@contextmanager
def _screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "500x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
