"""The product as others install it: built, put in a new environment, and run far from here."""

import re
import shutil
import site
import subprocess
import sys
import tomllib
import venv

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import install as installer
from tests.processes import ROOT, run

SHIPPED = ("adapters", "agent", "bot", "migrations", "pyproject.toml", "README.md", ".gitignore")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")

pytestmark = pytest.mark.slow


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    for path in (ROOT / name for name in SHIPPED if (ROOT / name).exists()):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / path.name)
    return folder


@pytest.fixture
def environment(tmp_path):
    """It borrows our libraries, so that nothing is downloaded, but not our editable install."""
    folder = tmp_path / "environment"
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    return folder


def wheel(source):
    call(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    committer = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        call("git", *committer, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_an_install_runs_the_main_job_outside_the_checkout(
    package, source, environment, tmp_path
):
    install = ("-m", "pip", "install", "--ignore-installed", "--no-compile", *OFFLINE)
    call(environment / "bin/python", *install, package(source), cwd=tmp_path)
    shutil.rmtree(source)
    installed = {"program": [environment / "bin/tablescout"], "pythonpath": None}

    chat = await run(tmp_path, "chat", typed="find new restaurants\nadd 1\n", **installed)

    assert chat.status == 0, chat.errors
    assert "Added by" in chat.output


def test_the_pins_cover_what_the_project_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    run_time, tools = project["dependencies"], project["optional-dependencies"]["dev"]
    for group, wanted in {"run": run_time, "dev": run_time + tools}.items():
        lines = (ROOT / f"requirements/{group}.txt").read_text().splitlines()
        pins = [Requirement(line) for line in lines if not line.startswith("#")]
        versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
        for each in map(Requirement, wanted):
            pinned = versions.get(canonicalize_name(each.name))
            assert pinned and pinned in each.specifier, f"{each}: run scripts/pin"


def test_uv_is_given_the_index_and_certificate_that_pip_would_use():
    listing = [
        ":env:.index-url='https://mirror.example/simple?a=b'",
        "global.index-url='https://other.example/simple'",
        "global.cert='/etc/company.pem'",
        r"install.find-links='\n/wheels\n/more'",
        "download.proxy='http://proxy.example'",
    ]
    assert installer.uv_environment("\n".join(listing)) == {
        "UV_INDEX_STRATEGY": "unsafe-first-match",
        "UV_INDEX_URL": "https://mirror.example/simple?a=b",
        "SSL_CERT_FILE": "/etc/company.pem",
        "UV_FIND_LINKS": "/wheels,/more",
    }


def test_a_step_of_the_installation_shows_that_it_is_going_on(capsys, monkeypatch):
    monkeypatch.setattr(installer, "DOT_SECONDS", 0.01)
    installer.step("Fetching", "sleep", "0.5")
    assert re.fullmatch(r"  Fetching \.+ done in \d+ s\n", capsys.readouterr().err)
