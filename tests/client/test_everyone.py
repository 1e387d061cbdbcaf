"""Playing by keyboard, by ear, without colour, without motion and with more time."""

import re

from playwright.async_api import expect

from tests.client.fingers import press, press_enter_on, press_key
from tests.client.playing import Party, button, live
from tests.client.venue import PHONE, code_of, inspect, until

COUNTS_SOUNDS = """window.pitches = []; window.buzzes = 0;
window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) { super(context, options); pitches.push(options.frequency); }
};
navigator.vibrate = () => ++buzzes;"""


async def tab_to(page, name):
    target = page.get_by_role("button", name=name).first
    await expect(target).to_be_visible()
    for _ in range(30):
        await page.keyboard.press("Tab")
        if await target.evaluate("(target) => target === document.activeElement"):
            return await press_key(page, "Enter")
    raise AssertionError(f"Tab never reaches {name}")


async def test_a_game_is_hosted_joined_and_played_by_keyboard_and_announced(venue):
    screen = await venue.device()
    await tab_to(screen, "Host a game")
    await expect(screen.locator(".invite-code")).to_be_visible()
    party = Party(venue, screen)
    for name in ("Ana", "Ben"):
        party.pages[name] = page = await venue.device((800, 600), code_of(screen))
        await expect(page.get_by_label("Your name")).to_be_focused()
        await page.keyboard.type(f"{name}\n")
        await expect(page.get_by_text("You’re in!")).to_be_visible()
    ana, ben = party.pages.values()
    await tab_to(screen, "Start")
    await tab_to(screen, "Practise first")
    await expect(ana.get_by_text("Practice")).to_be_visible()
    await party.moving_on(press_key(ana, "2"))
    await expect(ben.locator("[aria-live=polite]")).to_contain_text(party.game.card.name)
    await expect(live(ana, ".pad")).to_be_visible()
    await party.moving_on(press_key(ana, "Space"))
    await venue.skip(screen, 500)
    await expect(live(ben, ".pad")).to_be_visible()
    await expect(ben.locator("[aria-live=polite]")).to_contain_text("Your turn!")
    await party.moving_on(tab_to(ben, "Tilt!"))
    await party.run_out()
    await expect(ana.locator("[aria-live=polite]")).to_contain_text("The Moons win the practice")
    assert party.game.wins == (0, 0)


async def test_every_ball_has_a_shape_and_a_letter_and_the_clue_is_announced(venue):
    party = await Party.of(venue, ["Ana"])
    ana = party.pages["Ana"]
    await party.start("Best Shot")
    announced = ana.locator(".clue-card [aria-live]")
    await expect(announced).to_have_text(re.compile(r"^A: .+ B: .+ C: "))
    await party.open_tossing()
    await expect(announced).to_have_text(party.game.card.clue)
    for page, choices in ((party.screen, ".choices"), (ana, ".hand")):
        await expect(page.locator(f"{choices} .ball-letter")).to_have_text(["A", "B", "C"])
        shapes = await page.locator(f"{choices} .ball-shape").evaluate_all("(all) => all.map((s) => s.outerHTML)")
        assert len(set(shapes)) == 3
        await page.evaluate("document.documentElement.style.filter = 'grayscale(1)'")
    await party.inspect("greyscale", phone=ana)
    await press_key(ana, "ABC"[party.game.card.choices.index(party.game.card.answer)])
    await until(lambda: party.game.phase == "reveal")
    await party.reveal()
    await expect(announced).to_contain_text(f"The answer is {party.game.card.answer}")


async def test_motion_is_for_those_who_want_it(venue):
    party = Party(venue, await venue.host(reduced_motion="no-preference"))
    calm = party.pages["Ana"] = await venue.join(party.screen, "Ana")
    await party.start("Best Shot")
    await party.open_tossing()
    await party.toss("Ana")
    names = "(all) => [...new Set(all.map((each) => getComputedStyle(each).animationName))]"
    await party.settled()
    assert "flip" in await party.screen.locator("main *").evaluate_all(names)
    assert await calm.locator("main *").evaluate_all(names) == ["none"]


async def test_the_ball_ticks_higher_near_the_edge_until_muted_and_a_turn_buzzes(venue):
    party = await Party.of(venue, ["Ana", "Ben"], script=COUNTS_SOUNDS)
    screen = party.screen
    await party.start("Tilt")
    await party.pick()
    await party.press(".pad")
    await party.pages["Ben"].wait_for_function("() => buzzes > 0")
    await venue.skip_to(screen, party.game.roll.falls_at - 1)
    await screen.wait_for_function("() => pitches.at(-1) > 1000")
    await press(button(screen, "Mute"))
    await screen.evaluate("pitches.length = 0")
    await party.run_out()
    await party.settled()
    assert await screen.evaluate("pitches") == []
    assert await party.pages["Ana"].evaluate("pitches") == []


async def test_a_child_is_given_extra_time(venue):
    party = await Party.of(venue, ["Ana", "Ben"])
    await press(button(party.screen, "Ben"))
    await press(party.screen.get_by_role("switch", name="Extra time"))
    await press(button(party.screen, "Close"))
    await expect(party.pages["Ana"].get_by_role("img", name="Extra time")).to_be_visible()
    await party.start("Tilt")
    await party.pick()
    await party.press(".pad")
    assert party.game.roll.falls_at - party.game.roll.starts_at > party.game.settings.roll_ms


async def test_a_spectator_watches_and_settles_a_contest(venue):
    party = await Party.of(venue, ["Ana", "Ben"])
    gran = await venue.device(PHONE, code_of(party.screen))
    await gran.get_by_label("Your name").fill("Gran")
    await press(button(gran, "Just watch"))
    await press(button(gran, "Menu"))
    await inspect(gran, "menu-phone")
    await press(button(gran, "Close"))
    await party.start("Tilt")
    await party.pick()
    for control in (".pad", ".challenge", ".contest"):
        await party.press(control)
    await press(button(party.pages["Ana"], "It fits"))
    await press(button(party.pages["Ben"], "It doesn’t fit"))
    await expect(button(gran, "Not sure")).to_be_visible()
    await inspect(gran, "spectator-phone")
    await party.moving_on(press(button(gran, "It doesn’t fit")))
    assert party.game.wins == (0, 1)


async def test_a_dialog_holds_the_focus_and_gives_it_back(venue):
    screen = await venue.host()
    await press_enter_on(button(screen, "Host controls"))
    for key in ["Tab"] * 6 + ["Shift+Tab"] * 6:
        await screen.keyboard.press(key)
        await expect(screen.get_by_role("dialog").locator(":focus")).to_have_css("outline-style", "solid")
    await button(screen, "Menu").focus()
    await expect(screen.get_by_role("button", name="Close", exact=True)).to_be_focused()
    await screen.keyboard.press("Escape")
    await expect(button(screen, "Host controls")).to_be_focused()
    await press(button(screen, "Menu"))
    await screen.mouse.click(5, 5)
    await expect(screen.get_by_role("dialog")).to_have_count(0)
    await expect(button(screen, "Host controls")).to_be_focused()  # A pointer does not move it to a button.
    await expect(button(screen, "Host controls")).to_have_css("outline-style", "none")
