"""What other systems do differently, through stand-ins."""

import errno
import io
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import segno
from rich.console import Console

from lastcard.engine.errors import SetupError
from lastcard.records import atomic_files
from lastcard.server import network, qr, static_files
from lastcard.server.signals import console_handler
from lastcard.server.storage.sqlite_store import Store
from lastcard.userbots import limits
from lastcard.userbots.log import file_stems

ADAPTERS = {
    "lo": "127.0.0.1",
    "vboxnet0": "192.168.56.1",
    "virbr0": "192.168.122.1",
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.57.1",
    "eth0": "10.0.0.5",
    "wlan0": "172.20.10.2",
}


@pytest.mark.parametrize(
    ("default", "first"),
    [("172.20.10.2", ["172.20.10.2", "10.0.0.5"]), (None, ["10.0.0.5", "172.20.10.2"])],
)
def test_the_default_routes_address_comes_first_and_virtual_ones_last(monkeypatch, default, first):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "_default_host", lambda: default)
    hosts = network.lan_hosts()
    assert (hosts[:2], len(hosts)) == (first, 6)


def test_every_ipv6_interface_means_ipv4_too(monkeypatch):
    asked = {}
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(
        socket, "create_server", lambda _, **options: asked.update(options) or socket.socket()
    )
    network.listen("::", 0).close()
    assert asked["dualstack_ipv6"] is True


@pytest.mark.parametrize("number", [10048, 10013])
def test_windows_numbers_for_a_busy_port_lead_to_the_next(monkeypatch, number):
    def create_server(address, **_):
        if address[1] == 8432:
            raise OSError(number, "Only one usage of each socket address")
        return SimpleNamespace(port=address[1], setsockopt=lambda *_: None)

    monkeypatch.setattr(socket, "create_server", create_server)
    assert network.listen_near("127.0.0.1", 8432).port == 8433
    with pytest.raises(OSError, match=r"port 8432: (Address already in use|Permission denied)"):
        network.listen("127.0.0.1", 8432)


def test_on_macos_a_wildcard_is_not_put_beside_someones_loopback_socket(monkeypatch):
    with network.listen("127.0.0.1", 0) as other:
        monkeypatch.setattr(network, "sys", SimpleNamespace(platform="darwin"))
        # There, binding the wildcard itself succeeds.
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: socket.socket())
        with pytest.raises(OSError, match="already in use"):
            network.listen(network.EVERY_INTERFACE, other.getsockname()[1])


def test_commits_and_checkpoints_ask_macos_for_a_full_sync(tmp_path):
    with closing(Store(tmp_path / "store")) as store:
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert store.writer._db.execute(f"PRAGMA {pragma}").fetchone() == (1,)


def test_on_windows_a_file_is_replaced_once_a_scanner_lets_go(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "in use")] * 3

    def scanned(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(atomic_files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(atomic_files, "time", SimpleNamespace(sleep=lambda _: None))
    atomic_files.write_atomically(tmp_path / "game", "saved")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["saved"]


def test_a_closing_console_window_stops_the_server_and_ctrl_c_is_left_to_python():
    stopped = threading.Event()
    handle = console_handler(stopped.set, stopped)
    assert (handle(0), stopped.is_set()) == (False, False)
    assert (handle(2), stopped.is_set()) == (True, True)


def test_the_terminals_qr_code_brings_its_own_black_and_white():
    link, screen = "http://192.168.1.20:8432", io.StringIO()
    console = Console(file=screen, force_terminal=True, color_system="256", no_color=False)
    qr.show_in_terminal(link, console)
    lines = re.findall(r"\x1b\[38;5;231;48;5;16m(.*?)\x1b\[0m", screen.getvalue())
    dark = [[int(cell not in lit) for cell in line] for line in lines for lit in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]


def test_a_public_url_keeps_its_path_as_it_is_spelt():
    assert network.public_address(" HTTPS://Example.org:443/Cards/ ") == "https://example.org/Cards"
    for path, said in (("/api", "which lastcard uses"), ("/a b", "only letters"), ("/..", "only")):
        with pytest.raises(SetupError, match=said):
            network.public_address(f"https://example.org{path}")


@pytest.mark.parametrize(
    "name", ["//host/share/a.js", r"\\host\share\a.js", "C:a.js", "../cli/play.py", "js/main.js:x"]
)
def test_a_static_name_that_windows_would_follow_elsewhere_is_not_looked_up(monkeypatch, name):
    looked_up = []
    with monkeypatch.context() as patch:
        patch.setattr(Path, "is_file", looked_up.append)
        patch.setattr(os.path, "realpath", lambda path, **_: looked_up.append(path) or path)
        answer = static_files.static_file(None, name)
    assert (answer.status_code, looked_up) == (404, [])


def test_every_file_of_the_page_has_a_name_that_is_served():
    web, request = static_files.PACKAGE / "web", SimpleNamespace(headers={})
    names = [path.relative_to(web).as_posix() for path in web.rglob("*.*")]
    assert {static_files.static_file(request, name).status_code for name in names} == {200}


def test_no_bots_log_is_named_after_a_windows_device():
    assert file_stems(["Con", "aux.py", "COM1", "Conor"]) == ["Con_", "aux_.py", "COM1_", "Conor"]


def test_without_process_groups_what_a_bot_started_is_still_ended(monkeypatch):
    starter = "import subprocess, sys; print(subprocess.call([sys.executable, '-c', sys.argv[1]]))"
    waiter = "print('waiting', flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", starter, waiter], **pipes) as bot:
        assert bot.stdout.readline() == "waiting\n"
        started = psutil.Process(bot.pid).children(recursive=True)
        monkeypatch.setattr(limits, "sys", SimpleNamespace(platform="win32"))
        limits.kill_children(bot.pid)
        bot.wait(60)
    assert {process.is_running() for process in started} == {False}
