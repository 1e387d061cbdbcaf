"""HTTPS beside plain HTTP: the certificate, the two ports, and the hand-over between them."""

import asyncio
import logging
import os
import secrets
import socket
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.x509.oid import ExtendedKeyUsageOID

from tests.server.harness import running_with_https
from tiltshot.server import handover, tls
from tiltshot.server.listening import CannotListen
from tiltshot.store.sqlite.store import SqliteStore

NOW = datetime.now(UTC)
HOME, SCHOOL = "192.168.1.20", "10.4.0.7"


def made(folder, *hosts, days_on=0):
    folder.mkdir(exist_ok=True)
    tls.self_made_context(folder, hosts, NOW + timedelta(days=days_on))
    return x509.load_pem_x509_certificate((folder / tls.FILE_NAME).read_bytes())


def extension(certificate, kind):
    return certificate.extensions.get_extension_for_class(kind).value


def names(certificate):
    return {str(name.value) for name in extension(certificate, x509.SubjectAlternativeName)}


def test_the_certificate_meets_apples_rules_and_only_its_user_can_read_the_key(tmp_path):
    certificate = made(tmp_path, HOME, "Zoë.local")
    assert names(certificate) == {"localhost", "127.0.0.1", "::1", HOME, "xn--zo-ija.local"}
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc < timedelta(days=398)
    assert list(extension(certificate, x509.ExtendedKeyUsage)) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert extension(certificate, x509.KeyUsage).digital_signature
    assert not extension(certificate, x509.BasicConstraints).ca
    assert (certificate.signature_hash_algorithm.name, certificate.public_key().curve.name) == ("sha256", "secp256r1")
    assert [path.name for path in tmp_path.iterdir()] == [tls.FILE_NAME]
    assert os.name == "nt" or (tmp_path / tls.FILE_NAME).stat().st_mode & 0o077 == 0


def test_it_is_renewed_on_a_new_network_and_kept_on_a_known_one(tmp_path):
    first = made(tmp_path, HOME)
    assert made(tmp_path, HOME) == made(tmp_path) == first
    second = made(tmp_path, SCHOOL)
    assert names(second) == names(first) | {SCHOOL}
    assert made(tmp_path, HOME) == second


def test_it_forgets_the_oldest_networks(tmp_path):
    *_, last = (made(tmp_path, f"10.0.0.{number}") for number in range(40))
    assert {"10.0.0.0", "10.0.0.38", "10.0.0.39"} - names(last) == {"10.0.0.0"}


@pytest.mark.parametrize(("days_on", "renewed"), [(360, False), (370, True), (500, True), (-5, True)])
def test_it_is_renewed_near_its_expiry_or_when_the_clock_was_wrong(tmp_path, days_on, renewed):
    assert (made(tmp_path) != made(tmp_path, days_on=days_on)) == renewed


@pytest.mark.parametrize("kept", [0, 100, -100])
def test_a_damaged_one_is_made_again(tmp_path, kept):
    first, path = made(tmp_path), tmp_path / tls.FILE_NAME
    path.write_bytes(path.read_bytes()[:kept])
    assert made(tmp_path) != first


def test_a_folder_that_cannot_keep_it_is_named(tmp_path):
    with pytest.raises(tls.BadCertificate, match=r"cannot keep a certificate in .*missing"):
        tls.self_made_context(tmp_path / "missing", [], NOW)


def test_what_is_wrong_with_the_users_own_is_said(tmp_path):
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (tmp_path / "cert").write_bytes(made(tmp_path).public_bytes(pem))
    key = serialization.load_pem_private_key((tmp_path / tls.FILE_NAME).read_bytes(), None)
    (tmp_path / "key").write_bytes(key.private_bytes(pem, pkcs8, serialization.NoEncryption()))
    (tmp_path / "locked").write_bytes(key.private_bytes(pem, pkcs8, serialization.BestAvailableEncryption(b"x")))
    made(tmp_path / "old", days_on=-400)
    assert tls.context_from_files(tmp_path / "cert", tmp_path / "key", NOW)
    assert tls.context_from_files(tmp_path / tls.FILE_NAME, None, NOW)
    for cert, key, complaint in [
        ("missing", "key", "cannot read --cert"),
        ("cert", "old", "cannot read --key"),
        ("key", "cert", "holds no certificate"),
        ("cert", None, "holds no private key"),
        ("cert", "locked", "has a passphrase"),
        ("cert", "old/https.pem", "does not belong"),
        ("old/https.pem", None, "expired on"),
    ]:
        with pytest.raises(tls.BadCertificate, match=complaint):
            tls.context_from_files(tmp_path / cert, key and tmp_path / key, NOW)


async def ask(site, path, body=None, **options):
    async with site.http.request("POST" if body else "GET", f"{site.url}/api/{path}", json=body, **options) as reply:
        return reply.status, await reply.json()


async def test_plain_and_secure_phones_share_a_room_and_a_seat_crosses_over(tmp_path, clock):
    async with running_with_https(tmp_path, clock) as (plain, secure):
        code = (await plain.host()).view["room"]["code"]
        ana, ben = await plain.join(code, "Ana"), await secure.join(code, "Ben")
        await ana.sees(lambda view: [seat["name"] for seat in view["room"]["seats"]] == ["Ana", "Ben"])
        for player, here, there in ((ana, plain, secure), (ben, secure, plain)):
            _, ticket = await ask(here, "handover", {"token": player.token})
            _, claimed = await ask(there, "handover/claim", ticket)
            assert (await there.connect(code, claimed["token"])).seat == player.seat


async def test_every_caller_is_told_both_ports(tmp_path, clock, site):
    async with running_with_https(tmp_path / "other", clock) as sites:
        ports = [int(each.url.rpartition(":")[2]) for each in sites]
        assert 0 < ports[1] - ports[0] <= 20
        for each in sites:
            _, told = await ask(each, "server", headers={"X-Forwarded-For": "192.0.2.7"})
            assert [told["http_port"], told["https_port"], told["self_made"]] == [*ports, True]
    _, told = await ask(site, "server")
    assert (f"http://127.0.0.1:{told['http_port']}", told["https_port"], told["self_made"]) == (site.url, None, False)


async def test_a_busy_https_port_is_explained_and_the_folder_is_let_go(tmp_path, clock):
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(CannotListen, match="--https-port"):
        async with running_with_https(tmp_path, clock, https_port=busy.getsockname()[1]):
            pass
    await SqliteStore(tmp_path).close()


async def test_a_phone_that_refuses_the_certificate_or_forgets_the_s_fills_no_log(tmp_path, clock, caplog):
    caplog.set_level(logging.INFO)
    async with running_with_https(tmp_path, clock) as (plain, secure), asyncio.timeout(20):
        for url in (secure.url, secure.url.replace("https", "http")):
            with pytest.raises(aiohttp.ClientError):
                await plain.http.get(url)
        assert (await ask(secure, "server"))[0] == 200
    assert not caplog.records


async def test_a_ticket_works_once_and_for_five_minutes(site, clock):
    token = {"token": secrets.token_hex(16)}
    (_, prompt), (_, late) = await ask(site, "handover", token), await ask(site, "handover", token)
    assert token["token"] not in prompt["ticket"] != late["ticket"]
    clock.advance(5 * 60_000 - 1)
    assert await ask(site, "handover/claim", prompt) == (200, token)
    assert (await ask(site, "handover/claim", prompt))[1]["code"] == "stale"
    clock.advance(1)
    assert (await ask(site, "handover/claim", late))[1]["code"] == "stale"


async def test_hand_overs_are_checked_bounded_and_throttled(site, clock, monkeypatch):
    token = {"token": secrets.token_hex(16)}
    assert (await ask(site, "handover", {"token": "short"}))[0] == 400
    assert (await ask(site, "handover", token, headers={"Origin": "https://other.example"}))[0] == 403
    monkeypatch.setattr(handover, "MAX_TICKETS", 2)
    assert [(await ask(site, "handover", token))[0] for _ in range(3)] == [201, 201, 503]
    clock.advance(handover.TICKET_MS)
    _, ticket = await ask(site, "handover", token)
    while not site.services.handovers.is_spent("127.0.0.1"):
        site.services.handovers.take("127.0.0.1")
    assert [(await ask(site, "handover", token))[0], (await ask(site, "handover/claim", ticket))[0]] == [429, 429]
    clock.advance(1000)
    assert await ask(site, "handover/claim", ticket) == (200, token)
