"""A screen reader in memory, which hears what a real one would be made to say."""

from bsgame.ui.shell.reader.link import Page


class Listener:
    """`heard` has each announcement, and the name of whatever takes the focus."""

    def __init__(self, driver):
        self.is_heard, self.driver = True, driver
        self.page = Page(0, "", (), None, "")
        self.pages, self.heard, self.wishes = [], [], []
        self._told = 0
        driver.app.reader.link = self
        driver.step()

    def look_for_reader(self):
        pass

    def take_wishes(self):
        wishes, self.wishes = self.wishes, []
        return wishes

    def publish(self, page, has_focus):
        before, self.page = self.page, page
        self.pages.append(page)
        if (page.number, _focused(page)) != (before.number, _focused(before)):
            self.heard.append(_focused(page))
        if page.announcement and page.announcement != before.announcement:
            self.heard.append(page.announcement.strip())

    def hear_out(self):
        """Wait until nothing more is said, and return all that is new."""
        quiet_from = self.driver.app.now
        while self.driver.app.now < quiet_from + 0.7:
            self.driver.step(0.1)
            if self.driver.app.reader.is_speaking:
                quiet_from = self.driver.app.now
        new, self._told = self.heard[self._told :], len(self.heard)
        return " | ".join(new)

    def after(self, key, hold=0):
        self.driver.key(key, hold)
        return self.hear_out()


def _focused(page):
    item = next((item for item in page.items if item.key == page.focus), None)
    if item is None:
        return page.title
    return item.name + {None: "", True: ", checked", False: ", not checked"}[item.selected]
