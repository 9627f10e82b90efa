"""`floe --self-test`."""

import platform
import time
import traceback

import click

from floe import __version__
from floe.content.files import BadInputError
from floe.save.settings import Graphics


def run_self_test(graphics: Graphics, *, sound: bool) -> int:
    """Gives the exit status."""
    click.echo(f"floe {__version__}, Python {platform.python_version()}, {platform.platform()}")
    began = time.perf_counter()
    try:
        from floe.app.self_test import self_test

        for line in self_test(graphics, sound=sound):
            click.echo(f"ok  {line}")
    except Exception as error:
        if not isinstance(error, BadInputError):
            traceback.print_exc()
        click.echo(f"The self-test failed: {error}")
        return 1
    click.echo(f"The self-test passed, in {time.perf_counter() - began:.0f} s.")
    return 0
