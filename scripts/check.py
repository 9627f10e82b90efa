"""Installs the tools into `.venv` if need be, and runs every check. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from _venv import PYTHON, ROOT, prepare, prepare_services, prepare_system

PYTEST = ["-m", "pytest", "-q"]
# xdist would leave the files with fewest tests for last, and those are the slowest.
ON_EVERY_CORE = ["-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]
# Their own tests must cover the rules and the saves. Tracing the rest would only slow them.
COVERING = ["tests/sim", "tests/save"]
TESTS = [*PYTEST, *ON_EVERY_CORE, *(sys.argv[1:] or (f"--ignore={folder}" for folder in COVERING))]
# One at a time, beside the tests, so that no core is idle while a test waits.
MEANWHILE = {
    "ruff": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    **({} if sys.argv[1:] else {"tests of the rules and saves": [*PYTEST, *COVERING, "--cov"]}),
}


def run(arguments: list[str], quietly: bool = False) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, capture_output=quietly, text=True, check=False)


def install() -> list[str]:
    """Names the services that are to hand."""
    with ThreadPoolExecutor(1) as background:
        tools = background.submit(prepare, [], extra="dev")
        prepare_system(["GL", "EGL", "Xvfb", "xdotool", "PostgreSQL", "npm"])
        services = prepare_services()
        tools.result()
    return services


if __name__ == "__main__":
    # Many tests start the game afresh, and each would compile all of it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The tests of a service that is installed must fail rather than skip.
    os.environ["FLOE_TESTS_NEED"] = " ".join(install())
    with ThreadPoolExecutor(1) as background:
        running = {
            name: background.submit(run, arguments, quietly=True) for name, arguments in MEANWHILE.items()
        }
        results = {"tests": run(TESTS)}
    for name, future in running.items():
        results[name] = future.result()
        print(f"== {name}\n{results[name].stdout}{results[name].stderr}", end="")
    failed = [name for name, result in results.items() if result.returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
