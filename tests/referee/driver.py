"""Works the referee page as a player would."""

from tests.support import cli

LOAD_MILLISECONDS = 120_000


def build_site(out, *options):
    run = cli("site", "build", "--out", out, "--map", "germany", "--map", "usa", *options)
    assert run.status == 0, run.err


class Phone:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(20_000)

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("#rf[data-busy=false]", timeout=LOAD_MILLISECONDS)
        return self

    def tap(self, *selectors):
        for selector in selectors:
            self.page.click(f"#rf {selector} >> visible=true")
            self.ready()

    def press(self, action):
        self.tap(f'[data-do="{action}"]')

    def tab(self, name):
        self.tap(f'[role="tab"][value="{name}"]')

    def choose(self, name, value):
        self.tap(f'input[name="{name}"][value="{value}"]')

    def cities(self, *cities):
        self.tap(*(f'[data-city="{city}"]' for city in cities))

    def submit(self, form, field, text):
        self.page.fill(f'form[name="{form}"] [name="{field}"]', text)
        self.tap(f'form[name="{form}"] button')

    def paste(self, text):
        self.tab("text")
        self.submit("paste", "text", text)

    def ask(self, line):
        self.tab("ask")
        self.submit("ask", "line", line)

    @property
    def verdict(self):
        return self.page.locator("[data-panel]:not([hidden]) .rf-verdict").inner_text()

    @property
    def total(self):
        return int(self.page.inner_text(".rf-total"))

    @property
    def text(self):
        return self.page.input_value("#rf-text")

    def forget_http_cache(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def wait_until_kept_offline(self):
        self.page.wait_for_function(
            "navigator.serviceWorker.controller?.state === 'activated'", timeout=LOAD_MILLISECONDS
        )
