"""The arrows among items, such as cards, by ear. Their rows on the screen mean nothing then."""

from bsgame.ui.toolkit.controls import Controls
from bsgame.ui.toolkit.navigation import DIRECTIONS, Navigation


def walk(controls: Controls, command: str, backwards: bool) -> bool:
    """Across goes item by item, up and down group by group, and Tab leaves them all."""
    focused = controls.focused
    if focused is None or not focused.group:
        return False
    items = [control for control in controls.all.values() if control.group]
    if command == Navigation.NEXT:
        # Tab then goes on from the end, as it always does.
        controls.focus = items[0 if backwards else -1].id
    if command not in DIRECTIONS:
        return False
    dx, dy = DIRECTIONS[command]
    if dy:
        firsts = {item.group: item for item in reversed(items)}
        items, focused = list(reversed(firsts.values())), firsts[focused.group]
    controls.move_focus(items[(items.index(focused) + dx + dy) % len(items)].id)
    return True
