"""A device that trusts this computer once, and what that trust is good for. OpenSSL is the judge."""

import hashlib
import os
import ssl
import stat
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding

from tests.web.client import TABLE, Client, eventually, pair_with
from web.network import home, listeners
from web.network.authority import keep_authority
from web.network.certificate import keep_certificate
from web.network.chain import Chain, issue, read_chain

NOW = datetime.now(UTC)
THIS_YEAR = NOW - timedelta(days=1), NOW + timedelta(days=365)
HOME, GRANDMAS = "192.168.1.5", "10.0.0.8"

LOCAL_NAMES = [HOME, GRANDMAS, "172.31.0.1", "pairwatch.local"]
OTHER_NAMES = ["example.com", "local.example.com", "examplelocal", "203.0.113.5", "172.32.0.1", "2001:db8::1"]


def shake_hands(served, root, name):
    """In memory, as a browser that trusts `root` and has asked for `name`. It raises if the browser would warn."""
    browser, server = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    browser.load_verify_locations(cadata=root.public_bytes(Encoding.DER))
    browser.verify_flags |= ssl.VERIFY_X509_STRICT
    server.load_cert_chain(served)
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    ends = browser.wrap_bio(down, up, server_hostname=name), server.wrap_bio(up, down, server_side=True)
    for end in ends * 3:
        with suppress(ssl.SSLWantReadError):
            end.do_handshake()
    return ends[0].getpeercert()


@pytest.fixture
def authority(tmp_path):
    return keep_authority(tmp_path / "authority.pem", NOW)


def signed_for(name, authority, folder):
    """What could be served by somebody who had a copy of the data folder."""
    try:
        general_name = x509.IPAddress(ip_address(name))
    except ValueError:
        general_name = x509.DNSName(name)
    issue("Anyone", THIS_YEAR, [x509.SubjectAlternativeName([general_name])], issuer=authority).save(folder / "a.pem")
    return folder / "a.pem"


@pytest.mark.parametrize("name", LOCAL_NAMES)
def test_the_trust_is_good_for_private_addresses_and_local_names(authority, tmp_path, name):
    assert shake_hands(signed_for(name, authority, tmp_path), authority.root, name)


@pytest.mark.parametrize("name", OTHER_NAMES)
def test_the_trust_is_good_for_nothing_else(authority, tmp_path, name):
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree violation"):
        shake_hands(signed_for(name, authority, tmp_path), authority.root, name)


def test_nor_is_it_on_a_device_that_passes_over_a_roots_constraints(authority, tmp_path):
    root = authority.root
    bare = x509.CertificateBuilder(root.issuer, root.subject, root.public_key(), 1, *THIS_YEAR)
    for extension in root.extensions:
        if not isinstance(extension.value, x509.NameConstraints):
            bare = bare.add_extension(extension.value, extension.critical)
    bare_root = bare.sign(authority.key, hashes.SHA256())  # Nobody checks who signed a root that they trust.
    assert shake_hands(signed_for(HOME, authority, tmp_path), bare_root, HOME)
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree violation"):
        shake_hands(signed_for("example.com", authority, tmp_path), bare_root, "example.com")


def test_the_saved_key_cannot_make_another_authority(authority, tmp_path):
    another = issue("Another", THIS_YEAR, [], issuer=authority, authorities_below=0)
    with pytest.raises(ssl.SSLCertVerificationError, match="path length"):
        shake_hands(signed_for(HOME, another, tmp_path), authority.root, HOME)


def test_the_roots_key_is_not_saved_and_the_signers_is_for_its_owner_alone(authority, tmp_path):
    [file] = tmp_path.iterdir()
    assert file.read_bytes().count(b"BEGIN PRIVATE KEY") == 1
    assert read_chain(file).key.public_key() != authority.root.public_key()
    assert os.name != "posix" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_the_trust_outlasts_a_new_address_a_renewal_a_wrong_clock_and_a_damaged_certificate(tmp_path):
    path = tmp_path / "certificate.pem"
    root = keep_certificate(path, [HOME], NOW - timedelta(days=900)).root
    keep_certificate(path, [HOME], datetime(1970, 1, 1, tzinfo=UTC))
    keep_certificate(path, [HOME], NOW)
    assert shake_hands(path, root, HOME)
    keep_certificate(path, [GRANDMAS], NOW)
    assert shake_hands(path, root, GRANDMAS)
    path.write_text("holiday plans")
    keep_certificate(path, [HOME], NOW)
    assert shake_hands(path, root, HOME)


def test_an_authority_that_runs_out_is_replaced(tmp_path):
    path = tmp_path / "certificate.pem"
    old = keep_certificate(path, [HOME], NOW - timedelta(days=3660)).root
    assert keep_certificate(path, [HOME], NOW - timedelta(days=100)).root == old
    assert shake_hands(path, keep_certificate(path, [HOME], NOW).root, HOME)


def install_root(device, folder):
    """The same device, which now trusts nothing but the root that it has downloaded."""
    (folder / "root.pem").write_text(ssl.DER_cert_to_PEM_cert(device.get("/trust/pairwatch.crt").body))
    trusting = Client(device.url, folder / "root.pem")
    trusting.cookie = device.cookie
    return trusting


def test_a_paired_device_is_given_the_root_whose_fingerprint_the_host_sees(host, paired, tmp_path):
    phone = paired("scoreboard")
    assert (phone.post("/trust").status, phone.get("/trust/pairwatch.crt").status) == (403, 404)
    assert b"On the computer, choose" in phone.get("/trust").body

    offer = host.post("/trust").json
    download = phone.get("/trust/pairwatch.crt")
    assert offer["links"][0]["url"] == f"{phone.url}/trust"
    assert offer["name"] in phone.get("/trust").body.decode()
    assert bytes.fromhex(offer["fingerprint"]) == hashlib.sha256(download.body).digest()
    assert download.headers["Content-Type"] == "application/x-x509-ca-cert"
    assert install_root(phone, tmp_path).get(TABLE).status == 200


def test_an_unpaired_device_is_sent_to_pair_first(host, stranger):
    host.post("/trust")
    assert stranger.get("/trust").headers["Location"] == "/pair"
    assert stranger.get("/trust/pairwatch.crt").status == 401


def test_no_trust_is_offered_that_cannot_be_kept(serve, tmp_path):
    (tmp_path / "a-file").touch()
    with serve(folder=tmp_path / "a-file" / "data") as dashboard:
        assert "warning would come back" in Client(dashboard.url).post("/trust").json["error"]


def test_a_server_that_runs_for_years_renews_its_certificate(serve, monkeypatch, tmp_path):
    class LongAgo(datetime):
        now = staticmethod(lambda _zone: NOW - timedelta(days=815))

    monkeypatch.setattr(home, "FOLLOW_EVERY_S", 0.02)
    monkeypatch.setattr(listeners, "datetime", LongAgo)
    with serve() as dashboard:
        phone = pair_with(Client(dashboard.url), "remote", tmp_path / "certificate.pem")
        first = served_to(phone)
        monkeypatch.setattr(listeners, "datetime", datetime)
        eventually(lambda: served_to(phone) not in (None, first))
        assert phone.get(TABLE).status == 200


def served_to(device):
    with suppress(OSError), closing(device.connect()) as connection:
        connection.connect()
        return connection.sock.getpeercert(binary_form=True)
    return None


def test_the_certificate_of_release_0_1_0_is_served_until_the_host_offers_trust(serve, tmp_path):
    path = tmp_path / "certificate.pem"
    as_released = self_signed("127.0.0.1")
    as_released.save(path)
    with serve() as before:
        phone = pair_with(Client(before.url), "remote", path)
    with serve() as dashboard:
        assert served_to(phone) == as_released.own.public_bytes(Encoding.DER)
        Client(dashboard.url).post("/trust")
        warned_once_more = Client(phone.url, path)
        warned_once_more.cookie = phone.cookie
        assert install_root(warned_once_more, tmp_path).get(TABLE).status == 200


def self_signed(address):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=pairwatch")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *THIS_YEAR)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(address))]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
    )
    return Chain(key, [certificate.sign(key, hashes.SHA256())])
