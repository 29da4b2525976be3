"""The command line: its help and its refusals. Every launch imports this, so it imports little."""

from bsgame.language import Phrase

# Help. Its lines are not wrapped again, except beside a flag.
ABOUT_GAME = Phrase(
    "The card game Bullshit. Alone, this opens the title screen;\n"
    "with any option of the table, it goes straight to a game."
)
OTHER_COMMANDS = Phrase(
    "other commands, each with its own --help:\n"
    "  bsgame simulate --seats master,honest,honest   play bots against each other\n"
    "  bsgame replay FILE                             watch or check a game record\n"
    "  bsgame play FILE                               play on from a game record, as practice\n"
    "  bsgame FILE.toml                               add a rule set\n"
    "\n"
    "Set BSGAME_HOME to keep all saved files in one folder of your choice."
)
THE_TABLE = Phrase("the table", "a group of flags")
BOTS = Phrase("characters to play against, 0 to 9")
HUMANS = Phrase("people sharing this screen (default 1)")
TABLE_SEATS = Phrase(
    "the table by seat: you, a level (easy, medium, hard, master), a character (sly, or sly:hard), "
    "a baseline (random, honest, caller, planner, padder) or module:factory"
)
LEVEL = Phrase("easy, medium (the default), hard or master")
TABLE_RULES = Phrase(
    "a preset (classic, bullshit, cheat, quick, duel, party, chaos, aces, bluff, mentiroso, "
    "verish), a saved set or a TOML file; classic by default, or duel for two"
)
TABLE_SEED = Phrase("the same number gives the same table and deal")
LANGUAGE = Phrase("the window's language, for this once: {codes}")
EVENING = Phrase("play this many games for points, up to 20")
NIGHT = Phrase("today's night out, or with --seed another")
SELF_TEST = Phrase("play a game unattended, and say what fails")

ABOUT_SIMULATE = Phrase("Play bots against each other, with seats rotated.")
SIMULATE_SEATS = Phrase(
    "2 to 10 of: a level (easy, medium, hard, master), a character (sly, or sly:hard), "
    "a baseline (random, honest, caller, planner, padder) or module:factory"
)
GAMES = Phrase("1000 by default")
SIMULATE_SEED = Phrase("the same number gives the same result")
SIMULATE_RULES = Phrase(
    "a preset (classic, bullshit, cheat, quick, duel, party, chaos, aces, bluff, mentiroso, "
    "verish), a saved set or a TOML file; classic by default"
)
WORKERS = Phrase("processes; one for each core by default")
SIMULATE_JSON = Phrase("print the result as JSON")

ABOUT_REPLAY = Phrase("Open a game record in the viewer.")
REPLAY_FILE = Phrase("a game record")
REPLAY_JSON = Phrase("only check it, and print the public position")

ABOUT_PLAY = Phrase(
    "Sit down at a game record's position and play on. It becomes a new game, marked as\n"
    "practice and left out of the statistics. The file is not changed."
)
PLAY_FILE = Phrase("the record of an unfinished game")
PLAY_SEED = Phrase("the same number makes the bots answer the same moves alike")

# Refusals.
SEE_HELP = Phrase("{fault} (see {command} --help)")
NO_SUCH_COMMAND = Phrase("{word} is neither a command nor a file; see bsgame --help")
MISSPELT_COMMAND = Phrase("{word} is neither a command nor a file; did you mean {nearest}?")
SEATS_NEED_COMMAS = Phrase("unrecognized arguments: {typed}; put commas between the seats")
MISSPELT_FLAG = Phrase("unrecognized arguments: {typed}; did you mean {nearest}?")
MISSPELT_SEAT = Phrase("{seat} is not a bot; did you mean {nearest}?")
PLAY_NEEDS_A_FILE = Phrase(
    "play needs a game record, as in bsgame play game.json; for a new game, run bsgame alone"
)
SELF_TEST_ALONE = Phrase("--self-test sets its own table, so it takes no --{flag}")
NIGHT_ALONE = Phrase("--night sets its own tables, so it takes no --{flag}")
SEATS_ALONE = Phrase("--seats gives the whole table, so leave out --bots and --humans")
ONLY_BOTS = Phrase("simulate seats only bots; to play yourself, use bsgame --seats")
NO_OUTPUT = Phrase("the output cannot be written: {fault}")

# What to use in place of a wrong value.
SEAT_NAMES = Phrase("names with one comma between, like sly,honest")
A_SEED = Phrase("a whole number of up to {digits} digits")
PHONES = Phrase("let friends hold their cards on their phones, and print the link")
PHONES_LINK = Phrase("Phones join at {link}")
