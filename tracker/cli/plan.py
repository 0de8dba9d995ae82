"""`mktracker plan`: the best ways to play a hand in one combat."""

import json
from argparse import Namespace

from tracker.advisor import planner
from tracker.advisor.planner import Holdings, Result
from tracker.advisor.planner.model import LONGEST_WALK
from tracker.cli.games import encounter
from tracker.notation.lines import NotationError
from tracker.rules import Refusal
from tracker.rules.combat import lone
from tracker.rules.state.combat import Combat
from tracker.saves import own_cards


def plan(arguments: Namespace) -> None:
    if not arguments.seconds > 0:
        raise Refusal("`--seconds` must be more than 0.")
    if not 0 <= arguments.move <= LONGEST_WALK:
        raise Refusal(f"`--move` is from 0 to {LONGEST_WALK}.")
    start = lone.begin(own_cards.catalog_with(arguments.data), encounter(arguments))
    pos = start.after
    typed = Holdings(arguments.hand, arguments.crystals, arguments.source, arguments.mana, arguments.skill)
    try:
        holdings = planner.read_holdings(pos, Combat(pos).hero, typed)
    except NotationError as error:
        raise Refusal(str(error), "notation") from None
    result = planner.plan(pos, holdings, seconds=arguments.seconds, spare=arguments.spare, move=arguments.move)
    print(_json(result) if arguments.json else "\n".join([*start.said, *_text(result)]))


def _json(result: Result) -> str:
    keys = ("fame", "wounds", "cards", "lines", "label", "conquers", "steps", "assumed", "costs", "cards_left")
    plans = [{key: getattr(one, key) for key in keys} for one in result.plans]
    return json.dumps({"complete": result.complete, "plans": plans, "notes": result.notes}, separators=(",", ":"))


def _text(result: Result) -> list[str]:
    lines = []
    for one in result.plans:
        lines += ["", f"{one.label.capitalize()}: {one.summary}" + "".join(f"; {cost}" for cost in one.costs)]
        lines += [f"  {number}. {step}" for number, step in enumerate(one.steps, 1)]
        lines.append(f"  Lines: {'; '.join(one.lines)}")
    notes = list(result.notes)
    if not result.complete:
        notes.append("The search was not finished, so there may be better plans. `--seconds` gives it longer.")
    return lines + (["", *notes] if notes else [])
