"""`larder serve --demo`."""

from datetime import date

from larder import Larder, run


def test_the_demo_is_well_stocked_and_leaves_nothing_behind(tmp_path):
    server = Larder(tmp_path)
    server.start_demo()
    try:
        api = server.api(server.token())
        stores = api.call("GET", "/api/v1/stores")["stores"]
        assert [(store["name"], store["trips"]) for store in stores] == [
            ("Corner Market", 12),
            ("Hardware", 2),
        ]
        couscous = [line for line in api.lines(stores[0]["id"]) if line["name"] == "Couscous"]
        assert couscous[0]["price"] > 100
        assert api.call("GET", "/api/v1/purchases")["trips"][0]["spent"]["currency"] == "USD"
        recipes = api.call("GET", "/api/v1/recipes")["recipes"]
        assert sorted(recipe["favourite"] for recipe in recipes) == [False] * 7 + [True]
        for recipe in recipes:
            reading = api.call("GET", f"/api/v1/recipes/{recipe['id']}")["reading"]
            assert reading["tags"] and (reading["servings"] or reading["yield"])
            assert all(ingredient["portion"] for ingredient in reading["ingredients"])
            assert any(timer["name"] for timer in reading["timers"])
        pantry = api.call("GET", "/api/v1/pantry")["items"]
        today = api.call("GET", "/api/v1/household/time-zone")["today"]
        days = [
            (date.fromisoformat(item["expires"]) - date.fromisoformat(today)).days
            for item in pantry
            if item["expires"]
        ]
        assert min(days) >= 0 and 2 <= sum(left <= 3 for left in days) <= 6
        assert {item["guess"] for item in pantry} == {True, False}
        assert all(len(item["batches"]) == 1 for item in pantry)
        assert any(rule["minimum"] for rule in api.call("GET", "/api/v1/stock-rules")["rules"])
        assert server.data.is_dir()
    finally:
        server.stop()
    assert not server.data.exists()


def test_the_demo_takes_no_data_folder(tmp_path):
    result = run("serve", "--demo", "--listen=127.0.0.1:0", "--data", tmp_path / "data")
    assert result.returncode == 2 and not (tmp_path / "data").exists()
