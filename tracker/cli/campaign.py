"""The command that prints the record over all saved games."""

from argparse import Namespace

from tracker.cli.reports import warn
from tracker.reports.campaign import own_games, survey
from tracker.reports.campaign.spreadsheet import as_csv, write_csv
from tracker.reports.campaign.tallies import campaign_names, tally, with_categories
from tracker.reports.campaign.text import as_text
from tracker.storage import StorageError, printable, saves_folder


def campaign(arguments: Namespace) -> None:
    folder = arguments.folder or saves_folder()
    found = survey(folder) if arguments.folder else own_games()
    if arguments.folder and not folder.is_dir():
        raise StorageError(f"{folder} is not a folder." if folder.exists() else f"{folder} does not exist.")
    if blocked := next((message for path, message in found.unreadable if path == folder), ""):
        raise StorageError(blocked)
    chosen = with_categories(tally(found.games, arguments.name))
    warn(message for _, message in (*found.unreadable, *chosen.faults))
    if arguments.name and not chosen.games:
        names = campaign_names(found.games)
        others = f" The campaigns there: {', '.join(names)}." if names else ""
        raise StorageError(f"No game in {folder} belongs to the campaign {arguments.name}.{others}")
    if arguments.output:
        write_csv(chosen, arguments.output)
        print(printable(f"Wrote {arguments.output}."))
    elif arguments.csv:
        print(as_csv(chosen), end="")
    else:
        print(as_text(chosen) if found.games else printable(f"There are no saved games in {folder}."))
