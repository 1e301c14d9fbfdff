"""`lastcard` and `lastcard serve`, as real processes."""

import os
import socket
import sys

from commands import Serving, lastcard
from lastcard.cli.serve import serve
from lastcard.server import network, run
from lastcard.server.data_folder import DataFolder
from lastcard.server.sharing import Sharing
from serving import PATIENCE, client_of


def next_opened(server):
    return next(line for line in server.process.stdout if line.startswith("Opened ")).split()[1]


def test_lastcard_alone_serves_and_opens_the_browser_and_run_again_opens_the_same(tmp_path):
    (tmp_path / "webbrowser.py").write_text("def open(url): print('Opened', url, flush=True)")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    environment = {"PYTHONPATH": path, "LASTCARD_DATA": str(tmp_path / "data")}
    with Serving(**environment) as first:
        address = next_opened(first)
        assert address.startswith(f"http://127.0.0.1:{first.port}/#key=")
        assert client_of(first.url, "ann").get("/healthz").status_code == 200
        with Serving(**environment) as second:
            assert next_opened(second) == address
            assert second.process.wait(PATIENCE) == 0


def test_it_keeps_to_its_last_port_unless_something_else_holds_it(tmp_path):
    serve = ("serve", "--data", tmp_path, "--no-browser")
    with Serving(*serve, "--port", 0) as first:
        pass
    with Serving(*serve) as again:
        assert again.port == first.port
    with socket.create_server(("127.0.0.1", first.port)):
        assert "Address already in use" in lastcard(*serve, "--port", first.port).stderr
        with Serving(*serve) as moved:
            assert moved.port != first.port


def test_a_second_server_on_the_same_folder_is_refused(tmp_path):
    with Serving("serve", "--data", tmp_path, "--port", 0, "--no-browser") as first:
        second = lastcard("serve", "--data", tmp_path, "--port", 0, "--no-browser")
    assert second.returncode == 1
    assert f"already uses the data folder {tmp_path}, at {first.url}" in second.stderr


def test_a_folder_that_cannot_be_written_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    done = lastcard("serve", "--data", tmp_path / "file" / "data", "--no-browser")
    assert done.returncode == 1
    assert "can't write to the data folder" in done.stderr


def test_a_shared_server_shows_its_address_as_a_qr_code(tmp_path):
    arguments = ("--data", tmp_path, "--port", 0, "--no-browser")
    with Serving("serve", *arguments, "--public-url", "https://cards.example") as server:
        shown = [server.process.stdout.readline() for _ in range(5)]
    assert "open https://cards.example" in shown[1]
    assert "█" in shown[4]
    assert "must be like" in lastcard("serve", *arguments, "--public-url", "cards/x").stderr


def test_on_every_interface_the_addresses_are_the_machines_own(monkeypatch):
    monkeypatch.setattr(network, "lan_hosts", lambda: ["192.168.1.20", "10.0.0.5"])
    addresses = Sharing(network.EVERY_INTERFACE, 8432, None, "key").addresses()
    assert addresses == ["http://192.168.1.20:8432", "http://10.0.0.5:8432"]


def test_sharing_is_remembered_until_it_is_ended(tmp_path, monkeypatch):
    hosts, sharings = [], []

    def listen(host, _):
        hosts.append(host)
        return socket.create_server(("127.0.0.1", 0))

    def stopped_at_once(hub, sharing, listener, _):
        sharings.append(sharing)
        listener.close()
        hub.store.close()

    monkeypatch.setattr(network, "listen_near", listen)
    monkeypatch.setattr(run, "run", stopped_at_once)
    monkeypatch.setattr(DataFolder, "claim", lambda _: True)
    for options in ({"lan": True}, {}, {"lan": True, "remember": True}, {}, {"no_lan": True}, {}):
        serve(data=tmp_path, **options)
    assert [host == "0.0.0.0" for host in hosts] == [True, False, True, True, False, False]
    monkeypatch.setattr(Sharing, "addresses", lambda _: ["http://192.168.1.20:8432"])
    sharings[-1].open_to_lan(DataFolder(tmp_path).read_state().owner_key, remember=True)
    serve(data=tmp_path)
    assert (hosts[-1], sharings[-1].remembered) == ("0.0.0.0", True)
