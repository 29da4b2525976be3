"""Every step of the tutorial."""

from tests.ui.rig import open_app
from tests.ui.screens.test_tutorial import take_tutorial
from tests.ui.tables import settle


def shots(size):
    driver = open_app(size)
    for name in take_tutorial(driver):
        settle(driver)
        yield name, driver
