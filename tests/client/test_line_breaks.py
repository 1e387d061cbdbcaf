"""A program on a card keeps its lines and indents wherever it is shown."""

from msgspec.structs import replace
from playwright.async_api import expect

from tests.client.fingers import press
from tests.client.playing import Party, button
from tests.client.test_decks import at_both_sizes, laptop
from tests.client.test_long_words import SCREENS, lay, spoilt
from tests.client.venue import TV, inspect
from tests.library.test_routes import clue, jobs_run_here, keep  # noqa: F401
from tiltshot.decks.cards import Clue, Deck
from tiltshot.rooms.model.commands import Configure

PROGRAM = "  What does this print?\nx = 0\nfor i in range(3):\n    if i:\n        x += i\nprint(x)"
CHOICES = ("for i in x:\n    print(i)", "for i in x:\nprint(i)", "    for i in x:\nprint(i)")
EXPLANATION = "It adds up:\n  1 + 2 = 3"


async def shows(part, *texts):
    """`innerText` is the text as it is laid out, so it has no space that the styles collapse."""
    await expect(part).to_have_count(len(texts))
    assert sorted(await part.all_inner_texts()) == sorted(texts)
    assert await part.evaluate_all("(parts) => parts.every((part) => part.scrollHeight <= part.clientHeight + 3)")


async def test_in_the_deck_the_editor_and_print(venue):
    card = clue(1, clue=PROGRAM, answer=CHOICES[0], wrong=CHOICES[1:], explanation=EXPLANATION)
    page = await laptop(venue, await keep(venue.site, clues=[card, clue(2, clue="x = 1\n" * 40)]))
    await shows(page.locator(".deck-card").first.locator(".multiline"), PROGRAM, *CHOICES)
    await inspect(page, "program-deck")
    await press(page.locator(".deck-card").first)
    await expect(page.get_by_label("Wrong choice 2")).to_have_value(CHOICES[2])
    await shows(page.locator(".card-preview .multiline"), PROGRAM, *CHOICES, EXPLANATION)
    await at_both_sizes(page, "program-editor")
    await press(button(page, "Close"))
    await press(button(page, "Print"))
    await shows(page.locator(".backs .print-card").first.locator(".multiline"), PROGRAM, CHOICES[0], EXPLANATION)
    await inspect(page, "program-print")
    overflowing = "(cards) => cards.filter((card) => card.firstChild.offsetHeight > card.offsetHeight * 0.9).length"
    assert await page.locator(".print-card").evaluate_all(overflowing) == 0
    widths = await page.locator(".print-card").evaluate_all("(cards) => cards.map((card) => card.offsetWidth)")
    assert max(widths) - min(widths) <= 1


async def test_in_play_and_in_the_history(venue):
    party = await Party.of(venue, ["Ana", "Ben"])
    screen, ana, ben = party.screen, party.pages["Ana"], party.pages["Ben"]
    await party.set_out(Deck("Code", (Clue(PROGRAM, CHOICES[0], CHOICES[1:], EXPLANATION),)))
    await venue.runner(screen).handle(party.room.screen, Configure({"reader": "rotate"}))
    await party.start("Best Shot")
    await shows(ana.locator(".reader-clue"), PROGRAM)
    await inspect(ana, "program-reader")
    await party.open_tossing()
    await party.moving_on(party.toss("Ben"))
    await party.reveal()
    for page in (screen, ben):
        await shows(page.locator(".asked"), PROGRAM)
        await shows(page.locator(".explanation"), EXPLANATION)
    await party.inspect("program-reveal", phone=ben)
    assert not await spoilt(screen, [TV], ".asked, .explanation, .choice, .track")

    await party.run_out()
    await party.open_tossing()
    await lay(party, reading=replace(party.game.reading, on_screen=True))
    await expect(screen.locator(".clue .unsaid").last).to_be_attached()
    await venue.skip_to(screen, party.game.reading.ends_at - 1)
    await lay(party, reading=replace(party.game.reading, ends_at=party.game.reading.starts_at + 1))
    for page, sizes in ((screen, [TV]), (ana, SCREENS)):
        await expect(page.locator(".unsaid")).to_have_count(0)
        await shows(page.locator(".clue"), PROGRAM)
        await shows(page.locator(".choice bdi:visible"), *CHOICES)
        await inspect(page, f"program-{'phone' if page is ana else 'screen'}")
        assert not await spoilt(page, sizes, ".clue, .choice, .pass, .big .track")

    await party.end_now()
    await expect(screen.locator("a[href^='history/']").first).to_be_visible()
    await screen.goto(f"{venue.url}/{await screen.locator('a[href^=history]').first.get_attribute('href')}")
    await shows(screen.locator("main .multiline"), PROGRAM, *CHOICES, EXPLANATION)
    await inspect(screen, "program-history")
