"""A phone's screen in each browser, behind the same few methods."""

import os
import subprocess
from contextlib import contextmanager

from tests.browser import PHONE, program, require

PATIENCE_SECONDS = 180


class Chromium:
    """Through Playwright, with real touch events."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)

    def go(self, url):
        self.page.goto(url)

    def reload(self):
        self.page.reload()

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def fingers(self, kind, *points, **details):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **details}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, x, y, **details):
        self.fingers("touchStart", (x, y), **details)
        self.fingers("touchEnd", **details)

    def drag(self, *strokes):
        """Each stroke is one finger's start and end."""
        self.fingers("touchStart", *(start for start, _ in strokes))
        # The finger rests before it lifts, or the next tap would only stop a fling.
        for share in (0.5, 1):
            points = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in strokes]
            self.fingers("touchMove", *points)
        self.page.wait_for_timeout(120)
        self.fingers("touchEnd")

    def type(self, text):
        self.page.keyboard.insert_text(text)


class WebDriven:
    """Through Selenium. The desktop builds of these browsers take a mouse for the finger."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(PATIENCE_SECONDS)

    def go(self, url):
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def _stroke(self, start, *rest):
        def move(x, y):
            return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [move(*start), down, *(move(*point) for point in rest), up]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "mouse"}}
        self.driver.execute("actions", {"actions": [finger | {"actions": steps}]})

    def tap(self, x, y):
        self._stroke((x, y))

    def drag(self, stroke):
        self._stroke(*stroke)

    def type(self, text):
        # As a paste. Sent as keys, WebKit would add it after the selection.
        self.run("(text) => document.execCommand('insertText', false, text)", text)


@contextmanager
def firefox():
    webdriver = require("selenium.webdriver", "selenium")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        # Its window will not be made this narrow.
        driver.browsing_context.set_viewport(driver.current_window_handle, PHONE)
        yield WebDriven(driver)


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    webdriver = require("selenium.webdriver", "selenium")
    path = program("WebKitWebDriver")
    with _display() as display:
        # Without its optimising compiler, WebKit starts Python sooner on a machine with few cores.
        settings = {"DISPLAY": display, "JSC_useOMGJIT": "0"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            frame = driver.execute_script("return outerHeight - innerHeight")
            # Its toolbar keeps the window about 450 wide.
            driver.set_window_size(PHONE["width"], PHONE["height"] + frame)
            yield WebDriven(driver)
