"""Naming a relay, to `scripts/site` or the Pages workflow, and running the one in deploy/."""

import os
import re
import subprocess
import sys
import textwrap
from argparse import ArgumentTypeError
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from broker import deployed_broker
from builder.page import index_html, join_html
from builder.relays import relay_address
from mqtt import QOS_1, RETAIN, Client

ROOT = Path(__file__).parents[1]
TABLE = f"lastcard/{'a' * 32}"
SESSION = f"{TABLE}/{'b' * 32}"
FRAMES = (ROOT / "site/js/relay/frames.js").read_text()
LONGEST_FRAME = int(re.search(r"LONGEST_FRAME = (\w+)", FRAMES)[1])


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("wss://relay.test", "wss://relay.test"),
        (" WSS://relay.test:8081/mqtt#top\n", "wss://relay.test:8081/mqtt"),
        ("ws://127.0.0.1:9001/a?b=c,d", "ws://127.0.0.1:9001/a?b=c,d"),
    ],
)
def test_a_relays_address_is_tidied(typed, address):
    assert relay_address(typed) == address


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "must start with wss://"),
        ("relay.test:8081", "must start with wss://"),
        ("mqtts://relay.test", "must start with wss://"),
        ("https://relay.test", "must start with wss://"),
        ("wss://", "needs a host's name"),
        ("wss://[::1]", "needs a host's name"),
        ("wss://*.test", "needs a host's name"),
        ("wss://bücher.test", "needs a host's name"),
        ('wss://relay.test;"', "needs a host's name"),
        ("wss://relay.test:0", "is not an address"),
        ("wss://relay.test:65536", "is not an address"),
        ("wss://relay.test:port", "is not an address"),
        ("wss://one.test/mqtt wss://two.test", "once for each"),
        ("wss://one.test/mqtt,wss://two.test", "once for each"),
    ],
)
def test_what_no_browser_could_use_is_refused(typed, complaint):
    with pytest.raises(ArgumentTypeError, match=complaint):
        relay_address(typed)


@pytest.mark.parametrize("page", [index_html, join_html])
def test_the_content_policy_gains_the_relays_origins_and_nothing_else(page):
    relays = ["wss://name:word@One.test:8081/mqtt?a=b", "ws://127.0.0.1"]
    alone = page("static", [])
    assert "connect-src 'self';" in alone
    allowed = "connect-src 'self' wss://one.test:8081 ws://127.0.0.1;"
    assert page("static", relays) == alone.replace("connect-src 'self';", allowed)


@pytest.mark.skipif(sys.platform != "linux", reason="the workflow's script is for Linux's bash")
@pytest.mark.parametrize(
    ("variable", "relays"),
    [
        ("", ["wss://test.mosquitto.org:8081/mqtt"]),
        ("none", []),
        ("None\r\n", []),
        ("wss://a.test, wss://b.test\r\nwss://c.test", [f"wss://{host}.test" for host in "abc"]),
        ("$(false) * \"a'; --help", ["$(false)", "*", "\"a';", "--help"]),
    ],
)
def test_the_workflow_passes_on_its_variable_as_text(variable, relays, tmp_path):
    """To a `scripts/site` that only says what it was given."""
    workflow = (ROOT / ".github/workflows/site.yml").read_text()
    script = textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])
    assert "${{" not in script
    site = tmp_path / "scripts" / "site"
    site.parent.mkdir()
    site.write_text('#!/bin/sh\nprintf "%s\\0" "$@"')
    site.chmod(0o700)
    given = subprocess.check_output(
        ["bash", "-ec", script], cwd=tmp_path, env={**os.environ, "RELAYS": variable}
    )
    assert given.decode().split("\0")[:-1] == ["dist/site", *(f"--relay={url}" for url in relays)]


@pytest.fixture
def connect(program):
    program("mosquitto")
    broker = deployed_broker()
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Client(broker.url)))
        broker.stop()


@pytest.mark.parametrize("topic", [TABLE, SESSION])
def test_the_relay_carries_the_longest_frame_and_nothing_longer(connect, topic):
    sender, receiver = connect(), connect()
    assert receiver.subscribe(topic)
    for size in (1, LONGEST_FRAME, LONGEST_FRAME + 1):
        sender.publish(topic, bytes(size))
    assert receiver.received() == [bytes(1), bytes(LONGEST_FRAME)]


def test_nobody_can_look_for_tables_or_use_other_topics(connect):
    stranger = connect()
    wildcards = ["#", "+/+", "+/+/+", "lastcard/#", "lastcard/+", "lastcard/+/+", "lastcard/+/#"]
    others = ["$share/all/lastcard/+", "$SYS/broker/version", "chat", "lastcard", f"{SESSION}/c"]
    assert list(filter(stranger.subscribe, wildcards + others)) == []
    for topic in (TABLE, SESSION, "chat"):
        connect().publish(topic, b"frame")
    assert stranger.received() == []


@pytest.mark.parametrize("flag", [RETAIN, QOS_1])
def test_whoever_asks_the_relay_to_keep_a_frame_is_disconnected(connect, flag):
    early, late = connect(), connect()
    assert early.subscribe(TABLE)
    with pytest.raises(ConnectionClosed):
        connect().publish(TABLE, b"frame", flag)
    assert late.subscribe(TABLE)
    assert early.received() == late.received() == []
