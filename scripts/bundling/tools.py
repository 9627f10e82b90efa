"""The build's own tools. This runs on a bare Python, so it imports only the standard library."""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAGING = ROOT / "build" / "bundle"

_TOOLS = ("lief~=0.17", "packaging", "setuptools>=70")


def dependencies() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["dependencies"])


def engine() -> str:
    return next(wanted for wanted in dependencies() if wanted.startswith("panda3d"))


def prepare_tools() -> Path:
    """Gives the Python of an environment that has them."""
    if not shutil.which("micromamba"):
        sys.exit("Bundling needs micromamba, to fetch OpenSSL and licence texts. See docs/releasing.md.")
    folder, wanted = STAGING / "tools", [*_TOOLS, engine()]
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / hashlib.sha256(f"{wanted} {sys.version} {ROOT}".encode()).hexdigest()[:12]
    if not stamp.exists():
        venv.create(folder, with_pip=True, clear=True)
        run([python, "-m", "pip", "install", "--quiet", *wanted], "Installing the bundling tools")
        stamp.touch()
    return python


def conda_packages(specs: Sequence[str], folder: Path) -> dict[str, Path]:
    """conda-forge's Linux builds, by name, each as it was published: installing would write our paths in."""
    prefix = folder / hashlib.sha256(" ".join(specs).encode()).hexdigest()[:12]

    def fetched() -> dict[str, Path]:
        records = [json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json")]
        found = {record["name"]: Path(record["extracted_package_dir"]) for record in records}
        return {name: path for name, path in found.items() if path.is_dir()}

    if len(fetched()) < len(specs):
        shutil.rmtree(prefix, ignore_errors=True)
        options = "--yes --no-deps --platform linux-64 --override-channels --channel conda-forge"
        run(
            ["micromamba", "create", *options.split(), "--prefix", prefix, *specs],
            "Fetching from conda-forge",
        )
    return fetched()


def run(command: Sequence[str | Path], doing: str, cwd: Path = ROOT, **environment: str) -> None:
    """What it prints goes to a log, and is shown only if it fails."""
    print(f"{doing}...", flush=True)
    env = os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"} | environment
    done = subprocess.run(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    STAGING.mkdir(parents=True, exist_ok=True)
    (STAGING / f"{doing.lower().replace(' ', '-')}.log").write_bytes(done.stdout)
    if done.returncode:
        said = done.stdout.decode(errors="replace")[-3000:]
        sys.exit(f"{said}\n{doing} failed. The command was: {shlex.join(map(str, command))}")
