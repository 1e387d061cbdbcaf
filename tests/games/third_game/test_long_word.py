"""A game that the source has never heard of is played through the real server, survives a crash, and is filed."""

import csv
import io

from tests.games.third_game.server import serving_long_word
from tests.server.harness import visiting


def is_writing(view):
    return view["game"] and view["game"]["phase"] == "writing" and not view["room"].get("pause")


async def start(site):
    screen = await site.host()
    code = screen.view["room"]["code"]
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await screen.send("configure", settings={"game": "long-word", "writing_s": 45})
    assert (await screen.refusal())["code"] == "bad_message"
    await screen.send("configure", settings={"game": "long-word", "writing_s": 60})
    await screen.send("add_bot", strength="easy", nth=1)
    await screen.send("start")
    intro = await screen.sees(lambda view: view["room"]["stage"] == "intro")
    assert intro["room"]["setup"]["settings"]["writing_s"] == 60
    await screen.send("skip", turn=intro["turn"])
    for client in (screen, ana, ben):
        await client.sees(is_writing)
    return screen, ana, ben


async def test_a_third_game_is_played_from_the_lobby_into_the_history(tmp_path):
    async with serving_long_word(tmp_path) as url, visiting(url) as site:
        screen, ana, ben = await start(site)
        category = screen.view["game"]["category"]
        await ana.move("toss", colour="red")
        assert (await ana.refusal())["code"] == "not_now"
        await ana.move("write", word="hippopotamus")
        await ana.sees(lambda view: view["hands"][ana.seat]["word"] == "hippopotamus")
        await ben.sees(lambda view: len(view["game"]["done"]) == 2)
        assert not any("hippopotamus" in frame for frame in ben.frames + screen.frames)
        await ben.move("write", word="newt")
        over = await screen.sees(lambda view: view["room"]["stage"] == "over")
        assert [seat.get("wins", 0) for seat in over["room"]["seats"]] == [1, 0, 0]

        game = await (await site.http.get(f"{url}/api/history/latest")).json()
        assert (game["summary"]["game"], game["summary"]["winners"], game["topic"]) == ("long-word", ["Ana"], category)
        scores = [(each["player"]["name"], each["player"]["score"]) for each in game["players"]]
        assert scores == [("Ana", 12), ("Ben", 4), ("Bleep", 4)]
        sheet = await (await site.http.get(f"{url}/api/history/latest/answers.csv")).read()
        heading, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
        assert heading == ["Player", "Answer"]
        assert dict(rows) == {"Ana": "hippopotamus", "Ben": "newt", "Bleep": "beep"}

        await screen.send("start", game="best-shot")
        await screen.sees(lambda view: (view["room"]["game"], view["room"]["stage"]) == ("best-shot", "intro"))


async def test_a_third_game_comes_back_after_a_crash_on_a_new_card(tmp_path):
    async with serving_long_word(tmp_path) as url, visiting(url) as site:
        before, ana, _ = await start(site)
        code, category = before.view["room"]["code"], before.view["game"]["category"]
    async with serving_long_word(tmp_path) as url, visiting(url) as site:
        phone = await site.connect(code, ana.token)
        assert (phone.view["room"]["pause"], phone.seat) == ("restart", ana.seat)
        assert phone.view["game"]["phase"] == "writing"
        assert phone.view["game"]["category"] != category
