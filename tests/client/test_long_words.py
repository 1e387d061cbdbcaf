"""Beside a long card and long answers, a player can see the game and reach its controls without scrolling."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.client.playing import Party
from tests.client.venue import PHONE, TV, code_of, inspect
from tiltshot.decks.built_in import built_in
from tiltshot.decks.limits import NAME_LENGTH
from tiltshot.games.tilt.state import Whisper

SCREENS = (TV, PHONE, (320, 568), (568, 320))
KEYBOARD_UP = ((375, 300), (320, 260), (390, 250))
WORDS = "Things that somebody would bring home from a market " * 20
# What is cut off or scrolled away, lies over the part before it, or is squeezed into a column.
_SPOILT = """(selector) => [...document.querySelectorAll(selector)].filter((part, nth, parts) => {
  const box = part.getBoundingClientRect();
  if (!part.checkVisibility()) return false;
  const meets = (other) =>
    Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
    Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
  return box.top < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1 || box.height < 12 ||
    (part.matches(".said, .rally-count") && box.width < box.height) ||
    parts.slice(0, nth).some((other) => meets(other.getBoundingClientRect()));
}).map((part) => part.getAttribute("class") ?? part.tagName)"""
TILT_PARTS = ".ribbon, .category, .said:last-child, .rally-count, .board, .status p, .hint-text, input, .pad, .call"


async def lay(party, **fields):
    runner = party.venue.runner(party.screen)
    runner.room = replace(runner.room, game=replace(party.game, **fields))
    runner.save()
    await runner.saved()


async def spoilt(page, sizes, parts):
    found = {}
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        await expect(page.locator(".room")).to_have_css("height", f"{height}px")
        if names := await page.evaluate(_SPOILT, parts):
            found[width, height] = names
    return found


@pytest.mark.parametrize("typed", [True, False], ids=["typed", "shouted"])
async def test_a_rally_fits_with_any_category_and_any_answer(venue, typed):
    party = await Party.of(venue, ["Ana", "Ben"])
    ben = party.pages["Ben"]
    await party.start("Tilt", *["Typed"] * typed)
    await party.pick()
    await (party.type("first") if typed else party.press(".pad"))
    longest = max((card.name for card in built_in().categories), key=len)
    hints = (None, Whisper(party.seat("Ana"), WORDS[:80]))
    cases = [  # Each length is the last before the type gets smaller, or the limit.
        (WORDS[:28], "cat", None),
        (WORDS[:60], "cat", None),
        (WORDS[:NAME_LENGTH], WORDS[:80], None),
        *((longest, WORDS[:24], extra) for extra in (None, ".ribbon", ".hint-text")),
    ]
    faults = {}
    for name, answer, extra in cases:
        await lay(
            party,
            card=replace(party.game.card, name=name),
            rally=(replace(party.game.rally[0], text=answer if typed else ""),) * 4,
            practice=extra == ".ribbon",
            hints=hints if extra == ".hint-text" else (None, None),
        )
        await expect(ben.locator(".category")).to_have_text(name)
        if extra:
            await expect(ben.locator(extra)).to_be_visible()
        if found := await spoilt(ben, SCREENS + KEYBOARD_UP if typed else SCREENS, TILT_PARTS):
            faults[name, answer, extra] = found
    assert not faults, "\n".join(map(str, faults.items()))
    await inspect(ben, f"long-words-{'typed' if typed else 'shouted'}")


async def test_a_wordy_card_leaves_every_ball_within_reach(venue):
    party = await Party.of(venue, ["Ana"])
    ana = party.pages["Ana"]
    for name in ("Ben", "Chloé", "Dev"):
        await venue.site.join(code_of(ana), name)
    await party.start("Best Shot", "The screen reads")
    await party.open_tossing()
    await venue.skip_to(ana, party.game.reading.ends_at)
    faults = {}
    # Each length is the last before the type gets smaller, or beyond any in the real quiz files.
    for clue, choice in ((105, 18), (105, 30), (170, 70), (330, 70), (450, 70)):
        await lay(party, card=replace(party.game.card, clue=WORDS[:clue], choices=(WORDS[:choice],) * 3))
        for page, sizes in ((party.screen, [TV]), (ana, SCREENS)):
            await expect(page.locator(".clue")).to_have_text(WORDS[:clue])
            if found := await spoilt(page, sizes, ".clue, .choice, .pass, .big .track"):
                faults[clue, choice, page is ana] = found
    assert not faults, "\n".join(map(str, faults.items()))
    await ana.set_viewport_size({"width": 320, "height": 568})
    await expect(ana.locator(".room.wide")).to_have_count(0)
    await inspect(ana, "long-words-clue")
