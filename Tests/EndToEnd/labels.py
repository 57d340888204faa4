"""Barcodes drawn as a pack has them, and a stand-in for Open Food Facts."""

import json
from typing import Any

from pictures import png
from site_mock import ALLOW_MOCK, MockSite, Page

ODD = [f"{bits:07b}" for bits in (13, 25, 19, 61, 35, 49, 47, 59, 55, 11)]
RIGHT = [bars.translate(str.maketrans("01", "10")) for bars in ODD]
SETS = {"O": ODD, "E": [bars[::-1] for bars in RIGHT]}
# Which digits of the left half are even spells the first digit, or for UPC-E the last.
EAN_13 = "OOOOOO OOEOEE OOEEOE OOEEEO OEOOEE OEEOOE OEEEOO OEOEOE OEOEEO OEEOEO"
UPC_E = "EEEOOO EEOEOO EEOOEO EEOOOE EOEEOO EOOEEO EOOOEE EOEOEO EOEOOE EOOEOE"


def checked(digits: str) -> str:
    """With its check digit."""
    total = sum(int(digit) * (1 if at % 2 else 3) for at, digit in enumerate(reversed(digits)))
    return f"{digits}{-total % 10}"


def modules(code: str) -> str:
    """A 1 for each dark stripe. Eight digits that begin with 0 are UPC-E."""

    def left(digits: str, sets: str) -> str:
        return "".join(SETS[name][int(digit)] for digit, name in zip(digits, sets, strict=True))

    if len(code) == 8 and code[0] == "0":
        return "101" + left(code[1:7], UPC_E.split()[int(code[7])]) + "010101"
    if len(code) == 8:
        first, second = left(code[:4], "OOOO"), code[4:]
    else:
        code = code.zfill(13)
        first, second = left(code[1:7], EAN_13.split()[int(code[0])]), code[7:]
    return "101" + first + "01010" + "".join(RIGHT[int(digit)] for digit in second) + "101"


def scan_line(code: str, width: int) -> list[int]:
    stripes = "".join(module * 3 for module in modules(code)).center(width, "0")
    return [30 if stripe == "1" else 225 for stripe in stripes]


def label(*codes: str) -> bytes:
    """A PNG with the codes one above the other."""
    lines = [line for code in codes for line in [scan_line(code, 400)] * 80 + [[225] * 400] * 20]
    return png([[(grey,) for grey in line] for line in lines])


def film(*codes: str) -> bytes:
    """For Chromium's fake camera, which plays it in a loop: each code for a second."""
    blank, colour = bytes([225]) * 640 * 160, bytes([128]) * (640 * 480 // 2)
    frames = [blank + bytes(scan_line(code, 640)) * 160 + blank + colour for code in codes]
    header = b"YUV4MPEG2 W640 H480 F5:1 Ip A1:1 C420jpeg\n"
    return header + b"".join((b"FRAME\n" + frame) * 5 for frame in frames)


def flags_for(facts: MockSite) -> list[str]:
    """Any server whose look-up a test switches on must be started with these."""
    return [ALLOW_MOCK, f"--food-facts={facts.url}"]


def answer(facts: MockSite, code: str, page: Page) -> None:
    facts.add(f"/api/v2/product/{code}?fields=product_name,brands,quantity", page)


def found(**product: Any) -> Page:
    return Page(json.dumps({"status": 1, "product": product}).encode(), type="application/json")
