"""A copy installed somewhere else plays and verifies, with the very same logic."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from atplay_mtg.records.releases import current_logic

ROOT = Path(__file__).resolve().parents[1]


def wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of the working copy as it stands, committed or not."""
    git = ["git", f"--git-dir={folder / 'repo.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", "init", "--quiet", "--bare", folder / "repo.git"], check=True)
    subprocess.run([*git, "add", "--all"], check=True, cwd=ROOT)
    subprocess.run([*git, *author, "commit", "--quiet", "--message", "Copy"], check=True, cwd=ROOT)
    return f"git+{(folder / 'repo.git').as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_ends_its_demo_verified(source, tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    # It borrows our dependencies, but not the .pth file that would find this checkout.
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(venv)}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [venv / "bin/python", "-m", "pip", "install", "--quiet", "--ignore-installed"]
    subprocess.run(
        [*pip, "--no-deps", "--no-build-isolation", source(tmp_path)], check=True, cwd=tmp_path
    )

    def run(*arguments):
        command = [venv / "bin/atplay-mtg", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    assert (packages / "atplay_mtg/table/page/index.html").exists()
    assert run("demo")["verdict"] == "verified"
    assert run("release")["cid"] == current_logic().cid
