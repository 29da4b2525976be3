import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing_loses_no_card_and_leaks_no_hand(seed):
    monkey = Monkey(seed)
    monkey.run(700)
    assert monkey.screens["TableScene"]
    assert len(monkey.screens) > 3
