"""The saved games of a folder, and the record across them.

The start screen lists games with the names offered here, which load no rules. The other modules do.
"""

from tracker.reports.campaign.heads import Record
from tracker.reports.campaign.listing import Survey, distinct, example, own_games, survey

__all__ = ["Record", "Survey", "distinct", "example", "own_games", "survey"]
