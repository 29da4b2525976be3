"""What one phone shows, and what its controls do. Only a control that is offered can be pressed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Control = dict[str, Any]


@dataclass(slots=True)
class Page:
    """`shown` goes to the phone, as JSON."""

    shown: dict[str, Any] = field(default_factory=dict)
    _actions: dict[str, Callable[[str], object]] = field(default_factory=dict)

    def press(self, name: str, value: str) -> bool:
        if action := self._actions.get(name):
            action(value)
        return action is not None

    def button(
        self,
        name: str,
        label: str,
        press: Callable[[], object],
        enabled: bool = True,
        **looks: object,
    ) -> Control:
        if enabled:
            self._actions[name] = lambda _: press()
        return {"id": name, "label": label, "enabled": enabled, **looks}

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[Any, str],
        chosen: object,
        choose: Callable[[Any], object],
    ) -> Control:
        by_id = {str(index): option for index, option in enumerate(options)}
        self._actions[name] = lambda value: value in by_id and choose(by_id[value])
        listed = [{"id": index, "label": options[option]} for index, option in by_id.items()]
        value = next(index for index, option in by_id.items() if option == chosen)
        return {"id": name, "label": label, "options": listed, "value": value}

    def ask(self, name: str, question: str, answer: Callable[[str], object]) -> None:
        self._actions[name] = answer
        self.shown["typing"] = question

    def add_row(self, name: str, controls: list[Control]) -> None:
        if controls:
            self.shown.setdefault("rows", []).append({"id": name, "controls": controls})


def stilled(shown: dict[str, Any], status: str) -> Page:
    """What a phone showed, with nothing to press."""

    def still(control: dict[str, Any]) -> dict[str, Any]:
        return control | {"enabled": False}

    kept = {"hand": shown["hand"], "call": still(shown["call"])} if "hand" in shown else {}
    rows = [row for row in shown.get("rows", ()) if row["id"] == "play"]
    kept["rows"] = [row | {"controls": [*map(still, row["controls"])]} for row in rows]
    return Page({**kept, "status": status})
