"""Installed outside the checkout, on top of the pinned packages that these tests run on."""

import re
import sys
import sysconfig
import venv

import pytest

from tests.checkout import commit_a_copy, run
from tests.servers import Installation, direct_session

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return commit_a_copy(tmp_path_factory.mktemp("source"))


def wheel(repository, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository)
    return next(folder.glob("*.whl"))


def git_url(repository, folder):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_serves_its_templates_and_static_files(
    source, repository, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    install = ["--python", home / "bin/python", "install", "--no-deps"]
    run(sys.executable, "-m", "pip", *install, source(repository, tmp_path))
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "pinned.pth").write_text(sysconfig.get_path("purelib"))

    with Installation(tmp_path / "data", [home / "bin/scorekeeper"]).site("--demo") as site:
        browser, demo = direct_session(), re.search(r"http://\S+/t/\S+", site.output)[0]
        pages = [browser.get(url) for url in (site.url, demo, f"{site.url}/api/v1/docs/")]
        assets = {path for page in pages for path in re.findall(r'"(/static/[^"]+)"', page.text)}

        assert [page.status_code for page in pages] == [200] * 3
        assert "Friday Night Knockout" in pages[1].text
        assert {path.rpartition(".")[2] for path in assets} >= {"css", "js", "svg"}
        assert {browser.get(site.url + path).status_code for path in assets} == {200}
