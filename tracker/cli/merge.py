"""The command that joins two copies of one game in a new file."""

from argparse import Namespace

from tracker.cli.reports import read, warn
from tracker.guide import copies
from tracker.rules import Refusal
from tracker.storage import printable
from tracker.table import Table, merging
from tracker.table.merging import Clash
from tracker.table.requests import quoted
from tracker.wording import counted


def _entries(count: int, word: str = "") -> str:
    return counted(count, f"{word} entry".strip(), f"{word} entries".strip())


def merge(arguments: Namespace) -> None:
    first, second = arguments.first, arguments.second
    ours = read(first)
    try:
        found = merging.merge(ours, read(second))
    except Refusal as refusal:
        raise Refusal(f"{first} and {second} were not merged. {refusal.reason}") from None
    where = f"entry {found.parts_after} ({copies.moment(ours.position_at(found.parts_after))})"
    parting = (
        f"The copies part after {where}: {first} has {_entries(len(found.ours), 'later')}, "
        f"and {second} has {len(found.theirs)}."
    )
    if isinstance(outcome := found.outcome, Clash):
        raise Refusal(
            f"{parting} Entry {outcome.number} of {second}, {quoted(outcome.line)}, cannot follow those of {first}. "
            f"{outcome.why} Nothing was written; in the app, open either copy to see both and pick one."
        )
    with Table.written(outcome, arguments.out) as table:
        count = len(table.entries) - 1
    if found.ours and found.theirs:
        said = f"{parting} Those of {second} now follow those of {first}."
    elif found.ours or found.theirs:
        longer, shorter = (first, second) if found.ours else (second, first)
        said = f"{longer} continues {shorter} by {_entries(len(found.ours or found.theirs))}."
    else:
        said = "The copies hold the same steps."
    warn(f"entry {one.number} of {second}, {quoted(one.line)}, {copies.doubt(one)}" for one in found.doubts)
    print(printable(said), printable(f"Wrote {arguments.out}, with {_entries(count)}."), sep="\n")
