"""The `floe` command."""

import gc
import sys
from importlib import import_module

import click

from floe import __version__
from floe.content.bundle import LEFT_OUT, is_bundled
from floe.content.files import BadInputError

SUBCOMMANDS = (
    "play",
    "sim",
    "sweep",
    "worth",
    "family",
    "odds",
    "replay",
    "balance",
    "shot",
    "bench",
    "viewer",
    "models",
    "sound",
    "serve",
    "reports",
)


class _BadInput(click.ClickException):
    exit_code = 2


def _left_out(name: str) -> click.Command:
    def refuse() -> None:
        raise BadInputError(f"`floe {name}` is not in this bundle. Run it from the game's source.")

    takes_anything = {"ignore_unknown_options": True, "allow_extra_args": True}
    return click.Command(name, takes_anything, refuse, help="Not in this bundle.")


class _LazyGroup(click.Group):
    """Imports a subcommand only to run it, so `floe sim` never loads the engine."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        if is_bundled() and cmd_name in LEFT_OUT:
            return _left_out(cmd_name)
        command: click.Command = getattr(import_module(f"floe.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names_no_command = not args or (
            args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")
        )
        return super().parse_args(ctx, ["play", *args] if names_no_command else args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BadInputError as error:
            raise _BadInput(str(error)) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__)
def floe() -> None:
    """A cozy tycoon game. With no command, it plays."""


def main() -> None:
    # Start-up makes half a million objects that last, which the collector would walk again and again.
    gc.set_threshold(20_000)
    # A file name that the terminal cannot spell must not turn a clear message into a crash.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    floe(prog_name="floe")
