"""The requests about games and rounds that are over, and about files."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import msgspec

from lastcard.host import game_lists
from lastcard.host.hub import Hub
from lastcard.host.route_types import Answer, Download, JsonStream, Request, Route, StreamedDownload
from lastcard.host.study import uploads
from lastcard.host.study.recording import Source, bad_record
from lastcard.host.study.replay_cache import AskOverview, AskReview, AskSteps, Question, Study
from lastcard.host.study.zip_export import zipped
from lastcard.records.lines import RecordError
from lastcard.table import outgoing
from lastcard.table.from_record import PlayOn, table_from_record
from lastcard.table.refused import RefusedError
from lastcard.table.repair import read_through
from lastcard.work import in_one_step

_MOST_PAGES = 100_000


def _source(hub: Hub, request: Request, game_id: str) -> Callable[[], Source]:
    """What reads the record, which is slow, once the device has been found to be allowed it."""
    device = request.device()
    if uploads.is_a_file(game_id):
        return partial(Source, hub.files.text(device, game_id))
    stored, rounds = id_and_rounds(game_id)
    # The record of a round in play holds its hidden cards.
    if not (hub.store.may_see(device, stored) and (rounds or hub.store.is_finished(stored))):
        raise RefusedError("no_such_game")
    return lambda: Source(_stored_record(hub, stored), *hub.store.who_played(stored), rounds)


def id_and_rounds(game_id: str) -> tuple[str, int | None]:
    """`ID~3` is the first three rounds of a game that may still be going on."""
    cut = re.fullmatch(r"(.+)~([1-9][0-9]{0,8})", game_id)
    return (cut[1], int(cut[2])) if cut else (game_id, None)


def _stored_record(hub: Hub, game_id: str) -> str:
    if not (record := hub.store.record(game_id)):
        raise RefusedError("no_such_game")
    return record


def _study(hub: Hub, request: Request, game_id: str, question: Question) -> Study:
    return Study(game_id, question, _source(hub, request, game_id))


async def _overview(hub: Hub, request: Request) -> Answer:
    game_id = request.path["id"]
    seats = hub.store.seats_held(request.device(), id_and_rounds(game_id)[0])
    return _study(hub, request, game_id, AskOverview(seats))


async def _steps(hub: Hub, request: Request) -> Answer:
    return _study(hub, request, request.path["id"], request.decode(AskSteps))


async def _review(hub: Hub, request: Request) -> Answer:
    return _study(hub, request, request.path["id"], request.decode(AskReview))


async def _read(hub: Hub, request: Request) -> Source:
    source = await hub.background.run(in_one_step(_source(hub, request, request.path["id"])))
    return await hub.background.run(source.cut())


async def _record(hub: Hub, request: Request) -> Answer:
    name = f"lastcard-{request.path['id'][:8]}.jsonl"
    return Download(name, "application/jsonl", (await _read(hub, request)).record)


async def _replay(hub: Hub, request: Request) -> Answer:
    source = await _read(hub, request)
    if source.players is None:
        raise RefusedError("no_such_game")
    with _refusing_a_bad_record():
        await hub.background.run(read_through(source.record))
    return JsonStream(outgoing.replay_pieces(source.record, source.players, source.handovers))


async def _play_on(hub: Hub, request: Request) -> Answer:
    asked, device = request.decode(PlayOn), request.device()
    hub.allow_a_table(request.address)
    source = await _read(hub, request)
    work = table_from_record(source.record, source.players, device, asked, hub.seed, hub.own_bots)
    with _refusing_a_bad_record():
        table, outcome = await hub.background.run(work)
    table.code = hub.unused_code()
    await hub.add(table, outcome)
    return {"code": table.code}


@contextmanager
def _refusing_a_bad_record() -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise bad_record(error) from None


async def _open_file(hub: Hub, request: Request) -> Answer:
    device = request.device()
    hub.allow_a_file(request.address)
    file_id, text = await hub.background.run(in_one_step(partial(uploads.unpacked, request.body)))
    hub.files.keep(device, file_id, text)
    return _study(hub, request, file_id, AskOverview([]))


async def _history(hub: Hub, request: Request) -> Answer:
    try:
        page = msgspec.convert(request.path["page"], int, strict=False)
    except msgspec.ValidationError:
        page = -1
    if not 0 <= page < _MOST_PAGES:
        raise RefusedError("malformed", cause="the pages are counted from 0")
    games = hub.store.games_of(request.device(), page * game_lists.MOST_LISTED)
    finished = [game for game in games if game["finished"]]
    return {"games": finished, "more": len(games) == game_lists.MOST_LISTED}


async def _all_records(hub: Hub, request: Request) -> Answer:
    pieces = zipped(hub.store.finished_records(request.device()))
    return StreamedDownload("lastcard-records.zip", "application/zip", pieces)


ROUTES = (
    Route("GET", "/api/games/{id}/record", _record),
    Route("GET", "/api/games/{id}/replay", _replay),
    Route("GET", "/api/games/{id}/overview", _overview),
    Route("POST", "/api/games/{id}/steps", _steps),
    Route("POST", "/api/games/{id}/review", _review),
    Route("POST", "/api/games/{id}/tables", _play_on, 201),
    Route("POST", "/api/files", _open_file, most_bytes=uploads.MOST_SENT),
    Route("GET", "/api/history/{page}", _history),
    Route("GET", "/api/records", _all_records),
)
