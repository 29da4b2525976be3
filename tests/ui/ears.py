"""Notes all that the game asks of its speaker, with no device."""


def listen(app):
    """A list that grows by (moment, "play", "say", "babble" or "music", details)."""
    heard, mixes = [], [None]

    def note(kind):
        return lambda *details: heard.append((round(app.now, 3), kind, details))

    def update(seconds, mix):
        if mix != mixes[-1]:
            mixes.append(mix)
            note("music")(mix)

    app.speaker.play, app.speaker.say, app.speaker.babble = map(note, ("play", "say", "babble"))
    app.speaker.update = update
    return heard


def only(kind, heard):
    return [details for _, each, details in heard if each == kind]
