"""Each kind of table, played through as its people would."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.client.fingers import press
from tests.client.playing import Party, button, live
from tests.client.venue import PHONE, TV, code_of, inspect, until
from tiltshot.games.best_shot.state import COLOURS

TABLET, LAPTOP = (1024, 768), (1100, 680)


@pytest.mark.parametrize("size", [TV, PHONE], ids=["laptop", "phone"])
async def test_a_newcomer_takes_a_turn_against_bots_within_three_clicks(venue, size):
    page = await venue.device(size)
    party = Party(venue, page, {"Me": page})
    await press(button(page, "Play against bots"))
    await expect(page.get_by_text("Pick a game")).to_be_visible()
    await party.inspect(f"solo-{size[0]}-lobby")
    await press(page.locator(".solo-game").first)
    await until(lambda: party.game)
    assert party.game.orders[0] == (party.seat("Me"),)
    await party.pick()

    await expect(page.get_by_label("Your answer")).to_be_focused()
    await page.keyboard.type("qqqq\n")
    await expect(page.get_by_text("The referee doesn’t know that one")).to_be_visible()
    answer = party.answers()[0]
    await party.moving_on(page.keyboard.type(f"{answer}\n"))
    assert party.game.rally[0].text == answer
    while len(party.game.rally) < 2 and party.game.phase == "rolling":
        await venue.skip(page, 500)
    await party.inspect(f"solo-{size[0]}-rally")
    await expect(page.locator(".said")).to_have_text([said.text for said in party.game.rally])


async def test_a_tablet_lies_between_two_teams_as_the_board(venue):
    party = Party(venue, await venue.host(TABLET, has_touch=True))
    await party.seat_here("Ana", "Ben", "Chloé", "Dev")
    await party.start("Tilt")
    await party.pick()
    await party.press(".pad")
    await expect(live(party.screen, ".team-1 .pad")).to_contain_text("Ben")
    await party.inspect("tablet-rolling")
    await party.press(".repetition")
    await party.press(".contest")
    await party.inspect("tablet-contest")
    await press(party.screen.get_by_role("button", name="It was a repeat").nth(0))
    await expect(live(party.screen, ".verdict")).to_have_count(2)
    await party.moving_on(press(party.screen.get_by_role("button", name="It was a repeat").nth(1)))
    for _ in range(3):
        await party.run_out()
        await party.win_round(1)
    await party.run_out()
    await expect(party.screen.get_by_text("The Moons win!")).to_be_visible()


async def test_five_share_a_keyboard_beside_a_phone_and_the_screen_gives_nothing_away(venue):
    party = Party(venue, await venue.host())
    screen = party.screen
    await party.seat_here("Ana", "Ben", "Chloé", "Dev", "Gran")
    party.pages["Fay"] = await venue.join(screen, "Fay")
    await party.start("Best Shot", "The screen reads", "10")
    first = True
    while party.room.stage == "playing":
        await party.open_tossing()
        await expect(live(screen, ".shared-ball")).to_have_count(15)
        right = COLOURS.index(party.game.card.correct)
        for nth, key in enumerate(("RTY"[right], "123"[right - 1], "zxc"[right]), 1):
            await screen.keyboard.press(key)
            await until(lambda nth=nth: len(party.game.funnel) == nth)
            await venue.skip(screen, 100)
        await screen.keyboard.press("p")
        await until(lambda: party.seat("Ben") in party.game.done)
        await party.toss("Fay")
        if first:
            await party.inspect("keyboard-tossing")
            assert party.game.card.explanation not in await screen.content()
            await expect(screen.locator(".right, .tossed")).to_have_count(0)
        await party.reveal()
        if first:
            await party.inspect("keyboard-reveal")
            await expect(screen.locator(".ball-stack .name")).to_have_text(["Gran", "Ana", "Chloé", "Fay"])
            outcomes = ["Not this time", "No answer", "+2", "No answer", "+3"]
            await expect(screen.locator(".shared-hand .outcome")).to_contain_text(outcomes)
        first = False
        await party.run_out()
    await expect(screen.get_by_text("Gran wins!")).to_be_visible()


async def test_a_class_of_forty_then_a_hundred_stays_readable(venue):
    party = await Party.of(venue, ["Ana"])
    screen, code = party.screen, code_of(party.screen)
    await party.choose("Best Shot", "Made up for them", "The screen reads", "10")
    pupils = await asyncio.gather(*(venue.site.join(code, "") for _ in range(39)))
    await expect(screen.locator(".roster .tag")).to_have_count(40)
    for tag in (screen.locator(".roster .tag").first, screen.locator(".roster .tag").last):
        await expect(tag).to_be_in_viewport(ratio=1)
    await party.inspect("class-40", phone=party.pages["Ana"])
    await press(button(screen, "Teams"))
    await press(button(screen, "Balance teams"))
    await party.inspect("class-teams")
    await party.choose("Best Shot", "None")
    pupils += await asyncio.gather(*(venue.site.join(code, "") for _ in range(60)))
    await press(button(screen, "Every correct ball scores"))
    await party.inspect("class-100")

    await party.start("Best Shot")
    first = True
    while party.room.stage == "playing":
        await party.open_tossing()
        await party.toss("Ana")
        await venue.skip(screen, 100)
        for nth, pupil in enumerate(pupils[: 80 if first else 0]):
            await pupil.send("toss", seat=pupil.seat, turn=party.game.turn, colour=party.colour(right=nth % 4 > 0))
        if first:
            await until(lambda: len(party.game.funnel) == 81)
            await venue.skip(screen, 100)
            await expect(screen.get_by_role("img", name="81 answers in the funnel")).to_be_visible()
        await party.reveal()
        if first:
            assert sum(score > 0 for score in party.game.scores.values()) == 61
            await party.inspect("class-reveal", phone=party.pages["Ana"])
        first = False
        await party.run_out()
    await expect(screen.get_by_text("Ana wins!")).to_be_visible()
    await party.inspect("class-over")

    await press(button(screen, "Play Tilt"))
    await press(button(screen, "Let’s play"))
    await until(lambda: party.room.stage == "playing")
    assert party.game.settings.carry_order
    await party.inspect("class-tilt", phone=party.pages["Ana"])


async def test_a_video_call_plays_from_a_pasted_link_with_the_whole_game_on_each_device(venue):
    party = Party(venue, await venue.host())
    await party.choose("Tilt", "On a video call")
    link = await party.screen.get_by_label("Invitation link").input_value()
    assert link == f"{venue.url}/{code_of(party.screen)}"
    for name, size in {"Ana": LAPTOP, "Ben": PHONE, "Chloé": PHONE}.items():
        party.pages[name] = await venue.join(party.screen, name, size)
    ana, ben, chloe = party.pages.values()
    await party.start("Tilt")
    await party.pick()
    first, second = party.answers()[:2]
    await chloe.get_by_label("Your answer").fill(first)
    await press(live(chloe, ".whisper"))
    await press(live(ana, ".hint-text"))
    await expect(ana.get_by_label("Your answer")).to_have_value(first)
    assert await ben.locator(".hint-text").count() == 0
    await ben.get_by_label("Your answer").fill(second)
    await party.press(".send")
    await party.inspect("call-rally", laptop=ana, phone=ben)
    await party.press(".send")
    await party.type(second)
    await party.press(".repetition")
    await party.press(".contest")
    await expect(ben.get_by_text("The referee settled the contest")).to_be_visible()
    for _ in range(3):
        await party.run_out()
        await party.pick()
        for answer in party.answers()[:2]:
            await party.type(answer)
        await party.run_out()
    await party.run_out()
    await expect(ana.get_by_text("The Moons win!")).to_be_visible()

    await press(button(party.screen, "Play Best Shot"))
    await press(button(party.screen, "Let’s play"))
    await until(lambda: party.game and party.game.phase == "choices")
    await party.open_tossing()
    await venue.skip_to(ana, party.game.reading.ends_at)
    for page in (ana, ben):
        await expect(page.locator(".clue")).to_have_text(party.game.card.clue, use_inner_text=True)
    await party.inspect("call-clue", laptop=ana, phone=ben)
    await party.toss("Ana")
    await party.reveal()
    await party.inspect("call-reveal", laptop=ana, phone=ben)


async def test_both_games_fit_a_4k_screen_and_the_smallest_phone_either_way_up(venue):
    party = Party(venue, await venue.host((3840, 2160)))
    upright = party.pages["Ana"] = await venue.join(party.screen, "Ana", (320, 568))
    sideways = party.pages["Ben"] = await venue.join(party.screen, "Ben", (568, 320))

    async def check(name, control):
        await party.settled()
        for page, way in ((upright, "upright"), (sideways, "sideways")):
            await inspect(page, f"small-{name}-{way}")
            for each in await page.locator(control).all():
                await expect(each).to_be_in_viewport(ratio=0.99)

    await party.start("Tilt")
    await check("picking", "button.card-back")
    await party.pick()
    await party.press(".pad")
    await check("rolling", ".pad, .call, .category, .board-ball")
    await inspect(party.screen, "4k-rolling")
    await party.press(".challenge")
    await party.press(".contest")
    await check("contest", ".verdict")
    await party.end_now()
    await press(button(party.screen, "Play Best Shot"))
    await press(button(party.screen, "Let’s play"))
    await until(lambda: party.game and party.game.phase == "choices")
    await party.open_tossing()
    await venue.skip_to(upright, party.game.reading.ends_at)
    await check("tossing", ".hand .choice, .clue")
    await party.toss("Ana")
    await party.toss("Ben", right=False)
    await party.reveal()
    await check("reveal", ".outcome")
    await inspect(party.screen, "4k-reveal")
