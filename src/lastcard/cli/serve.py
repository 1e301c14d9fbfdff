"""`lastcard serve`, and `lastcard` alone."""

import sys
from contextlib import nullcontext
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from lastcard.cli import arguments
from lastcard.engine.errors import SetupError

if TYPE_CHECKING:
    from lastcard.userbots.limits import BotLimits
    from lastcard.userbots.sources import NamedBot


def serve(
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen here, not on 127.0.0.1.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65_535, metavar="N", help="By default, the port used last."),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and tablets on this network join.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of an HTTPS proxy in front.")
    ] = None,
    data: arguments.Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
    remember: Annotated[
        bool, typer.Option("--remember", help="With --lan: at every later start too.")
    ] = False,
    no_lan: Annotated[
        bool, typer.Option("--no-lan", help="Stop sharing that was remembered.")
    ] = False,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot", metavar="FILE", help="Offer your own bot, or a folder's; repeat for more."
        ),
    ] = None,
    move_time: arguments.MoveTime = arguments.TABLE_MOVE_SECONDS,
    memory: arguments.Memory = arguments.MEGABYTES,
) -> None:
    """Run the browser table."""
    from lastcard.server import network
    from lastcard.server.data_folder import DataFolder, ServerState

    if (remember and not lan) or (lan and no_lan):
        raise SetupError("give --lan, --lan --remember or --no-lan")
    origin = None if public_url is None else network.public_address(public_url)
    folder = DataFolder(data)
    if not folder.claim():
        state = folder.read_state()
        if no_browser or lan or no_lan or bots or origin or host or port is not None:
            raise SetupError(
                f"another server already uses the data folder {folder.path}, at {state.url}; "
                "stop it first, or give this one its own --data DIR"
            )
        print(f"lastcard is already running at {state.url}")
        _open_browser(state.url, state.owner_key)
        return

    from lastcard.host.limits import Limits
    from lastcard.server.run import run
    from lastcard.server.server_hub import ServerHub
    from lastcard.server.sharing import Sharing
    from lastcard.server.storage.sqlite_store import Store
    from lastcard.server.user_bot_pool import UserBotPool
    from lastcard.userbots.log import LOG_FOLDER
    from lastcard.userbots.processes import libraries_first

    last = folder.read_state()
    shares = remember or (last.shares and not no_lan)
    lan = lan or shares
    limits = arguments.bot_limits(move_time, memory)
    own_bots = UserBotPool(_fit_to_play(bots or [], limits), limits, folder.path / LOG_FOLDER)
    host = host or (network.EVERY_INTERFACE if lan else "127.0.0.1")
    listener = network.listen_near(host, last.port) if port is None else network.listen(host, port)
    port = listener.getsockname()[1]
    own_host = {network.EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(host, host)
    state = ServerState(port, network.url_of(own_host, port), last.owner_key)

    def keep(shares: bool) -> None:
        state.shares = shares
        folder.write_state(state)

    keep(shares)
    sharing = Sharing(host, port, origin, state.owner_key, shares, keep)

    def announce() -> None:
        print(f"lastcard is running at {state.url}  (Ctrl-C stops it)")
        if own_bots.names:
            print(f"Your bots: {', '.join(own_bots.names)}")
            print(f"What they print goes to {folder.path / LOG_FOLDER}")
        if sharing.addresses():
            _show_addresses(sharing.addresses())
        elif lan:
            print("This computer seems to be on no network, so other devices can't join yet.")
        if shares:
            print("It is shared at every start. To end that, use: lastcard serve --no-lan")
        sys.stdout.flush()
        if not no_browser:
            # Some browsers don't return until they are closed.
            Thread(target=_open_browser, args=(state.url, state.owner_key), daemon=True).start()

    with libraries_first() if bots else nullcontext():
        run(
            ServerHub(Store(folder.store), Limits(), own_bots=own_bots), sharing, listener, announce
        )


def _fit_to_play(words: list[str], limits: "BotLimits") -> "list[NamedBot]":
    """One broken file in a class's folder is left out, and doesn't keep the rest from playing."""
    from lastcard.userbots.bot_process import start_failures

    named = list(dict.fromkeys(arguments.named_bots(*words)))
    unfit = start_failures(named, limits)
    for place, (fault, _) in unfit.items():
        if len(unfit) == len(named):
            raise SetupError(f"{named[place].name} {fault}")
        arguments.warn(f"{named[place].name} {fault}. It is left out.")
    return [bot for place, bot in enumerate(named) if place not in unfit]


def _show_addresses(addresses: list[str]) -> None:
    from rich.console import Console

    from lastcard.server.qr import show_in_terminal

    print(f"\nOn a phone or tablet, scan this or open {addresses[0]}")
    show_in_terminal(addresses[0], Console())
    if addresses[1:]:
        print(f"If that doesn't load, try {' or '.join(addresses[1:])}")
    print("If nothing loads, let Python through this computer's firewall.")


def _open_browser(url: str, owner_key: str) -> None:
    import webbrowser

    # The key is in the fragment, which no request carries.
    if not webbrowser.open(f"{url}/#key={owner_key}"):
        print("No browser could be opened. For other devices to join, use: lastcard serve --lan")
