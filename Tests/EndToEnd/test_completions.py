"""Completions, by pressing Tab in real shells."""

import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path

import pytest
from larder import EXECUTABLE, PATIENCE_SECONDS, run

# Each defines `larder` last, to print the words that it was given.
STARTS = {
    "bash": ("bash --norc -i", 'source <(larder completions bash); larder() { echo "<$*>"; }'),
    "zsh": (
        "zsh -f -i",
        "autoload compinit; compinit -u -D; source <(larder completions zsh); "
        'larder() { echo "<$*>"; }',
    ),
    "fish": (
        "fish --no-config -i",
        'larder completions fish | source; function larder; echo "<$argv>"; end',
    ),
}


@pytest.mark.parametrize("shell", STARTS)
def test_tab_completes_commands_options_choices_and_paths(shell, tmp_path):
    if shell != "bash" and not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    (tmp_path / "leek soup.md").touch()
    (tmp_path / "leftovers").mkdir()
    command, start = STARTS[shell]
    path = f"{Path(EXECUTABLE).parent}:{os.environ['PATH']}"
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        ["setsid", "--ctty", *command.split()],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=tmp_path,
        env={"PATH": path, "HOME": str(tmp_path), "TERM": "xterm", "LANG": "C.UTF-8"},
    )

    def enter(keys):
        os.write(ours, f"{keys}\r".encode())
        seen = b""
        while not (found := re.search(rb"<([^$<>\r\n]+)>\r\n", seen)):
            assert select.select([ours], [], [], PATIENCE_SECONDS)[0], seen
            seen += os.read(ours, 4096)
        return found[1].decode()

    try:
        assert enter(f"{start}; larder ready") == "ready"
        for keys, completed in [
            ("che\t--un\t", "check --undo"),
            ("rec\ta\t--lay\tc\t", "recipe add --layout classic"),
            ("import --layout=b\t", "import --layout=beside"),
            ("recipe read --json lee\t", "recipe read --json leek soup.md"),
            ("serve --data le\t", "serve --data leftovers"),
            ("add lee\t", "add lee"),
            ("completions z\t", "completions zsh"),
        ]:
            assert enter(f"larder {keys}").rstrip("/").replace("=", " ") == completed.replace(
                "=", " "
            )
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_bash_offers_every_command_and_option_that_the_help_lists():
    script = run("completions", "bash").stdout

    def offered(*words):
        call = 'COMP_WORDS=(larder "$@"); COMP_CWORD=$#; _larder; echo "${COMPREPLY[@]}"'
        command = ["bash", "-c", f"{script}\n{call}", "bash", *words]
        return set(subprocess.check_output(command, text=True).split())

    commands = [name.split() for name in re.findall(r"^  (\w+(?: \w+)?)  ", run("-h").stdout, re.M)]
    assert ["recipe", "add"] in commands and offered("") == {words[0] for words in commands}
    for words in commands:
        options = re.findall(r"^  (--[\w-]+)", run(*words, "--help").stdout, re.M)
        assert offered(*words, "--") == {*options, "--help"}
    assert run("completions", "csh").returncode == 2
