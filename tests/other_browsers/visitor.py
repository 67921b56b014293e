"""The page, as a player uses it, through Selenium."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tools.chromium import UNHURRIED


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1180, 900)
        self._until = WebDriverWait(driver, 60, 0.1, [StaleElementReferenceException]).until

    def store(self, site, key, text):
        self.driver.get(f"{site}notices.txt")
        self.driver.execute_script("localStorage.setItem(...arguments)", key, text)
        return self

    def open(self, url):
        self.driver.get(url)
        return self._wait_for_table()

    def reload(self):
        """Not by the driver, which has Firefox go past the service worker."""
        old = self.find("body")
        self.driver.execute_script("location.reload()")
        self._until(staleness_of(old))
        return self._wait_for_table()

    def _wait_for_table(self):
        self.find("body:not(.loading)")
        self.driver.execute_script(UNHURRIED)
        return self

    def find(self, selector):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((element for element in found if element.is_displayed()), None)

        return self._until(shown, f"nothing matches {selector}")

    def press(self, *intents):
        for intent in intents:
            self.find(f'button[data-intent="{intent}"]:not([aria-disabled])').click()
        return self

    def choose(self, intent):
        """Presses a radio button or a checkbox, by its label."""
        self.find(f'label:has(input[data-intent="{intent}"])').click()
        return self

    def type(self, intent, text):
        self.find(f'input[data-on-input^="{intent}"]').send_keys(text)
        return self

    def open_settings(self, topic):
        self.find('[data-opens="settings"]').click()
        self.find(f"#topic-{topic}").click()
        return self

    def close_sheet(self):
        self.find("dialog[open] .primary").click()
        return self

    def follow(self, fragment):
        self.find(f'a[href="{fragment}"]').click()
        return self

    def expect(self, selector, text):
        def says_it(_):  # WebKit's driver leaves clamped lines out of `text`.
            return text in self.find(selector).get_property("innerText")

        self._until(says_it, f"{selector} never says {text!r}")
        assert not self.driver.find_elements(By.CSS_SELECTOR, "#fault[open]")
        return self
