"""Scanning, typing and naming barcodes. The camera is Chromium's fake one, playing drawn labels."""

import pytest
from audit import audit
from labels import answer, film, flags_for, found, label
from larder import wait_until
from pictures import WHITE, plain
from playwright.sync_api import expect
from site_mock import MockSite

OATS, TISSUES = "4006381333931", "04252614"

# Chromium on Linux has no detector.
DETECTOR = """window.BarcodeDetector = class {
  static getSupportedFormats = async () => ["ean_13", "upc_a", "qr_code"];
  detect = async () => [{ rawValue: "042100005264" }];
}"""


@pytest.fixture
def filming(launch, server, tmp_path):
    """A phone that has a camera, and refuses it until it is granted."""
    (tmp_path / "film.y4m").write_bytes(film(OATS))
    phone = launch(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={tmp_path}/film.y4m",
        "--deny-permission-prompts",
    )
    phone.join(server.invite(), "Sam")
    return phone


def type_code(phone, digits):
    phone.fill("Barcode digits", digits)
    phone.page.keyboard.press("Enter")


def name_it(phone, name=None, size=None, confirm="Add"):
    sheet = phone.page.get_by_role("dialog").filter(has_text="Pack size")
    if name:
        sheet.get_by_label("Name").fill(name)
    if size:
        sheet.get_by_label("Pack size").fill(size)
    sheet.get_by_role("button", name=confirm).click()
    expect(sheet).to_have_count(0)


def show_photo(phone, picture):
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Use a photo")
    chooser.value.set_files({"name": "pack.png", "mimeType": "image/png", "buffer": picture})


def test_the_camera_lists_products_in_a_row(filming):
    sam, page = filming, filming.page
    sam.press("Scan barcodes")
    sam.says("Larder may not use the camera")
    page.context.grant_permissions(["camera"])
    sam.press("Start the camera")
    name_it(sam, "Oats", "500 g")
    expect(sam.sheet_names).to_have_text(["Oats"])
    type_code(sam, OATS)
    sam.says("2 × 500 g")
    audit(page)

    sam.set_offline(True)
    sam.says("Type the digits, which works offline")
    type_code(sam, "04252615")
    sam.says("Those digits do not add up")
    type_code(sam, TISSUES)
    name_it(sam, "Tissues")
    expect(sam.sheet_names).to_have_text(["Tissues", "Oats"])
    page.get_by_role("dialog").get_by_role("button", name="Options for Tissues").click()
    page.get_by_role("menuitem", name="Undo").click()
    expect(sam.sheet_names).to_have_text(["Oats"])
    sam.press("Done")
    sam.set_offline(False)
    sam.shows(["Oats"])
    expect(sam.row("Oats")).to_contain_text("1 kg")

    # With a detector, the camera needs no server.
    page.add_init_script(DETECTOR)
    page.reload()
    expect(sam.box).to_be_visible()
    sam.set_offline(True)
    sam.press("Scan barcodes")
    expect(sam.sheet_names).to_have_text(["Tissues"])
    stream = page.locator("video").evaluate_handle("video => video.srcObject")
    sam.press("Done")
    expect(sam.line("Tissues")).to_be_visible()
    wait_until(lambda: not stream.evaluate("stream => stream.active"))


def test_a_photo_stocks_the_pantry_over_plain_http(server, api, new_phone):
    api.call("PUT", f"/api/v1/barcodes/{OATS}", {"name": "Oats", "amount": "500 g"})
    sam = new_phone()
    sam.join(server.invite().replace("127.0.0.1", "larder.test"), "Sam")
    sam.option("Pantry")
    sam.page.get_by_role("button", name="Scan").first.click()
    sam.says("only over HTTPS")
    show_photo(sam, plain(WHITE))
    sam.says("No barcode was found in that photo")
    show_photo(sam, label(OATS))
    expect(sam.sheet_names).to_have_text(["Oats"])
    sam.press("Done")
    expect(sam.page.get_by_role("main").get_by_role("listitem")).to_contain_text(["500 g"])
    sam.wait_until_sent()
    assert "Oats" in str(api.call("GET", "/api/v1/pantry"))


def test_a_typed_code_is_looked_up_only_by_consent_and_can_be_forgotten(server, sam):
    page = sam.page
    with MockSite() as facts:
        server.stop()
        server.start(*flags_for(facts))
        answer(facts, OATS, found(product_name="Porridge oats", brands="Mill", quantity="500 g"))
        sam.add(OATS)
        sam.confirm("Cancel")
        expect(sam.box).to_have_value(OATS)
        assert facts.connections == 0

        sam.option("Settings")
        page.get_by_role("button", name="Barcodes").click()
        page.get_by_role("switch", name="Look up new barcodes").check()
        sam.press("Done")
        sam.press("Back")
        sam.add(OATS)
        expect(page.get_by_role("dialog").get_by_label("Name")).to_have_value("Porridge oats")
        sam.says("Open Database License")
        audit(page)
        name_it(sam)
        expect(sam.row("Porridge oats")).to_contain_text("500 g")
        sam.add("0" + OATS)
        expect(sam.row("Porridge oats").first).to_contain_text("1 kg")
        assert len(facts.requests) == 1

        sam.option("Settings")
        page.get_by_role("button", name="Barcodes").click()
        sam.choose("Porridge oats", "Rename")
        name_it(sam, "Oats", confirm="Save")
        expect(sam.sheet_names).to_have_text(["Look up new barcodes", "Oats"])
        audit(page)
        sam.choose("Oats", "Forget")
        sam.says("will be listed here")
        sam.press("Undo")
        expect(sam.sheet_names).to_have_text(["Look up new barcodes", "Oats"])
