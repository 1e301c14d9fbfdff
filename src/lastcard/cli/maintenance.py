"""`lastcard backup`, `lastcard restore` and `lastcard prune`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lastcard.cli.arguments import Data
from lastcard.engine.errors import SetupError

if TYPE_CHECKING:
    from lastcard.server.data_folder import DataFolder
    from lastcard.server.storage.backups import Contents

File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, data: Data = None) -> None:
    """Copy the server's games to a file, even while they are being played."""
    from lastcard.server.data_folder import DataFolder
    from lastcard.server.storage.backups import back_up

    store = DataFolder(data).store
    contents = back_up(store, file)
    print(f"Backed up {_games(contents.games)} from {store.parent} to {file}{_verdict(contents)}")


def restore(file: File, data: Data = None) -> None:
    """Put a backup in place of the server's games, which are kept beside it."""
    from lastcard.server.data_folder import DataFolder
    from lastcard.server.storage import backups

    if not file.is_file():
        raise SetupError(f"there is no file {file}")
    folder, origin = _claimed(DataFolder(data)), DataFolder(file.parent)
    # A store that is being played on can't be copied as a file.
    if file.name == origin.store.name and origin.is_in_use():
        raise SetupError(f"{file} is a store in use; back it up, and restore the backup")
    contents, kept = backups.restore(file, folder.store)
    print(f"Restored {_games(contents.games)} to {folder.path}{_verdict(contents)}")
    if kept is not None:
        print(f"What was there before is kept as {kept}")


def prune(
    before: Annotated[
        datetime,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day to keep."),
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also games that were never finished.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data: Data = None,
) -> None:
    """Remove the server's old games, and give their space back."""
    from lastcard.server.data_folder import DataFolder
    from lastcard.server.storage.pruning import OldGames

    folder = DataFolder(data)
    if not folder.store.is_file():
        raise SetupError(f"there is no store in {folder.path}; name the folder with --data DIR")
    _claimed(folder)
    old = OldGames(folder.store, max(before, datetime(1971, 1, 1)).timestamp(), unfinished)
    count, total = old.count()
    which = f"{count:,} of {_games(total)}, last played before {before:%Y-%m-%d}"
    if count == 0:
        print(f"Nothing to remove: {which}.")
        return
    if not yes:
        typer.confirm(f"Remove {which}, for good?", abort=True)
    size = folder.store.stat().st_size
    old.remove()
    sizes = f"{size / 1e6:,.1f} MB to {folder.store.stat().st_size / 1e6:,.1f} MB"
    print(f"Removed {which}. The store went from {sizes}.")


def _claimed(folder: "DataFolder") -> "DataFolder":
    if not folder.claim():
        url = folder.read_state().url
        raise SetupError(
            f"a server is using the data folder {folder.path}, at {url}; stop it first"
        )
    return folder


def _verdict(contents: "Contents") -> str:
    if not contents.damaged:
        return ", and checked it."
    return f", but found damage in {_games(contents.damaged)}. The rest are sound."


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"
