"""Starts Chromium without its address bar, whose pop-ups cost a second for every new phone."""

import re

from tests.servers import program

ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"

_playwrights_flag = None


def launch(chromium, flags):
    global _playwrights_flag
    path = program("chromium", "chromium-browser", "google-chrome")
    # Only the last --disable-features counts, so ours has to repeat Playwright's.
    if not _playwrights_flag:
        with chromium.launch(executable_path=path, args=flags) as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        _playwrights_flag = re.search(r"--disable-features=[\w,]+", command)[0]
    return chromium.launch(
        executable_path=path, args=[*flags, f"{_playwrights_flag},{ADDRESS_BAR}"]
    )
