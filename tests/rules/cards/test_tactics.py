"""Every tactic that has an effect. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
rethink | plains: hold march, wound, rage | @ on march, wound; !@; hold +stamina, promise |
mana-steal | plains | play march strong with green die; play stamina strong with blue die; !play promise strong with white die | move 8
planning | plains: hold march, wound | end | turn arythea, hand 4
planning | plains: hold march | end | turn arythea, hand 4
great-start | plains: hold march | @; !@ | hand 2
the-right-moment | plains | @; end; !@ |
long-night | night: hold march | !@ |
long-night | night: hold ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, march, rage, promise; discard march, rage, promise | @ on march, rage, promise; play tranquility strong as draw | hand 1
mana-search | night: set source gold, red, blue | !@ as red; @ as gold red; !@ as blue |
mana-search | night: set source red, blue | mana red; !@ as blue |
midnight-meditation | night: hold march, wound | @ on march, wound; !@ on rage; hold +rage, stamina |
preparation | night: hold march | @; hold +rage | hand 1
sparing-power | night: hold march, march, rage, rage, promise | @ as bank; end; end; @ as bank; end; end; @ as unbank; end; end; !@ as bank | hand 2
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == {key for key, tactic in CATALOG.tactics.items() if tactic.use}
