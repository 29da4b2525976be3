"""The table in high contrast."""

from tests.screens import crowded, hot_seat, house_rules, table, tutorial
from tests.ui.rig import opening_with

# Between them they have every kind of thing that the table draws.
_CHOSEN = {
    table: ("2-turn", "2-call-window", "2-shout", "2-verdict", "2-sweep", "10-call-window"),
    crowded: ("every-button", "every-button-hint", "lead", "sixteen-cards", "log"),
    house_rules: ("every-control", "discarding", "sneak-caught"),
    hot_seat: ("holding", "3-private-turn", "3-curtain"),
    tutorial: ("1-1",),
}


def shots(size):
    with opening_with(high_contrast=True):
        for group, names in _CHOSEN.items():
            for name, driver in group.shots(size):
                if name in names:
                    yield name, driver
                if name == names[-1]:
                    break
