"""The control for tools/compat: it catches what the oldest browsers lack, and passes what they have."""

import subprocess
from pathlib import Path

CHECK = Path(__file__).parents[2] / "tools" / "compat" / "check.js"
# Each line of a file, and the feature that it must be caught for.
FILES = {
    "members.js": {
        'Object.hasOwn({}, "a");': "javascript.builtins.Object.hasOwn",
        "[1].at(-1);": "javascript.builtins.Array.at",
        '"a".at(-1);': "javascript.builtins.String.at",
        'JSON.parse("[]").at(0);': "javascript.builtins.Array.at",
        "const { findLast } = [1];": "javascript.builtins.Array.findLast",
        "new Intl.Segmenter();": "javascript.builtins.Intl.Segmenter",
        "structuredClone(1);": "api.structuredClone",
        "window.structuredClone(1);": "api.structuredClone",
        "AbortSignal.timeout(1);": "api.AbortSignal.timeout_static",
        'document.createElement("dialog").showModal();': "api.HTMLDialogElement.showModal",
        'document.createElement("div").inert = true;': "api.HTMLElement.inert",
        "navigator.wakeLock?.toString();": "api.Navigator.wakeLock",
        'addEventListener("scrollend", () => {});': "api.Element.scrollend_event",
        'h("dialog", {});': "html.elements.dialog",
        'h("div", { inert: true });': "html.global_attributes.inert",
        'h("div", { style: { aspectRatio: 1 } });': "css.properties.aspect-ratio",
        'document.querySelector("a:has(b)");': "css.selectors.has",
        "await 1;": "javascript.operators.await.top_level",
        "/(?<=a)b/.test('');": "javascript.regular_expressions.lookbehind_assertion",
        "class A { static {} }": "javascript.classes.static.initialization_blocks",
        'const own = { at: 1 }; own.at ??= "a".replaceAll("a", "b"); const [at] = [1];': None,
    },
    "newer.js": {"/[a--b]/v;": "javascript"},
    "boot.js": {"let tooNewForTheOldest;": "javascript"},
    "sheet.css": {
        "a:has(b) { top: 0 }": "css.selectors.has",
        ":is(a, b) { top: 0 }": "css.selectors.is",
        ":not(a, b) { top: 0 }": "css.selectors.not.selector_list",
        "a:focus-visible { top: 0 }": "css.selectors.focus-visible",
        "a { & b { top: 0 } }": "css.selectors.nesting",
        "a { b { top: 0 } }": "css",
        "a { inset: 0 }": "css.properties.inset",
        "a { width: calc(1cqw * 2) }": "css.types.length.container_query_length_units",
        "a { --unit: 1cqh }": "css.types.length.container_query_length_units",
        "a { height: 100dvh }": "css.types.length.viewport_percentage_units_dynamic",
        "a { align-content: safe center }": "css.properties.align-content.safe",
        "a { appearance: none }": "css.properties.appearance",
        "a { color: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
        "@container (min-width: 1px) { a { top: 0 } }": "css.at-rules.container",
        "@media (width < 1px) { a { top: 0 } }": "css.at-rules.media.range_syntax",
        "@media print { a:not(b) { -webkit-appearance: none; appearance: none; width: min(1px, 1vw) } }": None,
    },
    "page.html": {
        "<dialog></dialog>": "html.elements.dialog",
        "<p inert></p>": "html.global_attributes.inert",
        '<link rel="modulepreload" href="a.js">': "html.elements.link.rel.modulepreload",
        "<p hidden></p>": None,
    },
}


def test_each_feature_that_is_too_new_is_caught_on_its_line(tmp_path):
    for name, lines in FILES.items():
        (tmp_path / name).write_text("\n".join(lines))
    checked = subprocess.run(["node", CHECK, tmp_path], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (1, "")
    assert {fault.split(": ")[0] for fault in checked.stdout.splitlines()} == {
        f"{name}:{number} {feature}"
        for name, lines in FILES.items()
        for number, feature in enumerate(lines.values(), 1)
        if feature
    }
