"""A page as AccessKit's nodes. Importing this loads AccessKit."""

from itertools import count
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
_Name = tuple[int, str, str]


class Tree:
    """A node that has gone never comes back under its old number: Orca would take it for dead."""

    def __init__(self) -> None:
        self._numbers: dict[_Name, int] = {}
        self._unused = count(_ANNOUNCEMENT + 1)
        # The key of each item of the latest page, by its node's number.
        self.keys: dict[int, str] = {}

    def update(self, page: Page, window_title: str, live: bool) -> Any:
        """An announcement is a `live` region, or else the description of what has the focus."""
        before, self._numbers = self._numbers, {}
        nodes = {_WINDOW: (window := _node(Kind.WINDOW, window_title))}

        def add(parent: Any, node: Any, kind: str, key: str = "") -> int:
            name = (page.number, kind, key)
            number = self._numbers[name] = before.get(name) or next(self._unused)
            nodes[number] = node
            parent.push_child(number)
            return number

        # One node holds the page, so that a reader gets one event when it goes. It has no name and
        # takes no focus, or Orca would read out every label in it.
        add(window, whole := Node(Kind.GROUP), "page")
        heading = _node(Kind.HEADING, page.title or window_title)
        heading.add_action(Action.FOCUS)
        focus, groups, self.keys = add(whole, heading, "title"), {"": whole}, {}
        for item in page.items:
            if item.group not in groups:
                groups[item.group] = _node(Kind.GROUP, item.group)
                add(whole, groups[item.group], "group", item.group)
            # Orca is silent when an option is chosen, but speaks if the focus is on a new node.
            kind = "chosen" if item.role is Role.OPTION and item.selected else "item"
            number = add(groups[item.group], node := _item_node(item), kind, item.key)
            self.keys[number] = item.key
            focus = number if item.key == page.focus else focus
            if item.typed:
                text, *ends = item.typed
                if text and not live:
                    # Orca 43 reads a field's text through a call that AccessKit lacks.
                    node.set_label(_encodable(f"{item.name}, {text}"))
                run = add(node, _text_run(text), "text", item.key)
                node.set_text_selection(TextSelection(*(TextPosition(run, end) for end in ends)))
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

    def wish_of(self, request: Any) -> tuple[Wish, str] | None:
        key = self.keys.get(request.target)
        return next(((wish, key) for does, wish in _WISHES if key and request.action == does), None)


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


def _text_run(text: str) -> Any:
    """With it a reader echoes typing, and follows the caret."""
    run, text = Node(Kind.TEXT_RUN), _encodable(text)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    return run


def _encodable(text: str) -> str:
    """A file's name may hold what is not UTF-8, and the bus drops a program that sends a NUL."""
    return text.encode(errors="replace").decode().replace("\0", " ")
