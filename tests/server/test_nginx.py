"""deploy/nginx.conf, in the real nginx."""

import re
import ssl
import subprocess
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.server.harness import Site, running
from tests.server.nginx import free_port, nginx
from tests.server.party import Party, open_room

SITE = Path("deploy/nginx.conf").read_text(encoding="utf-8")


def tls_site(folder, port, upstream, path):
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout privkey.pem"
    certify += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    site = SITE.replace("/party/", path).replace("443", f"127.0.0.1:{port}").replace("http://127.0.0.1:8642", upstream)
    return site.replace("/etc/ssl/tiltshot", str(folder))


@pytest.mark.parametrize("path", ["/", "/party/"])
async def test_a_room_behind_nginx_with_tls(tmp_path, clock, path):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    url = (origin + path).rstrip("/")
    async with (
        running(tmp_path / "data", clock, public_url=url, password="sesame", rooms_per_minute=2) as direct,
        nginx(tmp_path, tls_site(tmp_path, port, direct.url, path)),
    ):
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"))
        jar = aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(connector=connector, cookie_jar=jar, headers={"Origin": origin}) as http:
            for page in ("", "/", "/bcdfg", "/screen/BCDFG"):
                async with http.get(url + page) as reply:
                    base = urljoin(str(reply.url), re.search('<base href="(.*?)"', await reply.text())[1])
                    assert base == f"{url}/"
            for name, status in {"static/text/en/refused.json": 200, "healthz": 200, "metrics": 404}.items():
                async with http.get(base + name) as reply:
                    assert reply.status == status

            site = Site(url, http, direct.services)
            assert (await open_room(site, password="sesame"))[0] == 201
            assert [(cookie["path"], cookie["secure"]) for cookie in jar] == [(path, True)] * 2
            party = await Party.of(site, "Ana", "Ben")
            await party.start("tilt")
            assert party.phones[0].view["game"]["phase"] == "picking"
            assert await open_room(site, {"X-Forwarded-For": "192.0.2.7"}) == (429, "too_fast")
            for client in party.present:
                await client.close()


def test_the_manual_shows_the_same_file():
    assert SITE in Path("docs/operate/https.md").read_text(encoding="utf-8")
