"""A private key with its chain of certificates: issuing one, and keeping it in a PEM file."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion.storage.atomic_write import write_private


@dataclass(frozen=True)
class Chain:
    key: ec.EllipticCurvePrivateKey
    certificates: list[x509.Certificate]
    """The key's own comes first. Each is signed by the next, and the last by itself."""

    @property
    def own(self) -> x509.Certificate:
        return self.certificates[0]

    @property
    def root(self) -> x509.Certificate:
        return self.certificates[-1]

    @property
    def pem(self) -> bytes:
        key = self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return key + b"".join(each.public_bytes(Encoding.PEM) for each in self.certificates)

    def save(self, path: Path) -> None:
        write_private(path, self.pem)


def read_chain(path: Path) -> Chain | None:
    """None if the file is missing or damaged. A disk's trouble is raised, so that no sound file is replaced for it."""
    try:
        pem = path.read_bytes()
        key, certificates = load_pem_private_key(pem, password=None), x509.load_pem_x509_certificates(pem)
        for certificate, issuer in pairwise([*certificates, certificates[-1]]):
            certificate.verify_directly_issued_by(issuer)
    except (FileNotFoundError, TypeError, ValueError, InvalidSignature, UnsupportedAlgorithm, x509.InvalidVersion):
        return None
    if isinstance(key, ec.EllipticCurvePrivateKey) and certificates[0].public_key() == key.public_key():
        return Chain(key, certificates)
    return None


def issue(
    name: str,
    period: tuple[datetime, datetime],
    extensions: Sequence[x509.ExtensionType],
    *,
    issuer: Chain | None,
    authorities_below: int | None = None,
) -> Chain:
    """A new key and its certificate, for HTTPS only. With `authorities_below`, even 0, it may sign others."""
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
    signing_key, issuer_name = (issuer.key, issuer.own.subject) if issuer else (key, subject)
    is_authority = authorities_below is not None
    builder = (
        x509.CertificateBuilder(issuer_name=issuer_name, subject_name=subject, public_key=key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(period[0])
        .not_valid_after(period[1])
        .add_extension(x509.BasicConstraints(is_authority, authorities_below), critical=True)
        .add_extension(_key_usage(is_authority), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(signing_key.public_key()), critical=False)
    )
    for extension in extensions:
        # A device must refuse a critical extension that it does not understand, and may not pass over it.
        builder = builder.add_extension(extension, critical=isinstance(extension, x509.NameConstraints))
    return Chain(key, [builder.sign(signing_key, hashes.SHA256()), *(issuer.certificates if issuer else [])])


def _key_usage(is_authority: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not is_authority,
        key_cert_sign=is_authority,
        crl_sign=is_authority,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
