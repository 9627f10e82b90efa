"""Builds each bundle, step by step."""

import argparse
import shutil
import sys
import time

from .archive import pack
from .components import Licences
from .inspection import faults_in
from .libraries import add_libraries
from .notices import NOTICES, notices_for
from .proof import prove
from .runtime import build_runtime, sign
from .targets import TARGETS, Target
from .tools import STAGING


def build(target: Target) -> None:
    began = time.monotonic()
    print(f"== {target.name}", flush=True)
    shutil.rmtree(target.folder, ignore_errors=True)
    wheels = build_runtime(target)
    add_libraries(target)
    notices = notices_for(target.folder, target.lib, wheels, Licences(STAGING / "licences"))
    for folder in {target.folder, target.lib.parent}:
        (folder / NOTICES).write_text(notices, "utf-8")
    sign(target)
    if faults := faults_in(target):
        sys.exit("\n".join(["The bundle is not whole:", *faults]))
    unpacked = sum(path.stat().st_size for path in target.folder.rglob("*") if path.is_file())
    pack(target)
    sizes = f"{target.archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked"
    print(f"dist/{target.archive.name}: {sizes}, in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("bundle.py", description="Builds bundles into dist/.")
    parser.add_argument("names", nargs="*", metavar="SYSTEM", help=f"{', '.join(TARGETS)}. Left out, all.")
    parser.add_argument("--prove", action="store_true", help="then try this machine's, as a player would")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in TARGETS]:
        parser.error(f"no system is named {', '.join(unknown)}. --help lists them.")
    targets = [TARGETS[name] for name in asked.names or TARGETS]
    if asked.prove and not any(target.runs_here for target in targets):
        parser.error("--prove needs a bundle that runs on this machine.")
    for target in targets:
        build(target)
        if asked.prove and target.runs_here:
            prove(target)
