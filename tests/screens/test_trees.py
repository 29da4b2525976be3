import pytest

from bsgame.ui.shell.reader.tree import Tree
from bsgame.ui.toolkit.control import Role
from tests.screens import groups, shots
from tests.ui.listener import Listener


def tree_faults(driver):
    """Of the nodes that AccessKit would be given, with a reader on for this one frame."""
    app = driver.app
    page = Listener(driver).page
    frame, narrator = app.frame, app.scene.narrator
    withheld = narrator and narrator.telling.withheld
    app.reader.link = None
    driver.step()
    if withheld:
        return [f"not withheld: {item.name}" for item in page.items]
    tree = Tree()
    nodes = dict(tree.update(page, "bsgame", live=False).nodes)
    names = {key: nodes[number].label or nodes[number].value for number, key in tree.keys.items()}
    return [
        f"no name: {control.id}"
        for control in frame.added
        if control.role is not Role.PANE
        and not (control.label.strip() and control.label in (names.get(control.id) or ""))
    ]


@pytest.mark.parametrize("group", groups())
def test_every_control_has_its_name_in_the_tree(group):
    faults = {name: tree_faults(driver) for name, driver in shots(group, (640, 400))}
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
