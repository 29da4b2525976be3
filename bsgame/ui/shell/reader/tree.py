"""A page as AccessKit's nodes. Importing this loads AccessKit."""

from hashlib import blake2b
from typing import Any

from accesskit import Action, Live, Node, Rect, TextPosition, TextSelection, Toggled, TreeUpdate
from accesskit import Role as Kind
from accesskit import Tree as Root

from bsgame.ui.shell.reader.link import Item, Page, Wish
from bsgame.ui.toolkit.control import Role

_WISHES = (
    (Action.FOCUS, Wish.FOCUS),
    (Action.SCROLL_INTO_VIEW, Wish.FOCUS),
    (Action.CLICK, Wish.PRESS),
    (Action.DECREMENT, Wish.LESS),
    (Action.INCREMENT, Wish.MORE),
)
_KINDS = {
    None: Kind.LABEL,
    Role.BUTTON: Kind.BUTTON,
    Role.OPTION: Kind.RADIO_BUTTON,
    Role.SWITCH: Kind.CHECK_BOX,
    Role.STEPPER: Kind.SPIN_BUTTON,
    Role.SLIDER: Kind.SLIDER,
    Role.TEXT_FIELD: Kind.TEXT_INPUT,
    Role.SCROLL_BAR: Kind.SLIDER,
    Role.ITEM: Kind.CHECK_BOX,
    Role.STATUS: Kind.GROUP,
}
_PRESSED = (Role.BUTTON, Role.OPTION, Role.SWITCH, Role.STEPPER, Role.ITEM)
_STEPPED = (Role.STEPPER, Role.SLIDER, Role.SCROLL_BAR)
_WINDOW, _ANNOUNCEMENT = 0, 1


def node_id(page: Page, *key: str) -> int:
    """The same for as long as the page shows. With no `key`, that of its title."""
    return int.from_bytes(blake2b(repr((page.number, key)).encode(), digest_size=7).digest()) + 2


def wish_of(action: Any) -> Wish | None:
    return next((wish for known, wish in _WISHES if action == known), None)


def tree_of(page: Page, window_title: str, live: bool) -> Any:
    """An announcement is a `live` region, or else the description of whatever has the focus."""
    window = _node(Kind.WINDOW, window_title)
    # Not a panel round the rest: Orca would read out every label in it.
    heading = _node(Kind.HEADING, page.title or window_title)
    heading.add_action(Action.FOCUS)
    window.push_child(node_id(page))
    nodes = {_WINDOW: window, node_id(page): heading}
    for item in page.items:
        parent, own = window, node_id(page, item.key)
        if item.group:
            if (group := node_id(page, "group", item.group)) not in nodes:
                nodes[group] = _node(Kind.GROUP, item.group)
                window.push_child(group)
            parent = nodes[group]
        parent.push_child(own)
        nodes[own] = _item_node(item)
        if item.typed:
            run = node_id(page, item.key, "text")
            nodes[run] = _text_run(nodes[own], run, *item.typed)
    focus = node_id(page) if page.focus is None else node_id(page, page.focus)
    if page.announcement and live:
        nodes[_ANNOUNCEMENT] = _node(Kind.LABEL, page.announcement)
        nodes[_ANNOUNCEMENT].set_live(Live.POLITE)
        window.push_child(_ANNOUNCEMENT)
    elif page.announcement:
        nodes[focus].set_description(_encodable(page.announcement))
    update = TreeUpdate(focus)
    update.tree = Root(_WINDOW)
    update.nodes.extend(nodes.items())
    return update


def _node(kind: Any, name: str) -> Any:
    node = Node(kind)
    (node.set_value if kind == Kind.LABEL else node.set_label)(_encodable(name))
    return node


def _item_node(item: Item) -> Any:
    node = _node(_KINDS[item.role], item.name)
    node.set_bounds(Rect(*item.bounds))
    if item.selected is not None:
        node.set_toggled(Toggled.TRUE if item.selected else Toggled.FALSE)
    if not item.enabled:
        node.set_disabled()
    if item.focusable:
        node.add_action(Action.FOCUS)
        node.add_action(Action.SCROLL_INTO_VIEW)
    if item.role in _PRESSED:
        node.add_action(Action.CLICK)
    if item.role in _STEPPED:
        node.add_action(Action.DECREMENT)
        node.add_action(Action.INCREMENT)
    return node


def _text_run(field: Any, own: int, text: str, anchor: int, caret: int) -> Any:
    """With it a reader echoes typing, and follows the caret."""
    run, text = Node(Kind.TEXT_RUN), _encodable(text)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    field.push_child(own)
    field.set_text_selection(TextSelection(TextPosition(own, anchor), TextPosition(own, caret)))
    return run


def _encodable(text: str) -> str:
    """A file's name may hold what is not UTF-8, and the bus drops a program that sends a NUL."""
    return text.encode(errors="replace").decode().replace("\0", " ")
