"""What the game and a screen reader pass to each other."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from bsgame.ui.toolkit.control import Role

# Left, top, right and bottom, in the window's pixels.
Bounds = tuple[int, int, int, int]


class Item(NamedTuple):
    """A control, whose id is its `key`, or with no `role` a line of text."""

    key: str
    role: Role | None
    name: str
    selected: bool | None = None
    # A text field's text, and the two ends of its selection.
    typed: tuple[str, int, int] | None = None
    group: str = ""
    enabled: bool = True
    focusable: bool = False
    bounds: Bounds = (0, 0, 0, 0)

    @property
    def sound(self) -> object:
        """When this changes for the item with the focus, a reader speaks."""
        return self.key, self.name, self.selected, self.typed


class Page(NamedTuple):
    """`number` is new for each screen. With no `focus`, its title has it."""

    number: int
    title: str
    items: tuple[Item, ...]
    focus: str | None
    announcement: str


class Wish(Enum):
    FOCUS = auto()
    PRESS = auto()
    LESS = auto()
    MORE = auto()


class Link(Protocol):
    @property
    def is_heard(self) -> bool:
        """Whether a reader runs, and has asked for the window's tree."""

    def look_for_reader(self) -> None:
        """One may have started or stopped."""

    def publish(self, page: Page, has_focus: bool) -> None: ...

    def take_wishes(self) -> list[tuple[Wish, str]]:
        """What the reader has asked for since last time, each with the id of a control."""
