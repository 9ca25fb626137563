from playwright.sync_api import expect

SHEET = "navigator.share = async (what) => { window.shared = what; if (window.fails) throw window.fails; }"
# As over plain HTTP, where the only way to copy is to select something.
NO_SHEET_OR_CLIPBOARD = """() => {
  navigator.share = undefined;
  Object.defineProperty(navigator, "clipboard", { value: undefined });
  addEventListener("copy", () => (window.copied = document.activeElement.value));
}"""


def test_share_uses_the_sheet_and_otherwise_copies(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    page.get_by_role("button", name="Play a friend").click()
    link, button = page.get_by_label("The invitation").input_value(), page.locator("[data-share]").first

    page.evaluate(f"() => {{ {SHEET}; window.fails = new DOMException('', 'AbortError'); }}")
    button.click()
    assert page.evaluate("shared") == {"url": link}
    expect(button).to_have_text("Share")

    page.evaluate("() => { window.fails = new DOMException('', 'NotAllowedError'); }")
    button.click()
    expect(button).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == link

    page.evaluate(NO_SHEET_OR_CLIPBOARD)
    button.evaluate("button => { button.dataset.text = 'Two\\nlines'; }")
    button.click()
    assert page.evaluate("copied") == f"Two\nlines\n{link}"
    expect(button).to_be_focused()
