"""Only the client's registry knows which games there are."""

import json
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
CLIENT = Path("src/tiltshot/client")
BIOME = ROOT / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"
FORBIDDEN = {
    "static.js": 'import "./games/tilt/index.js";',
    "room/dynamic.js": 'import("../games/best-shot/stage.js");',
    "room/dialogs/future-game.js": 'export { x } from "../../games/new/index.js";',
    "games/beside-the-registry.js": 'import "./tilt/index.js";',
    "games/tilt/other-game.js": 'import "../best-shot/reveal.js";',
    "games/tilt/long-way-round.js": 'import "../../games/best-shot/reveal.js";',
    "games/tilt/all-games.js": 'import "../registry.js";',
}
ALLOWED = {
    "room/page.js": 'import "../games/registry.js";',
    "games/registry.js": 'import "./tilt/index.js";',
    "games/lookup.js": 'import "./registry.js";\nimport "../lib/dom.js";',
    "games/tilt/index.js": 'import "./stage.js";\nimport "../../lib/dom.js";',
}


def test_the_linter_refuses_an_import_of_a_game_from_anywhere_but_the_registry(tmp_path):
    shutil.copy(ROOT / "biome.json", tmp_path)
    for name, source in (FORBIDDEN | ALLOWED).items():
        file = tmp_path / CLIENT / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source)
    command = ["node", BIOME, "lint", "--vcs-enabled=false", "--reporter=json"]
    report = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout)
    refused = {
        Path(fault["location"]["path"]).relative_to(CLIENT).as_posix()
        for fault in report["diagnostics"]
        if fault["category"].endswith("noRestrictedImports") and fault["severity"] == "error"
    }
    assert refused == FORBIDDEN.keys()


def test_no_shared_file_names_a_game():
    """This also finds what the linter cannot: a game's id in a string, a class or a JSDoc import."""
    games = [folder for folder in (ROOT / CLIENT / "games").iterdir() if folder.is_dir()]
    names = re.compile("|".join(rf"""["'`./]{game.name}["'`./ ]""" for game in games))
    exempt = [*games, ROOT / CLIENT / "vendor", ROOT / CLIENT / "games" / "registry.js"]
    naming = [
        file.name
        for file in (ROOT / CLIENT).rglob("*")
        if file.suffix in (".js", ".css", ".html")
        and not any(map(file.is_relative_to, exempt))
        and names.search(file.read_text(encoding="utf-8"))
    ]
    assert naming == ["logo.js"]  # The logo spells the first half of the project's name.
