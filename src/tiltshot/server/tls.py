"""The certificate for HTTPS: one made here and kept in the data folder, or the user's own."""

import contextlib
import ipaddress
import os
import ssl
import tempfile
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NoReturn

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

FILE_NAME = "https.pem"
"""The key and its certificate share one file, so that they are replaced together."""
VALID = timedelta(days=397)
"""This is within the stricter of Apple's two limits, which is 398 days."""
RENEWAL_MARGIN = timedelta(days=30)
MAX_EARLIER_NAMES = 32
_ALWAYS = ("localhost", "127.0.0.1", "::1")
_SIGNING_ONLY = x509.KeyUsage(True, *[False] * 8)


class BadCertificate(Exception):
    pass


def self_made_context(folder: Path, hosts: Iterable[str], now: datetime) -> ssl.SSLContext:
    """A new certificate makes every phone warn again, so it keeps the old one's addresses and is needed less often."""
    path, wanted = folder / FILE_NAME, [_name(host) for host in (*_ALWAYS, *hosts)]
    earlier: list[x509.GeneralName] = []
    with contextlib.suppress(OSError, ValueError, x509.ExtensionNotFound):  # A bad file is replaced.
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        earlier = list(kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value)
        if set(wanted) <= set(earlier) and kept.not_valid_before_utc <= now < kept.not_valid_after_utc - RENEWAL_MARGIN:
            return _context(path)
    try:
        _save(path, _make(list(dict.fromkeys(wanted + earlier[:MAX_EARLIER_NAMES])), now))
        return _context(path)
    except OSError as error:
        raise BadCertificate(f"cannot keep a certificate in {path}: {error.strerror}.") from None


def context_from_files(cert: Path, key: Path | None, now: datetime) -> ssl.SSLContext:
    try:
        expiry = x509.load_pem_x509_certificate(_read(cert, "--cert")).not_valid_after_utc
    except ValueError:
        raise BadCertificate(f"--cert {cert} holds no certificate in PEM format.") from None
    if expiry <= now:
        raise BadCertificate(f"--cert {cert} expired on {expiry:%Y-%m-%d}. Renew it, or use --https alone.")
    if b"PRIVATE KEY-----" not in _read(key or cert, "--key"):
        raise BadCertificate(f"{key or cert} holds no private key in PEM format. Name the key's file with --key.")
    try:
        return _context(cert, key)
    except ssl.SSLError as error:
        raise BadCertificate(
            f"the key in {key or cert} does not belong to --cert {cert}, or one of them is damaged or too weak"
            f" ({error.reason or 'unreadable'})."
        ) from None


def _read(path: Path, flag: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(1 << 20)
    except OSError as error:
        raise BadCertificate(f"cannot read {flag} {path}: {error.strerror}.") from None


def _context(cert: Path, key: Path | None = None) -> ssl.SSLContext:
    def passphrase() -> NoReturn:  # Without this, OpenSSL would wait for one at the terminal.
        raise BadCertificate(f"{key or cert} has a passphrase. Make a copy without one, with `openssl pkey`.")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(cert, key, passphrase)
    return context


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host.partition("%")[0]))
    except ValueError:
        pass
    try:
        return x509.DNSName(host.encode("idna").decode().lower())
    except UnicodeError:
        raise BadCertificate(f"{host!r} is not a name that a certificate can hold.") from None


def _make(names: list[x509.GeneralName], now: datetime) -> bytes:
    """The certificate is not an authority, so trusting it trusts only this server and nothing that its key signs."""
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "tiltshot")])
    start = now - timedelta(days=1)  # A phone's clock may be behind.
    certificate = (
        x509.CertificateBuilder(
            issuer_name=subject,
            subject_name=subject,
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
        )
        .not_valid_before(start)
        .not_valid_after(start + VALID)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_SIGNING_ONLY, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private


def _save(path: Path, content: bytes) -> None:
    handle, partial = tempfile.mkstemp(".partial", ".https-", path.parent)  # Only its owner can read it.
    try:
        with open(handle, "wb") as file:
            file.write(content)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
