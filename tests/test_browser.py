from tests.browser import chromium, serious_violations


def test_the_accessibility_check_finds_a_nameless_button():
    with chromium() as browser:
        page = browser.new_page()
        page.set_content("<html lang=en><title>Page</title><button></button></html>")
        assert serious_violations(page) == ["button-name: <button></button>"]
