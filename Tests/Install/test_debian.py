"""The .deb and the tarball, on a Debian that has nothing else."""

import re
from pathlib import Path

from debian import APT
from installed import names, output_of
from labels import label
from larder import ROOT, wait_until
from site_mock import ALLOW_MOCK
from test_https import Client, Identity, trusting

DATA = "/var/lib/larder"
SETTINGS = "/etc/default/larder"
PORT = 8484


def test_lintian_and_systemd_find_no_fault(packages):
    assert output_of("lintian", "--allow-root", "--fail-on=error,warning", packages.deb) == ""
    unit = ROOT / "packaging/larder.service"
    output_of("systemd-analyze", "security", "--offline=yes", "--threshold=15", unit)


def test_the_debs_dependencies_are_enough_for_the_main_job(debian, packages):
    said = debian.sh(f"{APT} install --no-install-recommends {debian.receive(packages.deb)}")
    assert "not running" in said and "sudo larder invite" in said
    with debian.larder.serving() as api:
        debian.larder.do_main_job(api, Path("/root/backup.tar.gz"))
        refused = api.request("POST", "/api/v1/scans", label("4006381333931"))
        assert "zbar-tools" in refused.json["remedy"]
    assert debian.owners(DATA) == {"larder"}
    assert debian.sh("find / -xdev -name 'libswift*' -o -name 'libFoundation*'") == ""

    debian.sh("useradd --create-home kim")
    assert "with sudo" in debian.refusal("runuser -u kim larder invite")
    assert "/join#" in debian.sh("runuser -u larder larder invite")
    debian.sh("runuser -u kim -- larder invite --data /home/kim/.local/share/larder")
    assert "Sam" not in debian.sh("runuser -u kim larder households")


def test_the_tarball_names_what_it_lacks_and_runs_as_a_service(debian, packages):
    folder = packages.tarball.name.removesuffix(".tar.gz")
    debian.sh(f"tar -xf {debian.receive(packages.tarball)} -C /srv")
    advice = debian.refusal(f"/srv/{folder}/install.sh")
    command = re.search("sudo (xargs .*)", advice)[1]
    debian.sh(f"{command} -qq --no-install-recommends systemd")
    with debian.booted() as machine:
        steps = machine.sh(f"/srv/{folder}/install.sh")
        machine.sh(f"echo 'LARDER_OPTIONS={ALLOW_MOCK}' >{SETTINGS}")
        assert "/join#" in machine.sh(
            "\n".join(re.findall("^  (.*)", steps, re.M)).replace("sudo ", "")
        )
        machine.larder.do_main_job(machine.larder.join(PORT), Path("/root/backup.tar.gz"))

        assert "Stop it first" in machine.refusal(f"/srv/{folder}/install.sh --uninstall")
        machine.sh(f"systemctl disable --now larder; /srv/{folder}/install.sh --uninstall")
        assert machine.sh(f"find /usr/local -type f; test -s {DATA}/larder.sqlite") == ""


def test_the_service_from_its_first_minute_to_its_purge(debian, packages, tmp_path):
    deb = debian.receive(packages.deb)
    debian.sh(f"{APT} install --no-install-recommends systemd")
    helpers = output_of("dpkg-deb", "--field", packages.deb, "Recommends").replace(",", "")
    debian.sh(f"{APT} install --no-install-recommends --download-only {deb} {helpers}")
    with debian.booted() as machine:
        said = machine.sh(f"{APT} install --no-install-recommends {deb} {helpers}")
        assert "Larder is running" in said
        assert machine.sh("systemd-analyze verify --man=no larder.service") == ""
        assert machine.sh("systemctl is-enabled larder") == "enabled\n"
        api = machine.larder.join(PORT)
        assert "/join#" not in machine.sh("journalctl -u larder")

        set_options(machine, ALLOW_MOCK)
        machine.larder.do_main_job(api, Path("/root/backup.tar.gz"))
        machine.larder.check_with_helpers(api)
        check_confinement(machine)
        check_log(machine)
        listed = names(api)

        api.add(api.first_store(), "after the backup")
        machine.sh("systemctl stop larder; cd /root; larder restore backup.tar.gz")
        machine.sh("systemctl start larder; systemctl reload larder")
        assert names(api) == listed and machine.owners(DATA) == {"larder"}

        check_upgrade(machine, deb)
        assert names(api) == listed
        check_own_certificate(machine, tmp_path)
        check_removal(machine, deb)
        assert names(api) == listed


def set_options(machine, options):
    machine.sh(f"echo 'LARDER_OPTIONS=\"{options}\"' >{SETTINGS}; systemctl restart larder")


def server_process(machine):
    return int(machine.sh("systemctl show --value --property=MainPID larder"))


def check_confinement(machine):
    """If the container had left it out, the helper programs would have proved nothing."""
    process = f"/proc/{server_process(machine)}"
    status = machine.sh(f"cat {process}/status")
    assert "Seccomp:\t2" in status and "NoNewPrivs:\t1" in status
    assert f"CapBnd:\t{0:016}" in status
    assert re.search(r"^\S+ / \S+ ro,", machine.sh(f"cat {process}/mounts"), re.M)


def check_log(machine):
    """It holds Larder's own lines, and no complaint of a library."""
    lines = machine.sh("journalctl --output=cat -u larder --identifier=larder").splitlines()
    assert lines and [line for line in lines if not re.match(r"\S+Z ", line)] == []


def check_upgrade(machine, deb):
    before = server_process(machine)
    machine.sh(
        f"""dpkg-deb --raw-extract {deb} /srv/next
        sed -i '/^Version/s/$/.1/' /srv/next/DEBIAN/control
        dpkg-deb -Znone --build /srv/next /srv/next.deb
        dpkg --install /srv/next.deb"""
    )
    assert server_process(machine) not in (0, before)
    assert ALLOW_MOCK in machine.sh(f"cat {SETTINGS}")


def check_own_certificate(machine, folder):
    """By the commands of docs/https.md."""
    page = (ROOT / "docs/https.md").read_text()
    copy = re.search(r"sudo (install .*)", page)[1]

    def issue(name):
        identity = Identity.make(folder, name)
        (machine.root / "root/fullchain.pem").write_bytes(identity.cert.read_bytes())
        (machine.root / "root/privkey.pem").write_bytes(identity.key.read_bytes())
        machine.sh(f"cd /root; {copy}")
        return Client(8443, trusting(identity))

    first = issue("first")
    set_options(machine, re.search(r'LARDER_OPTIONS="(.*--tls-cert.*)"', page)[1])
    assert first.request("GET", "/healthz").status == 200
    renewed = issue("renewed")
    machine.sh("systemctl reload larder")
    wait_until(lambda: "reloaded" in machine.sh("journalctl -u larder"))
    assert renewed.request("GET", "/healthz").status == 200


def check_removal(machine, deb):
    machine.sh(f"{APT} remove larder; test -s {SETTINGS}")
    assert machine.refusal("systemctl is-active larder") == "inactive\n"
    assert f"still in {DATA}" in machine.sh(f"{APT} purge larder")
    assert machine.sh("find /etc -name '*larder*' -not -path '/etc/larder*'") == ""
    assert "Larder is running" in machine.sh(f"{APT} install {deb}")
