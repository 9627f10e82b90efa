"""Real programs on loopback: `floe serve`, PostgreSQL and an OpenID provider."""

import contextlib
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from scripts._venv import PROVIDER, ROOT, postgresql_programs


class Program:
    """One that says "Serving at ADDRESS" when it is ready."""

    def __init__(self, log, *command, **env):
        self.log, self._command, self._env = log, list(map(str, command)), os.environ | env
        self._address = None
        self.start()

    @property
    def address(self):
        if self._address is None:
            line = self._process.stdout.readline()
            assert line.startswith("Serving at "), self.log.read_text()
            self._address = line.split()[2]
        return self._address

    def start(self):
        """Again on the same port, if it has run before."""
        port = ["--port", self._address.rpartition(":")[2]] if self._address else []
        self._address = None
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._command + port, cwd=ROOT, env=self._env, stdout=subprocess.PIPE, stderr=log, text=True
            )

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


def serve(log, *options, **env):
    return Program(log, sys.executable, "-m", "floe", "serve", "--port", 0, *options, **env)


def start_provider(log):
    """None where it is not installed."""
    if shutil.which("node") and (PROVIDER / "node_modules" / "oidc-provider").is_dir():
        return Program(log, "node", PROVIDER / "provider.js")
    return None


def lack(service):
    why = f"{service} is not installed: scripts/check.py installs it, or says how"
    (pytest.fail if service in os.environ.get("FLOE_TESTS_NEED", "").split() else pytest.skip)(why)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def postgresql():
    """Gives the URL of a new cluster, which is thrown away."""
    import psycopg

    if (programs := postgresql_programs()) is None:
        lack("PostgreSQL")
    password, port = secrets.token_hex(8), free_port()
    url = f"postgresql://floe:{password}@127.0.0.1:{port}/postgres"
    with tempfile.TemporaryDirectory(prefix="floe-postgresql-") as folder:
        data, log, how = Path(folder, "data"), Path(folder, "log"), {"cwd": folder}
        Path(folder, "password").write_text(password)
        # It refuses to run as root.
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            how["user"] = "nobody"
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, "nobody")
        setup = "--username=floe --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --locale=C --no-sync"
        subprocess.run([programs / "initdb", data, *setup.split()], check=True, stdout=subprocess.PIPE, **how)
        with log.open("w") as file:
            options = ["-h", "127.0.0.1", "-p", str(port), "-k", "", "-c", "fsync=off"]
            process = subprocess.Popen([programs / "postgres", "-D", data, *options], stderr=file, **how)
        try:
            while True:
                with contextlib.suppress(psycopg.OperationalError), psycopg.connect(url):
                    break
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            yield url
        finally:
            process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
            process.wait()
