"""No script needs what iOS 15.0 lacks, and a newer style stands only inside `@supports`."""

import re

import pytest

from tests.oldest_phone import NEWER_SCRIPT, NEWER_STYLE, without_enhancements
from tests.servers import ROOT

COMMENT = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*", re.DOTALL)


def newer_than_ios_15(source, suffix):
    source = COMMENT.sub("", source)
    if suffix == ".css":
        return [found[0] for found in NEWER_STYLE.finditer(without_enhancements(source))]
    return [found[0] for found in NEWER_SCRIPT.finditer(source)]


@pytest.mark.parametrize("suffix", [".js", ".css"])
def test_the_site_uses_none_of_it(suffix):
    files = sorted(ROOT.glob(f"*/static/**/*{suffix}"))
    found = {
        path.name: newer
        for path in files
        if (newer := newer_than_ios_15(path.read_text(encoding="utf-8"), suffix))
    }
    assert files
    assert found == {}


def test_the_check_finds_what_is_newer_and_passes_over_what_is_guarded():
    script = "// structuredClone()\nhands.at(-1); format(event.submitter);"
    assert newer_than_ios_15(script, ".js") == ["at(", ".submitter"]
    style = "@supports selector(:has(*)) {\n  a:has(b) {\n  }\n}\ndialog {\n  height: 9dvh;\n}\n"
    assert newer_than_ios_15(style, ".css") == ["9dvh"]
