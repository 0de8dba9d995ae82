"""The fight planner: the best ways to play a hand, and the chance of beating tokens that nobody has seen.

`ways` reads what can be played, and `ledger` makes each cost one integer. `covers` finds the cheapest plays for a
total, `purse` the mana for them, `fates` what can become of an enemy, and `search` joins those. `script` writes it out.
"""

from tracker.advisor.planner.chance import Chances, Outcome, chances
from tracker.advisor.planner.model import WOUND, Holdings, Plan, Result, read_holdings
from tracker.advisor.planner.planning import plan
from tracker.advisor.planner.prospects import awaited, prospect, prospect_at

__all__ = [
    "WOUND",
    "Chances",
    "Holdings",
    "Outcome",
    "Plan",
    "Result",
    "awaited",
    "chances",
    "plan",
    "prospect",
    "prospect_at",
    "read_holdings",
]
