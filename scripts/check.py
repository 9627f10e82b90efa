"""Installs the tools into `.venv` if need be, and runs every check. Arguments go to pytest."""

import os
import subprocess
import sys

from _venv import PYTHON, ROOT, prepare, prepare_services

PYTEST = ["-m", "pytest", "-q", "-n", "auto", "--dist", "loadfile"]
# Their own tests must cover the rules and the saves. Tracing the rest would only slow them.
COVERING = ["tests/sim", "tests/save"]
TESTS = {
    "tests of the rules and saves": [*PYTEST, *COVERING, "--cov"],
    "other tests": [*PYTEST, *(f"--ignore={folder}" for folder in COVERING)],
}
CHECKS = {
    "ruff": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    **({"pytest": [*PYTEST, *sys.argv[1:]]} if sys.argv[1:] else TESTS),
}

if __name__ == "__main__":
    prepare(["GL", "EGL", "Xvfb", "xdotool", "PostgreSQL", "npm"], extra="dev")
    # The tests of a service that is installed must fail rather than skip.
    os.environ["FLOE_TESTS_NEED"] = " ".join(prepare_services())
    failed = []
    for name, arguments in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.call([PYTHON, *arguments], cwd=ROOT):
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
