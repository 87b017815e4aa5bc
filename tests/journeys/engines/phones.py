"""Hands out phones of each engine, and keeps their browsers for the next journey."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.journeys.engines import browsers
from tests.journeys.engines.driven_phone import DrivenPhone, as_on_ios_15, noting_faults
from tests.journeys.engines.wifi import WiFi

# WebKit stands for the oldest iPhone that the site runs on.
DRIVEN = {"webkit": (browsers.webkit, as_on_ios_15), "firefox": (browsers.firefox, noting_faults)}

in_every_engine = pytest.mark.parametrize("engine", ["chromium", *DRIVEN])


class DrivenPhones(ExitStack):
    def __init__(self, new_folder):
        super().__init__()
        self.new_folder = new_folder
        self.idle = {engine: [] for engine in DRIVEN}

    @contextmanager
    def lend(self, engine, base_url):
        driver, wifi = self.idle[engine].pop() if self.idle[engine] else self._start(engine)
        phone = DrivenPhone(driver, wifi, base_url, engine)
        yield phone
        phone.switch_off()
        self.idle[engine].append((driver, wifi))

    def _start(self, engine):
        browser, rewrite = DRIVEN[engine]
        wifi = self.enter_context(WiFi(rewrite))
        return self.enter_context(browser(self.new_folder(engine), wifi)), wifi
