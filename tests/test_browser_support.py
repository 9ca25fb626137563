"""Nothing that we can run is as old as Safari 16.0, so the site's own files are searched for what it lacks.

The list is of what is tempting. Features that an old browser can ignore, such as `text-wrap`, are let be.
"""

import re

import pytest

from tests.support.programs import ROOT

# By file type: a pattern, and an example that it must catch.
TOO_NEW = {
    ".js": {
        r"\(\?<[=!]": "/(?<!a)b/",
        r"/[dgimsy]*v[dgimsy]*\.(test|exec)\(": "/[a--b]/v.test(text)",
        r"\bstatic\s*\{": "class A { static {} }",
        r"\bimport\b.*\b(with|assert)\s*\{": 'import data from "./a.json" with { type: "json" }',
        r"\bimport\.meta\.resolve\b": 'import.meta.resolve("./a.js")',
        r"\b(show|hide|toggle)Popover\b": "menu.hidePopover()",
        r"\b(Object|Map)\.groupBy\b": "Object.groupBy(list, key)",
        r"\bPromise\.(withResolvers|try)\b": "Promise.withResolvers()",
        r"\b(Array\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)|RegExp\.escape)\b": "URL.canParse(text)",
        r"\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom)\(": "a.union(b)",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(": "a.keys().map(f)",
        r"\.(toHex|toBase64|fromHex|fromBase64|toWellFormed|isWellFormed)\(": "bytes.toHex()",
        r"\.(checkVisibility|startViewTransition|setHTMLUnsafe|requestClose)\b": "a.checkVisibility()",
        r"\b(requestIdleCallback|OffscreenCanvas|CompressionStream|Temporal)\b": "requestIdleCallback(f)",
        r"\b(adoptedStyleSheets|cookieStore|scrollend)\b": 'addEventListener("scrollend", f)',
        r"\bnavigator\.(userActivation|wakeLock)\.": "navigator.userActivation.isActive",
        r"\bnew FormData\([^(),]+,": "new FormData(form, submitter)",
        # These two are old enough, but missing over plain HTTP.
        r"\bcrypto\.(subtle|randomUUID)\b": "crypto.randomUUID()",
    },
    ".css": {
        # Text for screen readers after a slash voids the whole declaration, so a plain one must come first.
        r"(?<![\w-])content: ([^;/]+) / ": 'a::after { content: "x" / ""; }',
        r":(popover-open|user-invalid|user-valid|open\b|dir\(|state\()": "a:popover-open {}",
        r"\b(color-mix|light-dark|anchor|round|linear)\(": "a { color: light-dark(red, blue); }",
        r"\b(rgb|hsl|oklch|oklab)\(from\b": "a { color: rgb(from red r g b); }",
        r"@(property|scope|starting-style|counter-style|view-transition)\b": "@starting-style {}",
        r"@media[^{]*[<>]": "@media (width < 30rem) {}",
        r"@container[^{]*style\(": "@container style(--a: 1) {}",
        r"(^|[\s{;])&": "a { &:hover {} }",
        r"\d(r?lh|cap|rex|rch)\b": "a { height: 2lh; }",
        r"\b(field-sizing|anchor-name|position-area|text-wrap-mode|white-space-collapse):": "field-sizing: a",
        r"^(?!.*-webkit-).*[{;\s](backdrop-filter|user-select):": "a { user-select: none; }",
    },
    ".html": {
        r"<[^>]*\s(popover|popovertarget|commandfor|closedby|shadowrootmode)[\s=>]": "<div popover>",
        r"<details[^>]*\sname=": '<details name="a">',
        r"<search\b|type=\"importmap\"": "<search>",
    },
}
WITH_A_FALLBACK = re.compile(r"content: ([^;/]+); content: \1 / ")


def too_new(suffix, text):
    text = WITH_A_FALLBACK.sub("", text)
    return [found[0] for pattern in TOO_NEW[suffix] for found in re.finditer(pattern, text, re.MULTILINE)]


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_is_newer_than_safari_16(suffix):
    files = [path for folder in ("static", "templates") for path in (ROOT / folder).rglob(f"*{suffix}")]
    found = {str(path.relative_to(ROOT)): too_new(suffix, path.read_text()) for path in files}
    assert found
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_each_pattern_catches_its_example(suffix):
    assert [example for pattern, example in TOO_NEW[suffix].items() if not re.search(pattern, example)] == []


def test_every_socket_is_opened_by_the_code_that_reconnects_it():
    scripts = (ROOT / "static").rglob("*.js")
    assert [path.name for path in scripts if "new WebSocket(" in path.read_text()] == ["connection.js"]
