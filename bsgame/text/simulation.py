"""What `bsgame simulate` prints for a person. Its JSON is the same in every language."""

from bsgame.language import Phrase, Plural

BOT = Phrase("Bot", "a column of simulation results")
WINS = Phrase("Wins", "a column of simulation results")
SHARE = Phrase("Share", "a column of simulation results")
INTERVAL = Phrase("95% interval")
FROM_TO = Phrase("{low:.1%} to {high:.1%}")
GAMES = Plural(
    "{count} game, {drawn} drawn at the play limit.",
    "{count} games, {drawn} drawn at the play limit.",
)
PLAYS = Phrase("Plays in a game: median {median}, 99th percentile {p99}.")
SEED = Phrase("Seed {seed}.")
GAME_UNIT = Phrase("game", "the unit of a progress bar, as in 50 game/s")

TOO_MANY_GAMES = Phrase("the number of games must be from 1 to {most:,}")
