"""CalDAV's methods and reports, against one server with a household for each test."""

import gzip
import random
import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from dav import Dav, basic, document, entries, refusal, todo, unfolded

pytestmark = pytest.mark.shared_server


@pytest.fixture
def dav(api):
    return Dav(api.port, basic(api.token))


@pytest.fixture
def path(dav):
    return dav.lists()[0]


def test_propfind_gives_all_properties_their_names_or_those_asked_for(dav, path):
    def ask(body):
        return entries(dav.request("PROPFIND", path, body, Depth="0"))[path]

    everything = ask(document("propfind", "<allprop/>"))
    assert {"d:resourcetype", "d:displayname", "s:getctag"} <= everything.names(200)
    assert ask("").names(200) == ask("\r\n").names(200) == everything.names(200)
    more = ask(document("propfind", "<allprop/><include><sync-token/></include>"))
    assert more.names(200) - everything.names(200) == {"d:sync-token"}
    names = ask(document("propfind", "<propname/>"))
    assert names.names(200) > more.names(200) and names["d:displayname"] == ""

    foreign = '<displayname xmlns="urn:other"/><plain xmlns=""/><displayname/><displayname/>'
    entry = dav.find(path, foreign)[path]
    assert entry.names(200) == {"d:displayname"}
    assert entry.names(404) == {"{urn:other}displayname", "plain"}


def test_depth_and_the_href_as_it_was_asked_for(dav, path):
    dav.put(path + "a@b.ics", todo("a", "milk"))
    assert list(dav.find(path[:-1], "<getetag/>", 1)) == [path[:-1], path + "a%40b.ics"]
    assert list(dav.find(path + "a@b.ics", "<getetag/>")) == [path + "a%40b.ics"]
    assert list(dav.find("/", "<resourcetype/>", 1)) == ["/"]
    assert list(dav.find("/dav", "<resourcetype/>", 1)) == [
        "/dav",
        "/dav/principal/",
        "/dav/lists/",
    ]
    assert len(entries(dav.request("PROPFIND", path, Depth="infinity"))) == 2
    endless = dav.request("PROPFIND", "/dav/lists/", Depth="infinity")
    assert refusal(endless)[:2] == (403, "d:propfind-finite-depth")
    assert "Depth" in refusal(dav.request("PROPFIND", path, Depth="2"))[2]


def test_proppatch_answers_for_each_property(dav, path):
    def patch(at, content):
        return entries(dav.request("PROPPATCH", at, document("propertyupdate", content)))[at]

    settings = """<set><prop><A:calendar-color>#112233</A:calendar-color><owner>x</owner>
        <A:calendar-order>99999999999999999999</A:calendar-order></prop></set>"""
    answer = patch(path, settings)
    assert answer.names(200) == {"a:calendar-color"}
    assert answer.names(403) == {"d:owner", "a:calendar-order"}
    assert patch(path, "<set><prop><A:calendar-color>red</A:calendar-color></prop></set>").names(
        403
    )
    assert dav.find(path, "<A:calendar-color/>")[path]["a:calendar-color"] == "#112233"
    assert len(patch("/dav/lists/", settings).names(403)) == 3


def test_queries(dav, path):
    alarm = ["BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:x", "TRIGGER:-PT5M", "END:VALARM"]
    for name, text in {
        "a": todo("Uid-A", "Crème", "DUE;TZID=Asia/Tokyo:20270210T080000", *alarm),
        "b": todo("Uid-B", "bread", "STATUS:COMPLETED", "DUE;VALUE=DATE:20270301"),
        "c": todo("Uid-C", "soap", "DUE:20260101T000000Z", "RRULE:FREQ=WEEKLY"),
    }.items():
        assert dav.put(path + name, text).status == 201

    def prop(name, test=""):
        return f'<C:prop-filter name="{name}">{test}</C:prop-filter>'

    def text(value, attributes=""):
        return f"<C:text-match {attributes}>{value}</C:text-match>"

    def during(start, end):
        return f'<C:time-range start="{start}0000Z" end="{end}0000Z"/>'

    absent, negated = "<C:is-not-defined/>", 'negate-condition="yes"'
    for tests, expected in {
        "": "abc",
        absent: "",
        prop("UID", text("Uid-B", 'collation="i;octet"')): "b",
        prop("UID", text("uid-b", 'collation="i;octet"')): "",
        prop("uid", text("uid-")): "abc",
        prop("COMPLETED"): "b",
        prop("COMPLETED", absent) + prop("STATUS", text("CANCELLED", negated)): "ac",
        prop("STATUS", text("NEEDS-ACTION")): "ac",
        prop("STATUS", absent): "",
        prop("SUMMARY", text("BREAD", negated)): "ac",
        prop("SUMMARY", text("CRÈME", 'collation="i;unicode-casemap"')): "a",
        prop("RRULE", absent) + prop("STATUS", text("completed", negated)): "a",
        prop("DUE", f'<C:param-filter name="TZID">{text("tokyo")}</C:param-filter>'): "a",
        prop("DUE", during("20270301T00", "20270302T00")): "b",
        '<C:comp-filter name="VALARM"/>': "a",
        during("20270209T22", "20270210T00"): "ac",
        during("20270210T00", "20270401T00"): "bc",
        '<C:time-range end="20250101T000000Z"/>': "",
    }.items():
        found = "".join(sorted(href[-1] for href in entries(dav.query(path, tests))))
        assert found == expected, tests
    assert entries(dav.query(path, component="VJOURNAL")) == {}
    assert entries(dav.query(path, component="VEVENT")) == {}
    assert list(entries(dav.query(path + "b"))) == [path + "b"]

    for tests, expected in {
        prop("UID", text("a", 'collation="i;klingon"')): (403, "c:supported-collation"),
        '<C:time-range start="tomorrow"/>': (400, "c:valid-filter"),
        "<C:prop-filter/>": (400, "c:valid-filter"),
        prop("UID") * 40: (400, "c:valid-filter"),
    }.items():
        assert refusal(dav.query(path, tests))[:2] == expected


def test_multiget_answers_each_href_as_it_was_written(dav, path):
    dav.put(path + "a%20b.ics", todo("a", "milk"))
    stored = dav.request("GET", path + "a%20b.ics").body.decode()
    for href in [path + "a%20b.ics", f"https://larder.test{path}%61%20b.ics", "a%20b.ics"]:
        found = dav.multiget(path, href, href, path + "none.ics", "/elsewhere")
        assert found[href]["c:calendar-data"] == stored and "\r\n" in stored
        assert found[path + "none.ics"].status == found["/elsewhere"].status == 404


def test_sync_collection_follows_the_app_and_refuses_an_unknown_token(api, store, dav, path):
    _, token = dav.changes(path)
    milk, _ = api.add(store, "milk\nbread")
    added, token = dav.changes(path, token)
    assert len(added) == 2
    api.call("DELETE", f"/api/v1/stores/{store}/list/{milk['id']}")
    changed, _ = dav.changes(path, token)
    [gone] = [href for href, entry in changed.items() if entry.status == 404]
    assert set(dav.changes(path)[0]) == set(added) - {gone}
    for wrong in ["http://example.org/7", token + "9999", token[:-1] + "é"]:
        assert refusal(dav.ask_changes(path, wrong))[:2] == (403, "d:valid-sync-token")
    api.add(store, "eggs")
    limited = dav.ask_changes(path, "", "<limit><nresults>1</nresults></limit>")
    assert refusal(limited)[:2] == (507, "d:number-of-matches-within-limits")


def test_preconditions(api, store, dav, path):
    at, milk = path + "milk.ics", todo("milk", "milk")
    assert dav.put(at, milk, If_Match="*").status == 412
    assert dav.put(at, milk, If_None_Match="*").status == 201
    assert dav.put(at, todo("other", "bread"), If_None_Match="*").status == 412
    etag = dav.request("GET", at).headers["ETag"]
    head = dav.request("HEAD", at)
    assert (head.status, head.headers["ETag"], head.body) == (200, etag, b"")
    assert dav.request("GET", at, If_None_Match=f'"x", W/{etag}').status == 304
    assert dav.request("GET", at, If_Match='"unknown"').status == 412
    assert dav.put(at, todo("milk", "bread"), If_Match='"unknown"').status == 412
    assert dav.request("DELETE", at, If_Match='"unknown"').status == 412
    assert [line["name"].lower() for line in api.lines(store)] == ["milk"]
    assert dav.request("DELETE", at, If_Match=f'"unknown", {etag}').status == 204
    assert dav.request("DELETE", at).status == dav.request("GET", at).status == 404


def test_a_sync_that_fetches_and_then_deletes_spares_what_it_has_just_fetched(
    api, store, dav, path
):
    api.add(store, "1 l milk")
    [milk] = dav.changes(path)[0]
    dav.request("GET", milk)
    api.add(store, "2 l milk")
    dav.multiget(path, milk)
    token = dav.changes(path)[1]
    assert dav.request("DELETE", milk).status == 204
    assert [line["amount"] for line in api.lines(store)] == ["2 l"]
    assert dav.changes(path, token)[1] != token


def test_lists_are_made_and_deleted_only_in_larder(dav, path):
    for method, at in [("MKCALENDAR", "/dav/lists/new/"), ("DELETE", path), ("MOVE", path)]:
        status, condition, cause = refusal(dav.request(method, at, Destination="/dav/lists/x/"))
        assert (status, condition) == (403, "d:need-privileges") and "list" in cause
    assert dav.request("MKCALENDAR", path).status == dav.put(path, todo("a", "a")).status == 405
    assert "PROPFIND" in dav.request("LOCK", path).headers["Allow"]
    unknown = dav.request("REPORT", path, document("C:free-busy-query"))
    assert refusal(unknown)[:2] == (403, "d:supported-report")
    assert dav.lists() == [path]


def test_a_task_moves_to_another_list(api, store, dav, path):
    other = api.call("POST", "/api/v1/stores", {"name": "Market"})["id"]
    [market] = set(dav.lists()) - {path}
    dav.put(path + "a.ics", todo("a", "2 lb apples", "X-KEPT:yes"))
    dav.put(market + "b.ics", todo("b", "bread"))
    assert dav.request("MOVE", path + "a.ics", Destination=market + "b.ics").status == 412
    assert dav.request("MOVE", path + "a.ics", Destination="/dav/lists/no/a.ics").status == 409
    assert dav.request("MOVE", path + "a.ics").status == 400
    assert len(api.lines(store)) == 1
    moved = dav.request("MOVE", path + "a.ics", Destination=f"https://larder.test{market}a.ics")
    assert moved.status == 201 and api.lines(store) == []
    assert {line["amount"] for line in api.lines(other)} == {None, "2 lb"}
    lines = unfolded(dav.request("GET", market + "a.ics").body.decode())
    assert {"UID:a", "X-KEPT:yes"} <= set(lines)


def test_a_broken_body_is_refused_with_its_cause(api, store, dav, path, tmp_path):
    (tmp_path / "private").write_text("hidden")
    entity = f'<!DOCTYPE propfind [<!ENTITY e SYSTEM "file://{tmp_path}/private">]>'
    for method in ["PROPFIND", "PROPPATCH", "REPORT"]:
        for body, cause in {
            b'<propfind xmlns="DAV:">\n<prop></propfind>': "line 2: Opening and ending tag",
            b"<d:propfind/>": "prefix d",
            b"<a>\xff</a>": "UTF-8",
            f'{entity}<propfind xmlns="DAV:">&e;</propfind>'.encode(): "DOCTYPE",
        }.items():
            answer = dav.request(method, path, body)
            assert answer.status == 400 and cause in refusal(answer)[2]
            assert b"hidden" not in answer.body
    assert "DAV:" in refusal(dav.request("PROPFIND", path, "<propfind><prop/></propfind>"))[2]
    assert refusal(dav.request("REPORT", path))[::2] == (
        400,
        "The body cannot be read as XML: it is empty.",
    )

    milk = todo("a", "milk")
    for body, cause in {
        milk.replace("SUMMARY:", "SUMMARY "): "line 7",
        milk.replace("END:VCALENDAR\r\n", ""): "END is missing",
        milk.replace("UID:a\r\n", ""): "UID",
        milk.replace("VTODO", "VEVENT"): "VTODO",
    }.items():
        status, condition, said = refusal(dav.put(path + "a.ics", body))
        assert 400 <= status < 500 and condition and cause in said
    for name in ["%2E%2E", "a%00"]:
        assert "name" in refusal(dav.put(path + name, milk))[2]
    assert api.lines(store) == []


def test_a_request_with_mangled_values_gets_well_formed_xml_and_no_fault(dav, path):
    dav.put(path + "a", todo("a", "milk", "DUE;TZID=Nowhere:99991231T235959"))
    query = """<prop><getetag/></prop><C:filter><C:comp-filter name="VCALENDAR">
        <C:comp-filter name="VTODO"><C:time-range start="20270101T000000Z" end="20280101"/>
        <C:prop-filter name="DUE"><C:text-match collation="i;octet">9</C:text-match>
        </C:prop-filter></C:comp-filter></C:comp-filter></C:filter>"""
    sync = "<sync-token></sync-token><limit><nresults>9</nresults></limit><prop><x/></prop>"
    reports = {"C:calendar-query": query, "sync-collection": sync}
    reports["C:calendar-multiget"] = f"<prop><C:calendar-data/></prop><href>{path}a</href>"
    values = ["", "-1", "9" * 30, "99999999T999999Z", "00000000", "éééé", "%", "%FF", "https://"]
    values += ["VALARM", "UID", "&#13;&amp;", "\u0301", "urn:larder:sync:" + "9" * 30 + "-"]
    dice, statuses = random.Random(1), set()
    for _ in range(300):
        root, content = dice.choice(list(reports.items()))
        spot = dice.choice(list(re.finditer(r'(?<==")[^"]*|(?<=>)[^<]*', content)))
        content = content[: spot.start()] + dice.choice(values) + content[spot.end() :]
        answer = dav.request("REPORT", path, document(root, content))
        assert ElementTree.fromstring(answer.body).tag in ["{DAV:}multistatus", "{DAV:}error"]
        statuses.add(answer.status)
    assert {207, 400, 403} <= statuses <= {207, 400, 403, 507}


def test_awkward_names_come_back_the_same(api, dav, path):
    shop = 'A&B <"deli"> ]]> 🧀'
    api.call("POST", "/api/v1/stores", {"name": shop})
    names = dav.find("/dav/lists/", "<displayname/>", 1).values()
    assert shop in [entry["d:displayname"] for entry in names]

    summary = r"Salt\, flaky\; <b>&amp\;</b> ]]>\nfrom Maldon " + "🧂" * 30
    at = path + quote("a b/c%41?#&<é🍎+@.ics", safe="")
    assert dav.put(at, "\ufeff" + todo("u&<1>", summary).replace("\r\n", "\n")).status == 201
    assert list(dav.changes(path)[0]) == [at]
    match = '<C:prop-filter name="UID"><C:text-match>u&amp;&lt;1></C:text-match></C:prop-filter>'
    data = entries(dav.query(path, match))[at]["c:calendar-data"]
    assert f"SUMMARY:{summary}" in unfolded(data)
    assert data.encode() == dav.request("GET", at).body


def test_a_long_answer_is_compressed_for_those_who_ask(api, store, dav, path):
    api.add(store, "milk\nbread\neggs\nsoap")
    packed = Dav(dav.port, dav.headers | {"Accept-Encoding": "gzip"}).query(path)
    assert gzip.decompress(packed.body) == dav.query(path).body


def test_another_households_lists_are_unknown(server, api, dav):
    [usual] = dav.lists()
    api.call("POST", "/api/v1/stores", {"name": "Private"})
    [path] = set(dav.lists()) - {usual}
    at = path + "a.ics"
    dav.put(at, todo("a", "Private"))
    before = dav.changes(path)[1]

    stranger = Dav(server.port, basic(server.token("--new-household")))
    [own] = stranger.lists()
    stranger.put(own + "b.ics", todo("a", "milk"))
    patch = "<set><prop><A:calendar-order>1</A:calendar-order></prop></set>"
    for answer in [
        *(
            stranger.request(method, to)
            for method in ["PROPFIND", "GET", "DELETE"]
            for to in [path, at]
        ),
        stranger.request("PROPPATCH", path, document("propertyupdate", patch)),
        stranger.request("MOVE", at, Destination=own + "a.ics"),
        stranger.put(at, todo("a", "milk")),
        stranger.query(path),
        stranger.ask_changes(path, before),
    ]:
        assert answer.status == 404 and b"Private" not in answer.body
    assert stranger.request("MOVE", own + "b.ics", Destination=path + "b.ics").status == 409
    assert stranger.multiget(own, at)[at].status == 404
    assert dav.changes(path, before) == ({}, before)
