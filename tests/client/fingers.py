"""Presses that take as long as a person's do. An instant tap hides what happens while a finger is down."""

import asyncio
from dataclasses import dataclass
from time import monotonic
from weakref import WeakKeyDictionary

from playwright.async_api import expect

TOUCH_S = 0.25
DOUBLE_CLICK_GAP_S = 0.18
NEW_PRESS_S = 0.45
"""Sooner than this, a second press in the same place is half of a double click."""
_UNCOVERED = """(control) => new Promise(function look(done) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const found = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!control.isConnected) done(null);
  else if ((control.closest("label") ?? control).contains(found)) done({ x: x + width / 2, y: y + height / 2 });
  else setTimeout(look, 20, done);
})"""


@dataclass
class _Finger:
    touchscreen: object
    """A DevTools session, or None where there is a mouse."""
    lifted_at: float = 0


_fingers = WeakKeyDictionary()


async def _ready_finger(page):
    if page not in _fingers:
        touches = await page.evaluate("navigator.maxTouchPoints")
        _fingers[page] = _Finger(await page.context.new_cdp_session(page) if touches else None)
    await asyncio.sleep(_fingers[page].lifted_at + NEW_PRESS_S - monotonic())
    return _fingers[page]


async def press(control, times=1, meanwhile=None):
    """Taps or clicks a locator, or with `times=2` double-clicks it. `meanwhile` is awaited while the finger is down."""
    page, point = control.page, None
    finger = await _ready_finger(page)
    async with asyncio.timeout(20):
        while not point:
            await expect(control).to_be_enabled()
            await control.scroll_into_view_if_needed()
            point = await control.evaluate(_UNCOVERED)
    for count in range(1, times + 1):
        await asyncio.sleep(DOUBLE_CLICK_GAP_S if count > 1 else 0)
        if finger.touchscreen:
            await finger.touchscreen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
            await (meanwhile or asyncio.sleep(TOUCH_S))
            await finger.touchscreen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            await page.mouse.move(**point)
            await page.mouse.down(click_count=count)
            await (meanwhile or asyncio.sleep(0))
            await page.mouse.up(click_count=count)
    finger.lifted_at = monotonic()


async def press_together(*controls):
    """A finger on each, at the same moment."""
    finger = await _ready_finger(controls[0].page)
    points = [await control.evaluate(_UNCOVERED) | {"id": nth} for nth, control in enumerate(controls)]
    await finger.touchscreen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    await asyncio.sleep(TOUCH_S)
    await finger.touchscreen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.lifted_at = monotonic()


async def press_enter_on(control):
    await control.focus()
    await press_key(control.page, "Enter")


async def press_key(page, key, times=1):
    finger = await _ready_finger(page)
    for count in range(times):
        await asyncio.sleep(DOUBLE_CLICK_GAP_S if count else 0)
        await page.keyboard.press(key)
    finger.lifted_at = monotonic()
