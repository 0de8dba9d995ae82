"""The fight planner: the best ways to play a hand, and the chance of beating tokens that nobody has seen.

`kit` is what the hero has, and `plays` every way to play it. A `fight` makes each a choice, limited by the `purse` of
mana, the `points` and `effects` that they give, the `defence` and the `offence`. The solver finds the best choices
for each of the `goals`, and the `script` plays them out under the rules.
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
