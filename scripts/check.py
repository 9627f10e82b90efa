"""Installs the tools into `.venv` if need be, and runs every check. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from _venv import PYTHON, ROOT, prepare, prepare_services

PYTEST = ["-m", "pytest", "-q", "-n", "auto", "--dist", "loadfile"]
# Their own tests must cover the rules and the saves. Tracing the rest would only slow them.
COVERING = ["tests/sim", "tests/save"]
ALL_TESTS = {
    "tests of the rules and saves": [*PYTEST, *COVERING, "--cov"],
    "other tests": [*PYTEST, *(f"--ignore={folder}" for folder in COVERING)],
}
TESTS = {"pytest": [*PYTEST, *sys.argv[1:]]} if sys.argv[1:] else ALL_TESTS
STATIC = {
    "ruff": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
}


def run(arguments: list[str], quietly: bool = False) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, capture_output=quietly, text=True, check=False)


if __name__ == "__main__":
    prepare(["GL", "EGL", "Xvfb", "xdotool", "PostgreSQL", "npm"], extra="dev")
    # The tests of a service that is installed must fail rather than skip.
    os.environ["FLOE_TESTS_NEED"] = " ".join(prepare_services())
    # Many tests start the game afresh, and each would compile all of it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor(1) as background:
        reading = {
            name: background.submit(run, arguments, quietly=True) for name, arguments in STATIC.items()
        }
        results = {name: run(arguments) for name, arguments in TESTS.items()}
    for name, future in reading.items():
        results[name] = future.result()
        print(f"== {name}\n{results[name].stdout}{results[name].stderr}", end="")
    failed = [name for name, result in results.items() if result.returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
