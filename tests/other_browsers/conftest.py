"""Firefox and WebKitGTK, through Selenium: Playwright drives only its own builds of them."""

import pytest
from selenium import webdriver

from tests.other_browsers.programs import program
from tests.other_browsers.visitor import Visitor


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Visitor(driver)


@pytest.fixture
def webkit():
    options, service = webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService
    with webdriver.WebKitGTK(options, service(program("WebKitWebDriver"))) as driver:
        yield Visitor(driver)


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request):
    return request.getfixturevalue(request.param)
