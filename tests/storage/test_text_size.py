import pytest

from bsgame.model.settings import Settings
from bsgame.storage.settings_file import SETTINGS, parse_settings
from bsgame.storage.store import Store


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("large_text = true", 120),
        ("large_text = false", 100),
        ("Large text = yes", 120),
        ("large_text = false\ntext_size = 200", 200),
        ("text_size = 150%\nlarge_text = true", 150),
    ],
)
def test_the_first_releases_switch_opens_as_its_size_unless_a_size_is_given(text, size):
    assert parse_settings(text) == (Settings(text_size=size), [])


def test_a_size_that_is_no_step_is_named():
    settings, (fault,) = parse_settings("text_size = 175")
    assert settings == Settings() and "100, 120, 150 or 200" in fault


@pytest.mark.parametrize("size", [100, 200])
def test_the_old_switch_stays_until_the_size_is_changed(size):
    store = Store()
    file = store.folder / SETTINGS
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("format = 1\nlarge_text = true\n")
    store.load_settings()
    store.save_settings(Settings(text_size=120, volume=5))
    assert "large_text = true" in file.read_text()
    store.save_settings(Settings(text_size=size, volume=5))
    assert "large_text" not in file.read_text()
    assert Store().load_settings() == Settings(text_size=size, volume=5)
