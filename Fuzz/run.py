"""Runs fuzz targets, each for a given CPU time, and prints what they reached and found."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / ".build/fuzz"
# The longest input for each. Longer ones are slower, and reach no more.
TARGETS = {
    "items": 300,
    "recipes": 1500,
    "pages": 3000,
    "imports": 5000,
    "sync": 3000,
    "caldav": 3000,
}


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def start(fuzzer: Path, target: str, scratch: str, log: Path) -> subprocess.Popen[bytes]:
    corpus, findings = WORK / "corpus" / target, WORK / "findings" / target
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    kept = [HERE / kind / target for kind in ("Seeds", "Findings")]
    options = {
        "dict": HERE / "Dictionaries" / target,
        "max_len": TARGETS[target],
        "artifact_prefix": f"{findings}/",
        "rss_limit_mb": 1024,
        "malloc_limit_mb": 256,
        # By the clock, for an input that waits for ever. The fuzzer limits CPU time itself.
        "timeout": 600,
        "report_slow_units": 600,
        "entropic_scale_per_exec_time": 1,
        "print_final_stats": 1,
        "print_funcs": 0,
    }
    environment = {
        "FUZZ_TARGET": target,
        "FUZZ_FINDINGS": str(findings),
        "TMPDIR": scratch,
        "SWIFT_BACKTRACE": "enable=no",
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0:quarantine_size_mb=8",
    }
    folders = [corpus, *filter(Path.exists, kept)]
    flags = [f"-{name}={value}" for name, value in options.items()]
    with log.open("ab") as output:
        return subprocess.Popen(
            ["nice", "-n", "19", fuzzer, *folders, *flags],
            env=os.environ | environment,
            stderr=output,
        )


def run_until_crash(fuzzer: Path, target: str, seconds: float, log: Path) -> float:
    """Gives the CPU time that it took."""
    # In memory, since every write to the database waits for its disk.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        process = start(fuzzer, target, scratch, log)
        spent = 0.0
        try:
            while process.poll() is None:
                spent = cpu_seconds(process.pid)
                if spent >= seconds:
                    process.send_signal(signal.SIGUSR1)
                time.sleep(0.5)
        finally:
            process.kill()
            process.wait()
    return spent


def fuzz(fuzzer: Path, target: str, seconds: float) -> list[Path]:
    log, findings = WORK / f"{target}.log", WORK / "findings" / target
    log.unlink(missing_ok=True)
    shutil.rmtree(findings, ignore_errors=True)
    spent = 0.0
    while spent < seconds:
        spent += run_until_crash(fuzzer, target, seconds - spent, log)
        text = log.read_text(errors="replace")
        if "INITED" not in text.rpartition("INFO: Seed:")[2]:
            print(f"{target} ended before it had read its corpus. See {log}.", file=sys.stderr)
            return sorted(findings.iterdir()) or [log]
    runs = sum(map(int, re.findall(r"number_of_executed_units: (\d+)", text)))
    edges = max(map(int, re.findall(r" cov: (\d+)", text)))
    print(f"{target}: {spent:.0f} s of CPU, {runs:,} inputs, {edges:,} edges", flush=True)
    return sorted(findings.iterdir())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--fuzzer", type=Path, default=WORK / "release/Fuzzer")
    arguments = parser.parse_args()
    if not set(arguments.targets) <= TARGETS.keys() or arguments.seconds <= 0:
        parser.error(f"Give a time above zero, and any of these targets: {', '.join(TARGETS)}.")
    findings = [
        path
        for target in arguments.targets or TARGETS
        for path in fuzz(arguments.fuzzer, target, arguments.seconds)
    ]
    for path in findings:
        print(f"Found: {path}")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
