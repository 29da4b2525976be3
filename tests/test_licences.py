import re
import tomllib
from pathlib import Path

from bsgame import __version__
from bsgame import licences as module
from bsgame.licences import Licence, licences
from bsgame.resources import asset_path


def plain(name):
    return name.lower().replace("_", "-")


def test_python_and_every_runtime_dependency_has_its_text_and_no_tool_is_listed():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    needed = {re.split("[<>=;]", line)[0] for line in project["project"]["dependencies"]}
    texts = {plain(licence.name): licence.text for licence in licences()}
    assert {name for name in needed if len(texts.get(name, "")) < 500} == set()
    assert "python software foundation" in texts["python"].lower()
    assert not set(texts) & set(project["dependency-groups"]["dev"])


def test_every_font_is_ours_to_ship_and_has_its_licence():
    texts = {licence.name.replace(" ", ""): licence.text for licence in licences()}
    families = {path.stem.split("-")[0] for path in asset_path("fonts").glob("*.ttf")}
    assert families == {"FiraSans", "AlfaSlabOne"}
    for family in families:
        assert "SIL OPEN FONT LICENSE Version 1.1" in texts[family]


def test_the_speech_model_its_data_and_the_instruments_are_credited():
    texts = {licence.name: licence.text for licence in licences()}
    assert all(name in texts["Kokoro-82M"] for name in ("Koniwa", "SIWIS", "Apache License"))
    assert "Frank Wen" in texts["FluidR3_GM"]


def test_accesskit_has_its_own_terms_and_those_of_what_it_took_from_chromium():
    (text,) = (licence.text for licence in licences() if licence.name == "accesskit")
    assert all(part in text for part in ("Apache License", "free of charge", "Chromium Authors"))


def test_the_games_own_licence_comes_first():
    text = (Path(__file__).parents[1] / "LICENSE").read_text("utf-8")
    assert licences()[0] == Licence("bsgame", __version__, text.strip())


def test_an_executable_reads_the_folder_that_its_build_made(tmp_path, monkeypatch):
    (tmp_path / "licences").mkdir()
    for name, text in (("Fira Sans 4.2", "\ufeffOpen ©\n"), ("SDL", "zlib")):
        (tmp_path / "licences" / f"{name}.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(module, "asset_path", tmp_path.joinpath)
    assert licences() == [Licence("Fira Sans", "4.2", "Open ©"), Licence("SDL", "", "zlib")]
