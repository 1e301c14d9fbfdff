"""WebRTC between devices. test_direct_path.py runs these in a network that leads nowhere."""

import socket
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from chromium import launch
from meddling import Subscriber
from moments import moment
from tapping import hand_of, play_on

NOTE_CHANNELS = """
  window.direct = { sent: 0, peers: [] };
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (frame) {
    direct.sent++;
    send.call(this, frame);
  };
  window.RTCPeerConnection = new Proxy(RTCPeerConnection, {
    construct(Real, given) {
      direct.peers.push(new Real(...given));
      return direct.peers.at(-1);
    },
  });
  window.wasOffline = false;
  new MutationObserver(() => {
    wasOffline ||= /Reconnecting|Waiting for/.test(document.querySelector(".ticker")?.textContent);
  }).observe(document, { subtree: true, childList: true, characterData: true });
"""
DEVICE = {"script": NOTE_CHANNELS, "has_webrtc": True, "reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def browser(playwright):
    assert {name for _, name in socket.if_nameindex()} >= {"wifi"}, "not in a namespace"
    return launch(playwright, finds_neighbours=True)


@pytest.fixture
def site(party_site):
    return party_site


@pytest.fixture
def pair(site, visit):
    code = site.stage(moment("a new game", game="classic", hand_size=15), ["ann", "bo"])
    ann, bo = visit(f"/t/{code}", **DEVICE), visit(f"/t/{code}", name="bo", **DEVICE)
    for page in (ann, bo):
        page.wait_for_function("() => direct.sent > 0")
        servers = page.evaluate(
            "direct.peers.flatMap((peer) => peer.getConfiguration().iceServers)"
        )
        assert servers == []
    bo.evaluate("wasOffline = false")
    return ann, bo


def test_play_goes_over_the_data_channel_and_outlasts_the_broker(site, broker, pair):
    ann, bo = pair
    ann.reload()
    ann.wait_for_function("() => direct.sent > 0")
    assert not play_on(pair, taps=4)
    bo.evaluate("wasOffline = false")
    with closing(Subscriber(broker)) as subscriber:
        assert not play_on(pair, taps=6)
    # A busy machine may be late with an answer, and what is sent again goes every way.
    assert len(subscriber.heard) < 6
    site.stop()
    assert not play_on(pair, taps=6)
    assert not bo.evaluate("wasOffline")
    expect(ann.get_by_role("alert")).to_have_count(0)


def test_nobody_notices_when_the_data_channel_goes_dead(site, pair):
    _, bo = pair
    assert not play_on(pair, taps=4)
    subprocess.run(["ip", "address", "flush", "dev", "wifi"], check=True)
    assert not play_on(pair, taps=6)
    bo.wait_for_function("() => direct.peers[0].connectionState !== 'connected'")
    assert not play_on(pair, taps=4)
    assert not bo.evaluate("wasOffline")
    # Nor when none can be made.
    bo.reload()
    assert hand_of(bo)
    assert not play_on(pair, taps=4)
    assert bo.evaluate("direct.sent") == 0
