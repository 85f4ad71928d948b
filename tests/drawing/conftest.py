from tests.browser import browser, new_page, page  # noqa: F401
