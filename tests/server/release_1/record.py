"""Made the recordings and the data folder beside this file, by playing against release 7530871.

They are evidence of what that release did, so they are never made again from a later one. This script imports that
release's modules, and runs only with a checkout of it:

    git worktree add ../release-1 7530871
    PYTHONPATH=../release-1/src:../release-1 python tests/server/release_1/record.py
"""

import asyncio
import contextlib
import gzip
import json
import pkgutil
import shutil
import tempfile
from pathlib import Path

import aiohttp
from driver import DATES, Driver

HERE = Path(__file__).parent
QUIET_S = 0.15
"""A step's answers are complete once the server has sent nothing for this long."""
CAPITALS = {
    "France": "Paris", "Peru": "Lima", "Kenya": "Nairobi", "Japan": "Tokyo", "Norway": "Oslo", "Egypt": "Cairo",
    "Canada": "Ottawa", "Chile": "Santiago", "Ghana": "Accra", "Nepal": "Kathmandu", "Spain": "Madrid",
    "Cuba": "Havana", "Iceland": "Reykjavík", "Italy": "Rome",
}  # fmt: skip
FRUITS = ("apple", "banana", "cherry", "mango", "plum", "lemon")
PLACES = ("market", "garden", "kitchen", "picnic", "salad", "cake", "basket", "jam", "shop", "lunch")
DISTANT_HOST = {"X-Forwarded-For": "192.0.2.7", "Cookie": f"tiltshot_host={'k' * 43}"}
"""A browser on another machine, whose decks are kept under its cookie."""


def released(name):
    """Returns a name from the release's own modules, whose paths have changed since."""
    return pkgutil.resolve_name(f"tiltshot.{name}")


def deck_file():
    cards, cities = released("decks.cards"), list(CAPITALS.values())
    clues = [
        cards.Clue(f"What is the capital of {country}?", city, (cities[at - 1], cities[at - 2]), f"It is {city}.")
        for at, (country, city) in enumerate(CAPITALS.items())
    ]
    categories = [cards.Category(f"Fruit for a {place}", tuple(map(cards.Entry, FRUITS))) for place in PLACES]
    return released("decks.writing:write_deck")(cards.Deck("Club", tuple(clues), tuple(categories)), "csv").decode()


class Recorder:
    def __init__(self, driver, clock):
        self.driver, self.clock, self.steps = driver, clock, []
        self.screen = self.code = None

    async def step(self, do, **step):
        await self.driver.carry_out({"do": do, **step})
        with contextlib.suppress(TimeoutError):
            while True:
                self.driver.news.clear()
                await asyncio.wait_for(self.driver.news.wait(), QUIET_S)
        self.steps.append({"do": do, **step, "answers": self.driver.answers})

    async def request(self, method, path, **options):
        await self.step("request", method=method, path=path, **options)
        return self.driver.answers["response"]["body"]

    async def connect(self, device, code=None):
        hello = {"type": "hello", "room": code or self.code, "token": device.ljust(32, "_")}
        await self.step("connect", device=device, message=hello)

    async def send(self, device, type, **fields):
        await self.step("send", device=device, message={"type": type, **fields})

    async def host(self, type, **fields):
        await self.send(self.screen, type, **fields)

    async def open_room(self, screen, *players, **settings):
        self.screen = screen
        self.code = (await self.request("POST", "/api/rooms", json={"token": screen.ljust(32, "_")}))["code"]
        await self.connect(screen)
        for setting, value in settings.items():
            await self.host("configure", settings={setting: value})
        for name in players:
            await self.connect(name)
            await self.send(name, "join", name=name)
        return self.code

    @property
    def view(self):
        return self.driver.views[self.screen]

    @property
    def game(self):
        return self.view["game"]

    @property
    def now(self):
        return self.clock.now() - self.view["room"]["timeline"]["epoch"]

    @property
    def on_turn(self):
        return next(seat["name"] for seat in self.view["room"]["seats"] if seat["id"] == self.game["player"])

    def seat(self, device):
        return self.driver.views[device]["you"]["seats"][0]

    async def move(self, device, type, **fields):
        await self.send(device, type, seat=self.seat(device), turn=self.view["turn"], **fields)

    async def timed_move(self, device, type, after_ms=900, **fields):
        await self.step("wait", ms=after_ms)
        await self.move(device, type, at=self.now - 20, **fields)

    async def reach(self, *phases):
        while not self.game or self.game["phase"] not in phases:
            deadline = self.game["deadline"] if self.game else self.view["room"]["intro_until"]
            await self.step("wait", ms=max(1, deadline - self.now))

    async def resume(self):
        await self.host("resume")
        await self.step("wait", ms=self.view["room"]["timeline"]["floor"] - self.now)

    async def rally(self, *answers):
        await self.reach("picking")
        await self.move(self.on_turn, "pick", card=0)
        for text in answers:
            await self.timed_move(self.on_turn, "answer", text=text)

    async def finish_tilt(self):
        """The first team wins every round that is left."""
        await self.reach("picking", "over")
        while self.game["phase"] != "over":
            await self.rally("apple")
            if self.game["team"] == 0:
                await self.timed_move(self.on_turn, "answer", text="Mangoes")
            await self.reach("result")
            await self.reach("picking", "over")

    async def toss(self, device, *, right):
        answer = next(city for country, city in CAPITALS.items() if country in self.game["clue"])
        place = (self.game["choices"].index(answer) + (not right)) % 3
        await self.timed_move(device, "toss", after_ms=400, colour=("red", "green", "black")[place])

    async def play_card(self, right, wrong, passes):
        await self.reach("tossing")
        await self.step("wait", ms=1000)
        await self.toss(wrong, right=False)
        await self.toss(right, right=True)
        await self.move(passes, "pass")
        await self.reach("reveal")
        await self.reach("choices", "over")

    async def read_everything(self):
        for headers in ({}, DISTANT_HOST):
            for deck in (await self.request("GET", "/api/decks", headers=headers))["decks"]:
                for ending in ("", "/cards.csv", "/cards.toml", "/cards.xlsx"):
                    await self.request("GET", f"/api/decks/{deck['id']}{ending}", headers=headers)
        for game in (await self.request("GET", "/api/history"))["games"]:
            for ending in ("", "/players.csv", "/cards.csv", "/answers.csv?language=de", "/results.xlsx"):
                await self.request("GET", f"/api/history/{game['id']}{ending}")


async def save_decks(r):
    found = await r.request("POST", "/api/import?name=Club.csv", text=deck_file())
    deck = (await r.request("POST", "/api/decks", json=found["deck"]))["id"]
    await r.request("PATCH", f"/api/decks/{deck}", json={"name": {"was": "Club", "now": "Zoë's club"}})
    small = {"name": "Far away", "clues": found["deck"]["clues"][:1]}
    await r.request("POST", "/api/decks", json=small, headers=DISTANT_HOST)
    await r.request("GET", f"/api/decks/{deck}", headers=DISTANT_HOST)
    await r.request("PATCH", f"/api/decks/{deck}", json={"name": {"was": "Club", "now": "Late"}})
    await r.request("POST", "/api/import?name=empty.csv", text=" ")
    await r.request("POST", "/api/rooms", json={"token": "short"})
    ticket = await r.request("POST", "/api/handover", json={"token": "t" * 32})
    for _ in range(2):
        await r.request("POST", "/api/handover/claim", json=ticket)
    return deck


async def play_tilt(r, deck):
    await r.open_room("tilt-screen", "Ana", "Ben", "Cy", "Dee", decks=[deck], mode="type", strict=False)
    await r.connect("Eli")
    await r.send("Eli", "join", name="Ana")
    await r.send("Eli", "join", name="Eli", spectator=True)
    await r.send("Ana", "start")
    await r.send("Ana", "join", nickname="Annie")
    await r.host("adjust", seat=r.seat("Dee"), extra_time=True)
    await r.host("lock", locked=True)
    await r.connect("Late")
    await r.send("Late", "join", name="Late")
    await r.step("disconnect", device="Late")
    await r.connect("Lost", "XXBCD")
    await r.host("start")

    await r.rally("apple", "banana", "kumquat")
    await r.move("Ana", "hint", text="plum")
    await r.timed_move(r.on_turn, "challenge")
    await r.timed_move(r.on_turn, "contest")
    await r.move("Ana", "vote", right=0)
    await r.move("Cy", "vote", right=0)
    await r.move("Ben", "vote", right=1)
    await r.move("Eli", "vote", right=0)

    await r.rally("cherry", "cherries")
    await r.timed_move(r.on_turn, "repetition")
    await r.timed_move(r.on_turn, "contest")

    await r.rally("lemon", "quince")
    await r.send("Ana", "answer", seat=r.seat("Ana"), turn=0, text="plum")
    await r.host("skip", turn=r.view["turn"])
    await r.host("pause")
    await r.step("wait", ms=3000)
    await r.resume()
    await r.rally("plum", "durian")
    await r.reach("result")
    await r.host("undo", turn=r.view["turn"])
    await r.finish_tilt()
    review = await r.request("GET", "/api/history/latest")
    offered = {offer["category"]: offer["answers"] for offer in review["offers"]}
    await r.request("POST", "/api/history/latest/answers", json={"answers": offered})
    await r.host("close")


async def play_best_shot(r, deck):
    """The room is left in its lobby."""
    settings = {"game": "best-shot", "decks": [deck], "track": 10, "reader": "screen"}
    code = await r.open_room("shot-screen", "Fay", "Gus", "Hal", **settings)
    await r.host("configure", settings={"track": 11})
    await r.host("start")
    await r.reach("choices")
    await r.timed_move("Fay", "toss", after_ms=100, colour="red")
    await r.play_card(right="Gus", wrong="Fay", passes="Hal")
    while r.game["phase"] != "over":
        await r.play_card(right="Fay", wrong="Hal", passes="Gus")
    await r.host("to_lobby")
    await r.host("kick", seat=r.seat("Hal"))
    await r.host("add_bot", strength="easy", nth=1)
    await r.host("pass_control", seat=r.seat("Fay"))
    return code


async def play_in_teams(r, deck):
    """The room is left paused after three cards of Best Shot, each read aloud by a player."""
    settings = {"game": "best-shot", "decks": [deck], "reader": "rotate", "teams": 3}
    code = await r.open_room("left-teams", "Nia", "Oz", "Pia", "Quin", "Rex", "Sam", **settings)
    await r.send("Sam", "leave", seat=r.seat("Sam"))
    await r.host("ban", seat=r.seat("Rex"))
    await r.step("disconnect", device="Oz")
    await r.connect("new-phone")
    await r.send("new-phone", "knock", name="Oz")
    await r.host("hand_back", seat=r.seat("Oz"), allow=True)
    await r.host("start")
    devices = {r.seat(device): device for device in ("Nia", "new-phone", "Pia", "Quin")}
    for _ in range(3):
        await r.reach("choices")
        await r.step("wait", ms=3000)
        reader = r.game["reader"]
        await r.move(devices[reader], "start_reading")
        await r.step("wait", ms=2000)
        await r.move(devices[reader], "end_reading")
        first, second = (devices[marker["holder"]] for marker in r.game["markers"] if marker["holder"] != reader)
        await r.toss(first, right=True)
        await r.toss(second, right=False)
        await r.reach("reveal")
    await r.reach("choices")
    await r.host("pause")
    return code


async def open_solo_room(r, deck):
    r.screen = "Tao"
    r.code = (await r.request("POST", "/api/rooms", json={"token": "Tao".ljust(32, "_"), "solo": "Tao"}))["code"]
    await r.connect("Tao")
    await r.host("configure", settings={"decks": [deck]})
    await r.host("start", game="best-shot")
    await r.reach("reveal")
    await r.host("end")
    await r.host("close")


async def first_day(r):
    """Returns the codes of the rooms that it leaves open."""
    deck = await save_decks(r)
    await play_tilt(r, deck)
    lobby = await play_best_shot(r, deck)
    await open_solo_room(r, deck)
    teams = await play_in_teams(r, deck)
    settings = {"game": "best-shot", "decks": [deck], "track": 10, "reader": "screen"}
    shot = await r.open_room("left-shot", "Kim", "Lu", "Max", **settings)
    await r.host("start")
    await r.host("skip", turn=r.view["turn"])
    await r.play_card(right="Kim", wrong="Lu", passes="Max")
    await r.host("pause")
    tilt = await r.open_room("left-tilt", "Ida", "Jo", decks=[deck], mode="type")
    await r.host("start")
    await r.rally("apple", "plum")
    await r.reach("result")
    await r.rally("lemon")
    await r.read_everything()
    return lobby, tilt, shot, teams


async def next_start(r, lobby, tilt, shot, teams):
    async def return_to(code, screen, *players):
        r.screen, r.code = screen, code
        for device in (screen, *players):
            await r.connect(device)

    await r.read_everything()
    await return_to(tilt, "left-tilt", "Ida", "Jo")
    await r.resume()
    await r.finish_tilt()
    await return_to(shot, "left-shot", "Kim", "Lu", "Max")
    await r.resume()
    await r.play_card(right="Lu", wrong="Kim", passes="Max")
    await r.host("end")
    await return_to(lobby, "shot-screen", "Fay", "Gus", "Hal")
    await r.host("readmit", seat=r.view["you"]["host"]["removed"][0]["seat"])
    await r.send("Fay", "start")
    await r.reach("tossing")
    await r.step("wait", ms=1000)
    await r.toss("Gus", right=True)
    await r.reach("reveal")
    await r.request("GET", "/api/history")
    await return_to(teams, "left-teams", "Nia", "new-phone", "Pia", "Quin", "Rex")
    await r.resume()


async def record(exchange, folder, *arguments):
    clock = pkgutil.resolve_name("tests.clocks:FakeClock")()
    clock.BEGAN_S = DATES[exchange.__name__]
    config, store = released("web.config:Config")(host="127.0.0.1"), released("store.sqlite:SqliteStore")
    services = released("web.services:Services")(config, store(folder, clock.date), clock)
    async with (
        released("web.server:serving")(services, [0]) as port,
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
        Driver(exchange.__name__, f"http://127.0.0.1:{port}", http, clock).driving() as driver,
    ):
        recorder = Recorder(driver, clock)
        result = await exchange(recorder, *arguments)
        lines = "".join(json.dumps(step, ensure_ascii=False) + "\n" for step in recorder.steps)
    (HERE / f"{exchange.__name__}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    return result


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        codes = asyncio.run(record(first_day, Path(scratch)))
        shutil.copytree(scratch, HERE / "data", ignore=shutil.ignore_patterns("*.lock"), dirs_exist_ok=True)
        asyncio.run(record(next_start, Path(scratch), *codes))
