"""Installed outside the checkout, on top of the pinned packages that these tests run on."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.servers import ROOT, Installation, direct_session, program

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, with nothing that git ignores."""
    folder, git = tmp_path_factory.mktemp("source"), program("git")
    listed = run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Tests", "-c", "user.email=tests@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run(git, *arguments, cwd=folder)
    return folder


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
