"""What an earlier Larder stored opens, whole, in this one."""

from larder import ROOT, Larder


def test_a_backup_of_the_first_schema_keeps_its_list_route_and_purchases(tmp_path):
    server = Larder(tmp_path)
    server.command("restore", ROOT / "Tests/Fixtures/schema-1.tar.gz")
    server.start()
    try:
        api = server.api(server.token())
        store = api.first_store()
        api.add(store, "rice\n1 lb apple")
        lines = [(line["name"], line["amount"]) for line in api.lines(store)]
        lines.remove(("Сметана", None))
        assert lines == [("Soap", None), ("Rice", None), ("Milk", None), ("Apples", "4 lb")]
        top = api.call("GET", "/api/v1/purchases/top")["items"]
        assert [item["purchases"] for item in top] == [2] * 4
    finally:
        server.stop()
