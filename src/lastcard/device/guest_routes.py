"""All that a guest may ask of the device that hosts their table. docs/protocol.md lists it."""

from msgspec.structs import replace

from lastcard.device.indexeddb_store import DeviceStore
from lastcard.device.rows import DEVICE
from lastcard.device.worker_messages import Guest
from lastcard.host import routes
from lastcard.host.hub import Hub
from lastcard.host.route_types import Answer, Request, Route
from lastcard.host.study.recording import Source
from lastcard.host.study.study_routes import id_and_rounds
from lastcard.table.duration import Question
from lastcard.table.guests import GuestList
from lastcard.table.refused import RefusedError
from lastcard.work import finished

_SHARED = ("/api/tables/{code}/leave", "/api/tables/{code}/tonight", "/api/rules")
# How far back a guest whose phone died can still collect their games.
_KEPT_SECONDS = 7 * 86_400
_ANOTHER_DEVICE = "another device"


def check_welcome(store: DeviceStore, guest: Guest) -> None:
    saved = store.saved_table(guest.code) if guest.code == store.shared else None
    if saved is None:
        raise RefusedError("no_such_table")
    GuestList(saved.guests).check_welcome(guest.device)
    if not guest.is_invited and all(seat.owner != guest.device for seat in saved.seats):
        raise RefusedError("old_link")


def routes_for(store: DeviceStore, guest: Guest) -> list[Route]:
    """Whatever code their paths name, they are about the guest's table."""

    def finished_games() -> list[str]:
        """Those that the guest played to the end, and the one whose result the table shows."""
        saved = store.saved_table(guest.code)
        recent = store.recent_games(guest.code, DEVICE, _KEPT_SECONDS)
        ids = [game["id"] for game in recent if guest.device in game.get("owners", ())]
        shown = saved.game_id if saved else None
        return [*ids, shown] if shown and shown not in ids and store.is_finished(shown) else ids

    async def list_games(_: Hub, __: Request) -> Answer:
        return {"ids": finished_games()}

    async def copy_game(_: Hub, request: Request) -> Answer:
        """Its row as the guest's own store is to have it."""
        game = store.game(request.path["id"]) if request.path["id"] in finished_games() else None
        if game is None:
            raise RefusedError("no_such_game")
        own = game.seats_of(guest.device)
        owners = [
            DEVICE if seat in own else None if player.picture == "robot" else _ANOTHER_DEVICE
            for seat, player in enumerate(game.players)
        ]
        return {"game": replace(game, owners=list(owners), listed=bool(own))}

    async def copy_rounds(_: Hub, request: Request) -> Answer:
        """The first so many of a match, which must be over."""
        game_id, rounds = id_and_rounds("{id}~{rounds}".format_map(request.path))
        saved = store.saved_table(guest.code)
        is_theirs = (saved and saved.game_id == game_id) or game_id in finished_games()
        game = store.game(game_id) if is_theirs and rounds else None
        if game is None:
            raise RefusedError("no_such_game")
        record = finished(Source(game.text(), rounds=rounds).cut()).record
        seats = game.seats_of(guest.device)
        return {"file": record.encode(), "seats": seats, "players": game.players}

    async def length(hub: Hub, request: Request) -> Answer:
        """Each new question is seconds of work for the phone, so it must be about this table."""
        asked, saved = request.decode(Question).settings, store.saved_table(guest.code)
        if not saved or (asked.game, asked.options) != (
            saved.settings.game,
            saved.settings.options,
        ):
            raise RefusedError("stale")
        return await routes.length(hub, request)

    return [
        Route("POST", "/api/length", length),
        *(route for route in routes.ROUTES if route.path in _SHARED),
        Route("GET", "/api/tables/{code}/games", list_games),
        Route("GET", "/api/tables/{code}/games/{id}", copy_game),
        Route("GET", "/api/tables/{code}/games/{id}/rounds/{rounds}", copy_rounds),
    ]
