"""HTTPS, by Larder itself and behind Caddy."""

import http.client
import json
import os
import re
import signal
import socket
import ssl
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from dav import basic
from larder import ROOT, await_poke, free_port, run, wait_until


@dataclass
class Identity:
    cert: Path
    key: Path

    @staticmethod
    def make(folder, name):
        identity = Identity(folder / f"{name}.crt", folder / f"{name}.key")
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        names = ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-out", identity.cert, "-keyout", identity.key]
        subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
        return identity

    @property
    def flags(self):
        return ["--tls-cert", str(self.cert), "--tls-key", str(self.key)]


@dataclass
class Client:
    """Trusts one certificate, and connects from a loopback address of its choosing."""

    port: int
    trust: ssl.SSLContext
    address: str = "127.0.0.1"

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, context=self.trust, timeout=30, source_address=(self.address, 0)
        )
        connection.request(method, path, body and json.dumps(body), headers or {})
        return connection.getresponse()

    def join(self, server):
        body = {"invite": server.invite().split("#")[1], "name": "Sam"}
        cookie = self.request("POST", "/api/join", body).headers["Set-Cookie"]
        assert cookie.endswith("; Secure")
        return {"Cookie": cookie.split(";")[0], "Origin": f"https://127.0.0.1:{self.port}"}

    def check_live(self, signed_in):
        stream = self.request("GET", "/api/events", headers=signed_in)
        await_poke(stream)
        assert self.request("POST", "/api/v1/stores", {"name": "Market"}, signed_in).status == 200
        await_poke(stream)
        return stream


def trusting(identity):
    return ssl.create_default_context(cafile=identity.cert)


@pytest.fixture
def identity(tmp_path):
    return Identity.make(tmp_path, "first")


def test_larder_serves_https_and_reloads_its_certificate_on_sighup(server, identity, tmp_path):
    server.stop()
    server.start(*identity.flags)
    assert f"https://127.0.0.1:{server.port}/join#" in server.output
    old = Client(server.port, trusting(identity))
    signed_in = old.join(server)
    stream = old.check_live(signed_in)

    renewed = Identity.make(tmp_path, "second")
    new = Client(server.port, trusting(renewed))
    renewed.cert.replace(identity.cert)
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "old certificate stays" in server.output)
    old.check_live(signed_in)

    renewed.key.replace(identity.key)
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "reloaded" in server.output)
    stream.read()
    new.check_live(signed_in)
    with pytest.raises(ssl.SSLCertVerificationError):
        old.request("GET", "/healthz")


def test_one_file_as_an_editor_saves_it_serves_as_both(server, identity, tmp_path):
    both = tmp_path / "both.pem"
    text = identity.key.read_text() + "\n" + identity.cert.read_text()
    both.write_bytes(text.replace("\n", " \r\n").encode("utf-8-sig"))
    server.stop()
    server.start(*Identity(both, both).flags)
    assert Client(server.port, trusting(identity)).request("GET", "/healthz").status == 200


def test_bad_certificates_are_explained(identity, tmp_path):
    other = Identity.make(tmp_path, "other")
    for flags, status, cause in [
        (identity.flags[:2], 2, "go together"),
        (Identity(tmp_path / "none", identity.key).flags, 1, "no such file"),
        (Identity(identity.key, identity.cert).flags, 1, "holds no certificate"),
        (Identity(identity.cert, other.key).flags, 1, "does not belong"),
    ]:
        result = run("serve", "--data", tmp_path, "--listen", f"127.0.0.1:{free_port()}", *flags)
        assert result.returncode == status and cause in result.stderr


@pytest.fixture
def caddy(server, identity, tmp_path):
    """The manual's Caddyfile, on a loopback port that it gives."""
    port = free_port()
    block = re.search(r"```caddyfile\n(.*?)```", (ROOT / "docs/https.md").read_text(), re.S)[1]
    site = f"https://127.0.0.1:{port} {{\nbind 127.0.0.1\ntls {identity.cert} {identity.key}"
    block = block.replace("larder.example.org {", site).replace("8484", str(server.port))
    (tmp_path / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + block)
    folders = {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    process = subprocess.Popen(
        [ROOT / ".venv/bin/caddy", "run"], cwd=tmp_path, env=os.environ | folders
    )

    def is_listening():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(is_listening)
        yield port
    finally:
        process.kill()
        process.wait()


def test_behind_caddy_the_stream_is_live_and_each_client_has_its_own_limit(server, identity, caddy):
    server.stop()
    server.start("--trust-proxy", "127.0.0.1")
    phone = Client(caddy, trusting(identity), "127.0.0.2")
    phone.check_live(phone.join(server))

    def guess(client, claiming):
        headers = {"Authorization": "Bearer wrong", "X-Forwarded-For": claiming}
        return client.request("GET", "/api/v1/stores", headers=headers).status

    guesser = Client(caddy, trusting(identity), "127.0.0.3")
    assert [guess(guesser, f"127.0.1.{n}") for n in range(11)] == [401] * 10 + [429]
    assert guess(phone, "127.0.0.3") == 401


def test_behind_caddy_a_task_app_finds_the_lists(server, identity, caddy):
    phone = Client(caddy, trusting(identity))
    assert phone.request("PROPFIND", "/.well-known/caldav").headers["Location"] == "/dav/"
    assert phone.request("PROPFIND", "/dav/").headers["WWW-Authenticate"].startswith("Basic")
    lists = phone.request("PROPFIND", "/dav/lists/", headers=basic(server.token()) | {"Depth": "1"})
    assert lists.status == 207 and b'name="VTODO"' in lists.read()


def test_without_the_flag_forwarded_headers_are_ignored(server):
    def guess(number):
        headers = {"X-Forwarded-For": f"127.0.1.{number}"}
        return server.api("wrong").request("GET", "/api/v1/stores", headers=headers).status

    assert [guess(number) for number in range(11)] == [401] * 10 + [429]
