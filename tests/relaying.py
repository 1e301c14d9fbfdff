"""The static site with a broker, which stands in for a `serving.Server` where several devices play.

A staged table is on Ann's device, and she has invited the others.
"""

import base64
import json
import re
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

import psutil

from chromium import LAN_HOST, WITHOUT_WEBRTC
from hosting import PATH, Site, hasty
from lastcard.table import pace
from serving import PATIENCE, Device
from tabs import DATE, Shelves, Tab

HOST = "ann"
_REMEMBER = """(values) => {
  for (const [name, value] of Object.entries(values)) {
    localStorage[`lastcard.${name}`] = JSON.stringify(value);
  }
}"""
_JOIN = """async ({ relay, urls, hostKey, secret, ownKeys, topic }) => {
  const guest = { heard: [], answers: [], leaving: new AbortController() };
  const connect = (...listeners) => {
    const brokers = relay.brokersAt(urls)(...listeners);
    return { ...brokers, listen: (own) => brokers.listen(topic ?? own) };
  };
  guest.end = new relay.GuestEnd(connect, { hostKey, ownKeys, secret: () => secret }, {
    joined: () => guest.end.send({ type: "open", line: 1, secret }),
    receive(message) {
      if (message.type === "table") guest.table = message.table;
      const table = message.data?.type === "state" ? guest.table : undefined;
      if (message.type === "message") guest.heard.push(JSON.stringify({ ...message.data, table }));
      if (message.type === "answer") guest.answers.push(message);
    },
    lost() {},
  });
  relay.run(guest.end, guest.leaving.signal);
  return guest;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sit_down(page, name):
    page.locator("form.sit").get_by_label("Name").fill(name)
    page.locator("[data-action=sit]").click()
    page.locator("button.seat-words", has_text=name).wait_for()


@dataclass
class _Table:
    shelves: Shelves
    guests: list
    invitation: dict = field(default_factory=dict)
    is_open: bool = False


class PartySite(Site):
    def __init__(self, browser, *brokers):
        self.brokers, self.tables, self._keys = brokers, {}, {}
        self.relays = tuple(broker.url for broker in brokers)
        self._browser, self._devices, self._relay = browser, [], None
        super().__init__(self._built())
        self.lan_url = f"http://{LAN_HOST}:{self.port}{PATH}"

    def _built(self):
        """A test may shorten this wait, as it would a server's."""
        return hasty(f"pace.IDLE_WAIT = {pace.IDLE_WAIT}", self.relays)

    def close(self):
        for device in self._devices:
            device.close()
        super().stop()

    def stop(self):
        """What the devices reach each other through."""
        self.brokers[0].stop()

    def start(self):
        self.brokers[0].start()

    def stage(self, game, sitters, **settings):
        guests = [name for name in sitters if name != HOST and not name.startswith("<")]
        devices = {name: self.device_of(name) for name in guests}
        shelves = Shelves()
        code = shelves.stage(game, sitters, next(self._codes), time.time(), devices, **settings)
        return self._invite(code, _Table(shelves, guests))

    def open_lobby(self, table):
        tab = Tab(Shelves(), seed=len(self.tables) + 1)
        tab.now = time.time() - DATE
        code = tab.request("POST", "/api/tables", table)["code"]
        return self._invite(code, _Table(tab.shelves, []))

    def _invite(self, code, table):
        self.files = self._built()
        keys, secret = self.relay.evaluate("relay => [relay.newKeys(), relay.newSecret()]")
        table.invitation = {"keys": keys, "secret": secret, "name": HOST.title(), "at": 1}
        self.tables[code] = table
        return code

    def listed_as(self, stage, code):
        return f"{self.tables[code].invitation['name']}'s table"

    def link(self, code):
        """The path of the table's invitation, where a device waits for guests."""
        table = self.tables[code]
        if not table.is_open:
            # Its owner isn't at the table, just as when a server has it.
            page = self.new_page()
            self._hand_over(page, code, self.origin)
            page.evaluate(f"sessionStorage['lastcard.hosting'] = '{json.dumps(code)}'")
            page.goto(self.address("/"))
        invitation = table.invitation
        parts = invitation["keys"]["publicKey"], invitation["secret"], invitation["name"]
        return f"/join.html#/t/{'/'.join(parts)}"

    def arrive(self, page, path, name, url):
        """Gives a new device what this person's would have, and opens their way to the page."""
        origin = url.removesuffix(PATH)
        code = next((code for code in self.tables if path.endswith(f"/t/{code}")), None)
        if code and name == HOST:
            self._hand_over(page, code, origin)
        elif name == HOST:
            self.prepare(page)
        elif name is not None:
            known = [each for each, table in self.tables.items() if name in table.guests]
            joined = dict(self._as_guest(each, name) for each in {*known, code} - {None})
            page.goto(f"{origin}/blank.html")
            page.evaluate(_REMEMBER, {"joinedTables": joined})
            path = self.link(code) if code else path
        page.goto(url + self.address(path).removeprefix(self.url))

    def join(self, name, code, topic=None, **_):
        """A guest who pries names a `topic` to listen to, in place of their own."""
        link = self.link(code)
        host_key, secret = re.search(r"/t/(\w+)/(\w+)", link).groups()
        told = {"hostKey": host_key, "secret": secret, "ownKeys": self.keys_of(name)}
        return _Guest(
            self._page, {"relay": self.relay, "urls": self.relays, "topic": topic, **told}
        )

    @contextmanager
    def host_frozen(self):
        """As a phone stops a page and its worker, without a word to either."""
        devtools = self._browser.new_browser_cdp_session()
        pages = [
            each["id"]
            for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            if each["type"] == "renderer"
        ]
        # The host's is the process that has Python in it.
        process = max(map(psutil.Process, pages), key=lambda each: each.memory_info().rss)
        process.suspend()
        try:
            yield
        finally:
            process.resume()

    @property
    def relay(self):
        """The site's own module, in a page that plays every guest who needs no screen."""
        if self._relay is None:
            self._page = self.new_page()
            self._page.goto(f"{self.origin}/blank.html")
            path = next(name for name in self.files if name.endswith("js/relay/main.js"))
            self._relay = self._page.evaluate_handle("url => import(url)", f"{self.url}/{path}")
        return self._relay

    def keys_of(self, name):
        if name not in self._keys:
            self._keys[name] = self.relay.evaluate("relay => relay.newKeys()")
        return self._keys[name]

    def device_of(self, name):
        return base64.b32decode(self.keys_of(name)["publicKey"] + "====").hex()

    def _as_guest(self, code, name):
        table = self.tables[code]
        self.link(code)
        saved = table.shelves.tables[code]["saved"]
        seated = {"options": {}, **saved["settings"], "players": saved["seats"]}
        return table.invitation["keys"]["publicKey"], {
            **table.invitation,
            "keys": self.keys_of(name),
            "seated": seated if name in table.guests else None,
            "at": time.time() * 1000,
        }

    def _hand_over(self, page, code, origin):
        table = self.tables[code]
        assert not table.is_open, "the host's device must be opened before any guest's"
        table.is_open, self.shelves = True, table.shelves
        self.prepare(page, origin)
        page.evaluate(_REMEMBER, {"invitations": {code: table.invitation}})

    def new_page(self):
        self._devices.append(self._browser.new_context())
        self._devices[-1].add_init_script(WITHOUT_WEBRTC)
        self._devices[-1].set_default_timeout(PATIENCE * 1000)
        return self._devices[-1].new_page()


class _Line:
    def __init__(self, page, told):
        self._page, self.guest = page, page.evaluate_handle(_JOIN, told)

    def tell(self, **message):
        self.guest.evaluate("({ end }, message) => end.send(message)", message)

    def next_of(self, queue):
        taken = f"guest => guest.{queue}.shift()"
        return self._page.wait_for_function(taken, arg=self.guest, polling=10).json_value()

    def send(self, data):
        self.tell(type="send", data=data)

    def recv(self, _):
        return self.next_of("heard")

    def close(self):
        self.guest.evaluate("({ leaving }) => leaving.abort()")


class _Guest(Device):
    """A program at a table, through the broker."""

    def __init__(self, page, told):
        self.socket, self.state, self.states = _Line(page, told), None, []
        self.first = self.receive()

    def receive(self):
        message = super().receive()
        if message is self.state:
            self.states.append(message)
        return message

    def request(self, method, path, body=None):
        body = "" if body is None else json.dumps(body)
        self.socket.tell(type="request", id=1, method=method, path=path, body=body)
        return self.socket.next_of("answers")["body"]
