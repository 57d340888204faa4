"""`larder parse`, as a script meets it."""

import json
import subprocess

import pytest
from larder import EXECUTABLE, PATIENCE_SECONDS, run

LIST = "2 cups flour, sifted\n\n½ kg crème fraîche\nmilk"
CLEANED = "Flour (2 cups; sifted)\n\nCrème fraîche (1/2 kg)\nMilk\n"


def parse(text):
    result = run("parse", "--json", input=text)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.split("\n")[:-1]]


def test_json_has_every_field():
    assert parse("1 1/2 cups red onions, diced\n") == [
        {
            "text": "1 1/2 cups red onions, diced",
            "name": "red onions",
            "quantity": 1.5,
            "quantityMax": None,
            "unit": "cup",
            "packSize": None,
            "secondMeasure": None,
            "amount": "1 1/2 cups",
            "preparation": "diced",
            "note": None,
            "category": "produce",
        }
    ]


def test_tins_have_a_size_and_stand_in_the_pantry():
    [line] = parse("2-3 400g tins tomatoes")
    fields = ["quantity", "quantityMax", "unit", "packSize", "category"]
    assert [line[field] for field in fields] == [2, 3, "can", "400 g", "pantry"]


def test_every_line_gets_an_answer_with_its_text():
    lines = ['say "cheese" \\', "", " \t", "a\x01b", "1/0", "- [ ] 🥛", *["2 crèmes"] * 9000]
    assert [line["text"] for line in parse("\n".join(lines) + "\n")] == lines


def test_no_input_gives_no_output():
    assert parse("") == []


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    saved = LIST.replace("\n", ending).replace(" ", "\u00a0").encode(encoding)
    output = subprocess.check_output([EXECUTABLE, "parse"], input=saved, timeout=PATIENCE_SECONDS)
    assert output.decode() == CLEANED
