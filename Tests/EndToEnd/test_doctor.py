"""`larder doctor` finds each fault, changes nothing, and the command that it prints mends it."""

import io
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import tarfile
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import larder
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from larder import ROOT, Larder, run, wait_until
from site_mock import MockSite

NOBODY = 65534
FINDING = re.compile(r"^(ok|warning|FAILED) +([\w ]+): (.*)(?:\n {9}(.*))?(?:\n {9}\$ (.*))?", re.M)


@dataclass
class Finding:
    verdict: str
    subject: str
    words: str
    remedy: str
    command: str


class Doctor:
    """The helper programs are slow to start, so it finds none unless it is given a `PATH`."""

    def __init__(self, server):
        self.server = server
        self.bin = server.data.parent / "bin"
        self.bin.mkdir()
        (self.bin / "larder").symlink_to(larder.EXECUTABLE)

    def __call__(self, *arguments, **variables):
        path = (
            os.environ["PATH"] if larder.EXECUTABLE.startswith(str(self.bin.parent)) else self.bin
        )
        environment = os.environ | {"PATH": str(path)} | variables
        environment.pop("SUDO_USER", None)
        result = run("doctor", "--data", self.server.data, *arguments, env=environment)
        findings = [Finding(*match) for match in FINDING.findall(result.stdout)]
        assert result.returncode == any(each.verdict == "FAILED" for each in findings), result
        assert all(each.remedy for each in findings if each.verdict != "ok"), result.stdout
        return findings

    def troubles(self, subject, *arguments, **variables):
        findings = [each for each in self(*arguments, **variables) if each.subject == subject]
        assert findings
        return [each for each in findings if each.verdict != "ok"]

    def finds(self, verdict, subject, words, *arguments, **variables):
        [trouble] = self.troubles(subject, *arguments, **variables)
        assert trouble.verdict == verdict and words in trouble.words, trouble
        return trouble

    def mends(self, verdict, subject, words):
        command = self.finds(verdict, subject, words).command
        path = f"{self.bin}:{os.environ['PATH']}"
        subprocess.run(command, shell=True, check=True, env=os.environ | {"PATH": path})
        assert self.troubles(subject) == []


@pytest.fixture
def home(tmp_path):
    """A server that is not running, in a folder whose name needs quoting."""
    (tmp_path / "Sam's 100%?").mkdir()
    server = Larder(tmp_path / "Sam's 100%?")
    yield server
    server.stop()


@pytest.fixture
def doctor(home):
    home.token()
    return Doctor(home)


def start_and_back_up(server):
    server.start()
    wait_until(lambda: "Backed up" in server.output)
    [backup] = server.data.glob("backups/daily-*")
    return backup


def contents(folder):
    return {
        path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
        for path in [folder, *folder.rglob("*")]
    }


def test_a_healthy_server_passes_with_a_warning_of_plain_http(home, doctor):
    start_and_back_up(home)
    findings = doctor(PATH=os.environ["PATH"])
    assert [(each.verdict, each.subject) for each in findings if each.verdict != "ok"] == [
        ("warning", "HTTPS")
    ]
    assert [each.subject for each in findings].count("Helpers") == 4
    assert f"It answers at {home.url}." in [each.words for each in findings]
    [whole] = [each.words for each in findings if each.subject == "Database"]
    assert int(re.findall(r"(\d+) KB", whole)[0]) > 100, "the write-ahead log's pages count too"
    assert run("doctor", "--tls-cert", "alone.pem").returncode == 2
    assert "changes nothing" in run("doctor", "--help").stdout


@pytest.mark.parametrize("ending", ["stopped", "killed", "killed, and copied without the index"])
def test_it_reads_all_that_was_written_and_changes_nothing(home, doctor, ending):
    start_and_back_up(home)
    home.token("--new-household")
    if ending != "stopped":
        home.process.kill()
        home.process.wait()
        home.process = None
        assert (home.data / "larder.sqlite-wal").stat().st_size > 0
    home.stop()
    if "copied" in ending:
        (home.data / "larder.sqlite-shm").unlink()
    before = contents(home.data)
    findings = {each.subject: each for each in doctor()}
    assert "2 households" in findings["Database"].words
    assert findings["Server"].verdict == "warning"
    assert contents(home.data) == before


def test_an_older_database_is_not_migrated(home):
    home.command("restore", ROOT / "Tests/Fixtures/schema-1.tar.gz")
    before = contents(home.data)
    [database] = [each for each in Doctor(home)() if each.subject == "Database"]
    assert database.verdict == "ok" and "schema 1," in database.words
    assert contents(home.data) == before


def test_a_missing_folder_is_not_made(home):
    doctor = Doctor(home)
    home.data.symlink_to("unmounted")
    doctor.finds("FAILED", "Data folder", "leads nowhere")
    home.data.unlink()
    home.data.touch()
    doctor.finds("FAILED", "Data folder", "not a folder")
    home.data.unlink()
    doctor.finds("FAILED", "Data folder", "does not exist")
    assert not home.data.exists()
    doctor.mends("FAILED", "Data folder", "does not exist")


def test_wrong_modes(home, doctor):
    if os.getuid() == 0:
        subprocess.run(["chown", "-R", str(NOBODY), home.data], check=True)
    (home.data / "larder.sqlite").chmod(0o400)
    doctor.mends("FAILED", "Data folder", "The mode of")
    home.data.chmod(0o755)
    assert doctor.troubles("Data folder") == []
    (home.data / "larder.sqlite").chmod(0o644)
    doctor.mends("warning", "Data folder", "may read the database")


def test_a_name_that_a_terminal_would_act_on_is_escaped_in_a_command(tmp_path):
    folder = tmp_path / "Sam's\\1\n\x1b[2J\u202e"
    folder.mkdir()
    server = Larder(folder)
    server.token()
    server.data.chmod(0o755)
    (server.data / "larder.sqlite").chmod(0o644)
    doctor = Doctor(server)
    command = doctor.finds("warning", "Data folder", "may read the database").command
    assert command.isprintable()
    subprocess.run(["bash", "-c", command], check=True)
    assert doctor.troubles("Data folder") == []


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give files away")
def test_files_that_root_left_in_the_servers_folder_or_behind_a_link(home, doctor, tmp_path):
    os.chown(home.data, NOBODY, NOBODY)
    (tmp_path / "other disk").mkdir(mode=0o700)
    (home.data / "photos").symlink_to(tmp_path / "other disk")
    doctor.mends("FAILED", "Data folder", "belongs to root")
    assert (tmp_path / "other disk").stat().st_uid == NOBODY


def test_a_small_or_read_only_disk(small_disk, tmp_path):
    server = Larder(tmp_path)
    server.token()
    (small_disk.root / "backups").mkdir()
    small_disk.root.chmod(0o700)
    doctor = Doctor(server)
    troubles = " ".join(each.words for each in doctor() if each.verdict == "FAILED")
    assert "too little for photos" in troubles and "An automatic backup needs" in troubles
    small_disk.remount("size=200m")
    doctor.finds("warning", "Data folder", "MB are free")
    small_disk.remount("size=600m,ro")
    doctor.finds("FAILED", "Data folder", "read-only")
    small_disk.remount("rw")
    assert doctor.troubles("Data folder") == []


@pytest.mark.parametrize("harm", ["overwritten", "cut short", "emptied"])
def test_a_damaged_database_is_restored_from_the_newest_whole_backup(home, doctor, harm):
    token = home.token()
    daily = start_and_back_up(home)
    home.stop()
    daily.with_name("zz.tar.gz").write_bytes(daily.read_bytes()[:-100])
    database = home.data / "larder.sqlite"
    whole = database.read_bytes()
    database.write_bytes(
        {
            "overwritten": whole[:-20_000] + b"\xff" * 20_000,
            "cut short": whole[:20_000],
            "emptied": b"",
        }[harm]
    )
    doctor.mends("FAILED", "Database", "empty" if harm == "emptied" else "damaged")
    home.start()
    assert home.api(token).first_store()


def test_a_database_from_a_newer_larder(home):
    home.command("restore", ROOT / "Tests/Fixtures/schema-1.tar.gz")
    home.token()
    with closing(sqlite3.connect(home.data / "larder.sqlite")) as database:
        database.execute("PRAGMA user_version = 9999")
    Doctor(home).mends("FAILED", "Database", "schema 9999")


def test_a_restore_that_was_cut_off(home, doctor):
    (home.data / ".restore/incoming").mkdir(parents=True)
    (home.data / "larder.sqlite").rename(home.data / ".restore/incoming/larder.sqlite")
    doctor.mends("FAILED", "Database", "cut off")


def backdate(backup, days):
    with tarfile.open(backup) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    made = f"{datetime.now(UTC) - timedelta(days, hours=1):%Y-%m-%dT%H:%M:%SZ}"
    manifest = json.loads(files["larder-backup.json"]) | {"createdAt": made}
    with tarfile.open(backup, "w:gz") as archive:
        for name, content in (
            files | {"larder-backup.json": json.dumps(manifest).encode()}
        ).items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))


def test_no_backup_and_a_folder_of_backups_that_is_gone(home, doctor):
    (home.data / "backups").symlink_to("unmounted")
    doctor.finds("FAILED", "Backups", "not a folder")
    (home.data / "backups").unlink()
    doctor.mends("warning", "Backups", "no backup")


def test_a_stale_backup_is_a_fault_only_of_a_server_that_runs(home, doctor):
    backdate(start_and_back_up(home), days=5)
    doctor.finds("FAILED", "Backups", "5 days old")
    home.stop()
    doctor.mends("warning", "Backups", "5 days old")


@pytest.mark.parametrize("kept, words", [(-100, "damaged"), (0, "not a Larder backup")])
def test_a_backup_that_cannot_be_read(home, doctor, kept, words):
    backup = start_and_back_up(home)
    backup.write_bytes(backup.read_bytes()[:kept])
    doctor.mends("FAILED", "Backups", words)


def issue(folder, name, start, end, host="127.0.0.1"):
    """The flags for a certificate that is valid between those days from now."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now + timedelta(start))
        .not_valid_after(now + timedelta(end))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / f"{name}.crt").write_bytes(certificate.public_bytes(pem))
    (folder / f"{name}.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return ["--tls-cert", f"{folder}/{name}.crt", "--tls-key", f"{folder}/{name}.key"]


def test_certificate_files(home, doctor, tmp_path):
    good = issue(tmp_path, "good", -1, 89)
    home.start(*good)
    home.stop()
    assert doctor.troubles("HTTPS", *good) == []
    assert doctor.troubles("HTTPS", *issue(tmp_path, "brief", -1, 5)) == []
    soon = issue(tmp_path, "soon", -80, 10)
    doctor.finds("warning", "HTTPS", "expires soon", *soon)
    for words, flags in {
        "expired at": issue(tmp_path, "old", -91, -1),
        "not valid until": issue(tmp_path, "early", 1, 91),
        "is not for 127.0.0.1": issue(tmp_path, "other", -1, 89, "127.0.0.2"),
        "does not belong": good[:2] + soon[2:],
        "cannot be read": [*good[:3], tmp_path / "gone"],
    }.items():
        doctor.finds("FAILED", "HTTPS", words, *flags)


def test_the_certificate_that_is_served_counts_until_a_renewal_is_loaded(home, doctor, tmp_path):
    flags = issue(tmp_path, "site", -80, 10)
    home.start(*flags)
    doctor.finds("FAILED", "Server", "not trusted")
    trusted = tmp_path / "trusted.pem"
    old = (tmp_path / "site.crt").read_text()
    issue(tmp_path, "renewed", -1, 89)
    trusted.write_text(old + (tmp_path / "renewed.crt").read_text())
    for ending in "crt", "key":
        shutil.copy(tmp_path / f"renewed.{ending}", tmp_path / f"site.{ending}")
    trouble = doctor.finds("warning", "Server", "expires soon", SSL_CERT_FILE=str(trusted))
    assert "SIGHUP" in trouble.remedy
    home.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "reloaded" in home.output)
    assert doctor.troubles("Server", SSL_CERT_FILE=str(trusted)) == []


def test_an_address_where_larder_does_not_answer(home, doctor):
    with socket.socket() as deaf, MockSite() as other:
        deaf.bind(("127.0.0.1", 0))
        silent = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        home.start("--url", silent)
        doctor.finds("FAILED", "Server", f"Nothing answers at {silent}")
        doctor.finds("FAILED", "Server", "status 404", "--url", other.url)
        secure = other.url.replace("http", "https")
        doctor.finds("FAILED", "Server", "does not answer in HTTPS", "--url", secure)
    assert doctor.troubles("Server", "--url", home.url) == []


def test_helpers_that_are_missing_or_broken(doctor, tmp_path):
    for library in "libcurl.so.4", "libical.so.3":
        (tmp_path / library).touch()
    missing = doctor.troubles("Helpers", LD_LIBRARY_PATH=str(tmp_path))
    packages = ["libvips-tools", "zbar-tools", "libical3", "libcurl4"]
    assert [each.command.split()[-1] for each in missing] == packages
    assert all("not installed" in each.words for each in missing[:2])

    for program in "vipsthumbnail", "zbarimg":
        (doctor.bin / program).symlink_to(shutil.which("true"))
    broken = doctor.troubles("Helpers")
    assert len(broken) == 2 and all("fails on a good picture" in each.words for each in broken)
