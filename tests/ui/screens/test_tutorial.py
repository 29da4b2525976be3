from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.screens.tutorial.scene import start_tutorial
from tests.games import cards
from tests.ui.rig import open_app
from tests.ui.tables import pick, until

ANSWERS = (
    ["2C 2H"],
    ["let_go", "KH"],
    ["let_go", "call"],
    ["JH", "let_go", "5D"],
    ["let_go", "4C 4D", "let_go", "7C", "call"],
)


def take_tutorial(driver):
    """Do as each note says, pausing on every note and moral."""
    start_tutorial(driver.app)
    for lesson, answers in enumerate(ANSWERS, 1):
        for step, answer in enumerate(answers, 1):
            driver.wait_until(driver.app.scene.note)
            driver.wait()
            yield f"{lesson}-{step}"
            if answer in ("let_go", "call"):
                driver.click(answer)
            else:
                pick(driver, cards(answer))
                driver.click("play")
        until(driver, "answer.1")
        yield f"{lesson}-moral"
        driver.click("answer.1")


def test_the_lessons_lead_to_a_real_game_and_count_for_nothing():
    driver = open_app()
    morals = [" ".join(driver.texts()) for step in take_tutorial(driver) if "moral" in step]
    assert len(morals) == 5
    assert "you won" in morals[3]
    assert [player.level for player in driver.app.scene.match.table.seats[1:]] == ["easy"] * 3
    assert driver.app.store.past_count() == 0
    assert len(driver.app.store.unfinished()) == 1


def test_a_lesson_refuses_other_moves_and_can_be_skipped():
    driver = open_app()
    start_tutorial(driver.app)
    driver.wait_until(driver.app.scene.note)
    pick(driver, cards("KH"))
    driver.wait()
    driver.key("return")
    assert driver.app.scene.match.view.pile == 0
    assert "Follow the lesson" in driver.texts()
    for name in ("tool.skip", "answer.1", "tool.skip", "answer.0"):
        driver.click(name)
    assert isinstance(driver.app.scene, TitleScene)


def test_acting_waits_for_the_lesson_that_explains_it():
    driver = open_app()
    assert {step[0] for step in take_tutorial(driver) if driver.has("manner.0")} == {"5"}
