"""What each command does, as the lists of keys put it."""

from collections.abc import Mapping

from bsgame.ui.shell.commands import PLAYER_COMMANDS, Command

COMMAND_GROUPS: Mapping[str, Mapping[Command, str]] = {
    "Everywhere": {
        Command.LEFT: "Left",
        Command.RIGHT: "Right",
        Command.UP: "Up",
        Command.DOWN: "Down",
        Command.NEXT: "Next control",
        Command.SELECT: "Select a card or button",
        Command.CONFIRM: "Play, or let a claim go",
        Command.BACK: "Back, or pause",
        Command.RULES: "Rules",
        Command.FULL_SCREEN: "Full screen",
    },
    "At the table": {
        Command.CALL: "Call a claim",
        Command.SELECT_DUE: "Select the due rank",
        Command.RANK: "Choose a rank",
        Command.MANNER: "Change your manner",
        Command.PASS: "Pass",
        Command.DISCARD: "Discard four of a kind",
        Command.SNEAK: "Sneak cards in",
        Command.SORT: "Sort your hand",
        Command.HINT: "Hint",
        Command.DEDUCTIONS: "What you know",
        Command.LOG: "Log of the game",
    },
    "Hot-seat": {
        command: f"Player {number} calls" for number, command in enumerate(PLAYER_COMMANDS, 1)
    },
}
COMMAND_WORDS = {
    command: words for group in COMMAND_GROUPS.values() for command, words in group.items()
}
