import asyncio
import json
from importlib.resources import files

from playwright.async_api import expect

from tests.client.fingers import press, press_enter_on
from tests.client.playing import Party, button
from tests.client.venue import code_of

SMALL = (320, 568)
PHONES = {"Inés": ("es-MX", "es"), "Chloé": ("fr-CA", "fr"), "Jörg": ("de-AT", "de")}


def words(language):
    return json.loads((files("tiltshot") / "client" / "text" / language / "play.json").read_bytes())


async def speaks(page, language, key):
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await expect(page.locator("#root")).to_contain_text(words(language)[key])


async def test_each_phone_in_a_room_has_its_own_language_and_fits_a_small_screen(venue):
    party = Party(venue, await venue.host(locale="ja-JP"))
    await speaks(party.screen, "en", "lobby.start")
    phones = {}
    for name, (locale, language) in PHONES.items():
        page = party.pages[name] = phones[language] = await venue.device(SMALL, code_of(party.screen), locale=locale)
        await page.get_by_label(words(language)["join.name"]).fill(name)
        await press(button(page, words(language)["join.join"]))

    async def everyone_reads(key, moment):
        await asyncio.gather(*(speaks(page, language, key) for language, page in phones.items()))
        await party.inspect(f"languages-{moment}", **phones)

    await everyone_reads("lobby.waiting", "lobby")

    await party.start("Tilt")
    await party.pick()
    await party.press(".pad")
    await everyone_reads("tilt.challenge", "rally")

    await party.end_now()
    await press(button(party.screen, "Lobby"))
    await party.start("Best Shot", "The screen reads")
    await party.open_tossing()
    for name in PHONES:
        await party.toss(name)
    await party.reveal()
    await everyone_reads("shot.you_right", "reveal")

    # On a busy machine the notice of a slow connection may lie over the button.
    await press_enter_on(button(phones["de"], words("de")["menu.title"]))
    await phones["de"].get_by_label(words("de")["menu.language"]).select_option(label="Français")
    await speaks(phones["de"], "fr", "shot.you_right")
