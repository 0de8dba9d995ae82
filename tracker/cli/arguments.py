"""The command line's grammar. Each command's `run` names the module and function that carry it out."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from tracker import __version__
from tracker.storage import brief, typed_path


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(brief(message))


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _numbers(text: str) -> list[int]:
    try:
        return [int(name) for name in _names(text)]
    except ValueError:
        raise argparse.ArgumentTypeError("expected numbers joined by commas, such as 5,8") from None


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=typed_path, action="append", default=[], metavar="FILE", help="a file of your own cards"
    )


def _add_look(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def _add_encounter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("enemies", nargs="*", metavar="ENEMY")
    parser.add_argument("--at", default="", metavar="SITE", help="a site, a city such as red-city, or rival-keep")
    parser.add_argument("--rampaging", action="append", default=[], metavar="ENEMY", help="add a rampaging enemy")
    parser.add_argument("--level", type=int, default=1, metavar="N", help="the hero's level")
    parser.add_argument("--unit", action="append", default=[], help="a unit of the hero's")
    parser.add_argument("--night", action="store_true")
    _add_data(parser)
    _add_json(parser)


def _add_setup(new: argparse.ArgumentParser) -> None:
    new.add_argument("--scenario", required=True, metavar="ID")
    new.add_argument("--heroes", required=True, type=_names, help="in the first round's order")
    new.add_argument("--players", type=_names, metavar="NAMES", help="the players' names, in the same order")
    new.add_argument("--sets", type=_names, help="base, lost-legion, krang, tezla, ultimate, or all")
    new.add_argument("--tiles", type=_names, help="the starting tiles, from left to right")
    new.add_argument("--draws", choices=("table", "app"), default="table", help="who draws tiles, tokens and cards")
    new.add_argument("--dummy", metavar="HERO")
    new.add_argument("--seed", type=int, metavar="N")
    new.add_argument("--campaign", metavar="NAME")
    new.add_argument("--team", type=_names, action="append", dest="teams", metavar="HEROES", help="once for each team")
    new.add_argument("--variants", type=_names, help="such as megapolis or no-player-combat")
    new.add_argument("--combat-level", metavar="NAME", help="against Volkare: daring, heroic or legendary")
    new.add_argument("--race-level", metavar="NAME", help="against Volkare: fair, tight or thrilling")
    new.add_argument("--rounds", type=int, metavar="N")
    new.add_argument("--map", choices=("wedge", "open-3", "open-4", "open-5"))
    new.add_argument("--countryside", type=int, metavar="N", help="countryside tiles")
    new.add_argument("--core", type=int, dest="core_other", metavar="N", help="core tiles without a city")
    new.add_argument("--cities", type=int, dest="core_city", metavar="N", help="city tiles")
    new.add_argument(
        "--city-levels", type=_numbers, metavar="LEVELS", help="in order of discovery; over 11 is a megapolis"
    )
    _add_data(new)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="mktracker",
        usage="mktracker [FILE] [--ascii]\n       mktracker COMMAND ...",
        description="A companion for the Mage Knight board game. With no command it opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"mktracker {__version__}")
    commands = parser.add_subparsers(prog="mktracker", metavar="COMMAND")

    def command(name: str, run: str, summary: str, *, file: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if file:
            sub.add_argument("file", type=typed_path, metavar="FILE")
        return sub

    app = command("open", "apps:play", "the app: the start screen, or that game")
    lake = command("lake", "apps:lake", "The Mysterious Magical Lake")
    for sub in (app, lake):
        sub.add_argument("file", type=typed_path, nargs="?", metavar="FILE")
    for sub in (app, lake, command("demo", "apps:demo", "the app, on a copy of the example game")):
        _add_look(sub)
    _add_setup(command("new", "games:new", "set up a game in a new file", file=True))
    log = command("log", "games:log", "apply lines from a file or from standard input, saving each", file=True)
    log.add_argument("lines", type=typed_path, nargs="?", metavar="LINES")
    _add_json(log)
    _add_json(command("show", "games:show", "the game as it stands", file=True))
    command("check", "games:check", "validate a save or a data file; changes nothing", file=True)
    fight = command("fight", "games:fight", "one combat with no saved game")
    _add_encounter(fight)
    _add_look(fight)
    plan = command("plan", "plan:plan", "the best ways to play a hand in a combat")
    _add_encounter(plan)
    plan.add_argument("--hand", required=True, type=_names, metavar="CARDS")
    plan.add_argument("--crystals", type=_names, default=[], metavar="COLOURS")
    plan.add_argument("--source", type=_names, default=[], metavar="COLOURS", help="the dice in the Source")
    plan.add_argument("--mana", type=_names, default=[], metavar="COLOURS", help="mana tokens already held")
    plan.add_argument("--skill", action="append", default=[], help="a skill of the hero's")
    plan.add_argument("--spare", action="store_true", help="rank ready units and kept artifacts above fewer cards")
    plan.add_argument("--move", type=int, default=0, metavar="N", help="pay this Move for the walk from the same hand")
    plan.add_argument("--seconds", type=float, default=20, metavar="N", help="stop a long search after this")
    pack = command("pack", "reports:pack", "the sheet for putting the table away and setting it up again", file=True)
    pack.add_argument(
        "--reveal", type=_names, default=[], metavar="HEROES", help="where players compete: whose hand to show, or all"
    )
    export = command("export", "reports:export", "the story as .html, .md or .bbcode, or the lines as .txt", file=True)
    export.add_argument("out", type=typed_path, metavar="OUT")
    export.add_argument("--entries", action="store_true", help="the record entry by entry, in place of the story")
    export.add_argument("--reveal-hands", action="store_true", help="where players compete: include the packed hands")
    merge = command("merge", "merge:merge", "join two copies of one game in a new file")
    for name in ("first", "second", "out"):
        merge.add_argument(name, type=typed_path, metavar=name.upper())
    campaign = command("campaign", "campaign:campaign", "the record over all saved games")
    campaign.add_argument("folder", type=typed_path, nargs="?", metavar="FOLDER")
    campaign.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    campaign.add_argument("--output", type=typed_path, metavar="FILE", help="write that table as a CSV file")
    campaign.add_argument("--name", help="only the games of this campaign")
    if not argv or argv[0] not in (*commands.choices, "-h", "--help", "--version"):
        argv = ["open", *argv]
    # argparse misses an optional positional that follows a flag, as in `log FILE --json LINES`.
    arguments = parser.parse_args(sorted(argv, key=lambda word: word == "--json") if argv[0] == "log" else argv)
    if "enemies" in arguments and not (arguments.enemies or arguments.rampaging):
        parser.error("name at least one enemy")
    return arguments
