"""The requests that Reminders on iOS 26 is reported to send, in its order. No device sent these."""

import re

from dav import Dav, basic, document, entries, todo, unfolded

APPLE = {
    "User-Agent": "iOS/26.5 (23F77) remindd/1.0",
    "Brief": "t",
    "Prefer": "return=minimal",
    "Content-Type": "text/xml",
}
OF_ROOT = "<current-user-principal/><principal-URL/><resourcetype/>"
OF_PRINCIPAL = """<C:calendar-home-set/><C:calendar-user-address-set/><current-user-principal/>
    <displayname/><S:dropbox-home-URL/><S:email-address-set/><C:max-attendees-per-instance/>
    <S:notification-URL/><principal-collection-set/><principal-URL/><resource-id/>
    <C:schedule-inbox-URL/><C:schedule-outbox-URL/><supported-report-set/>"""
OF_HOME = """<add-member/><A:calendar-color/><A:calendar-order/><C:calendar-timezone/>
    <current-user-privilege-set/><displayname/><S:getctag/><owner/><S:push-transports/><S:pushkey/>
    <quota-used-bytes/><A:refreshrate/><resourcetype/><C:supported-calendar-component-set/>
    <C:supported-calendar-component-sets/><supported-report-set/><sync-token/>"""
UID = "6F1D2C3B-8A47-4E59-9B10-2D7C5E8F4A61"
NAME = "0B9E7A52-41C6-4D83-A2F5-7C3E1D6B9F08.ics"
EXTRAS = [
    "DTSTART;TZID=Europe/Lisbon:20270210T180000",
    "DUE;TZID=Europe/Lisbon:20270210T180000",
    "X-APPLE-NOTE:" + "né " * 40 + "fim",
    *["BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:Reminder", "TRIGGER:-PT5M", "END:VALARM"],
]


def find(phone, path, properties, depth=0):
    """Every property that was asked for is answered, as found or as not."""
    found = phone.find(path, properties, depth)
    asked = {
        f"{(prefix or 'd').lower()}:{name}"
        for prefix, name in re.findall(r"<(?:(\w):)?([\w-]+)/>", properties)
    }
    assert next(iter(found)) == path
    assert all(entry.names(200) | entry.names(404) == asked for entry in found.values())
    return found


def discover(phone):
    moved = phone.request("PROPFIND", "/.well-known/caldav", Depth="0")
    assert (moved.status, moved.headers["Location"]) == (301, "/dav/")
    for probe in ["/principals/", "/calendar/dav/sam/user/"]:
        assert phone.request("PROPFIND", probe, Depth="0").status == 404
    principal = find(phone, "/dav/", OF_ROOT)["/dav/"]["d:current-user-principal"]
    assert find(phone, "/", OF_ROOT)["/"]["d:current-user-principal"] == principal

    options = phone.request("OPTIONS", principal)
    assert options.headers["DAV"] == "1, 3, calendar-access"
    assert {"PROPFIND", "REPORT"} <= set(options.headers["Allow"].split(", "))
    account = find(phone, principal, OF_PRINCIPAL)[principal]
    assert "c:schedule-inbox-URL" in account.names(404)
    assert phone.request("OPTIONS", principal).status == 200
    searchable = document("principal-search-property-set")
    answer = phone.request("REPORT", account["d:principal-collection-set"], searchable, Depth="0")
    assert answer.status == 200 and b"principal-search-property-set" in answer.body

    home = account["c:calendar-home-set"]
    (_, top), (path, groceries) = find(phone, home, OF_HOME, 1).items()
    assert len({"/dav/", principal, home, path}) == 4
    assert top.inside("d:resourcetype") == {"d:collection"}
    assert groceries.inside("d:resourcetype") == {"d:collection", "c:calendar"}
    components = groceries.properties[200]["c:supported-calendar-component-set"]
    assert [each.get("name") for each in components] == ["VTODO"]
    assert groceries["d:displayname"] and groceries["d:owner"] == principal
    assert "d:write" in groceries.inside("d:current-user-privilege-set")
    assert "d:sync-collection" in groceries.inside("d:supported-report-set")
    return path


def test_reminders_sets_up_adds_completes_and_deletes(server, api, store):
    api.add(store, "milk")
    phone = Dav(server.port, APPLE | basic(api.token, "sam@example.org"))
    path = discover(phone)

    def poll():
        entry = find(phone, path, "<S:getctag/><sync-token/>")[path]
        return entry["s:getctag"], entry["d:sync-token"]

    color = '<A:calendar-color symbolic-color="orange">#FF9500FF</A:calendar-color>'
    for setting in [color, "<A:calendar-order>3</A:calendar-order>"]:
        patch = document("propertyupdate", f"<set><prop>{setting}</prop></set>")
        assert list(entries(phone.request("PROPPATCH", path, patch))[path].properties) == [200]
    styled = find(phone, "/dav/lists/", OF_HOME, 1)[path]
    assert (styled["a:calendar-color"], styled["a:calendar-order"]) == ("#FF9500FF", "3")

    polls = [poll()]
    first, token = phone.changes(path)
    assert re.match(r"[a-z]+:\S+$", token) and polls[0][1] == token
    [milk] = first
    listing = find(phone, path, "<getetag/><getcontenttype/>", 1)
    assert listing[milk]["d:getetag"] == first[milk]["d:getetag"]
    assert listing[milk]["d:getcontenttype"].startswith("text/calendar")
    fetched = phone.request("GET", milk)
    assert fetched.headers["ETag"] == first[milk]["d:getetag"]
    assert "STATUS:NEEDS-ACTION" in unfolded(fetched.body.decode())
    assert phone.changes(path, token) == ({}, token) and poll() == polls[0]

    # What is stored is not what was sent, so there is no ETag. It often sends it again at once.
    apples, sent = path + NAME, todo(UID, "2 lb apples", "STATUS:NEEDS-ACTION", *EXTRAS)
    created = phone.put(apples, sent, If_None_Match="*")
    assert created.status == 201 and "ETag" not in created.headers
    assert phone.put(apples, sent).status == 204
    amounts = {line["name"].lower(): line["amount"] for line in api.lines(store)}
    assert amounts == {"milk": None, "apples": "2 lb"}
    polls.append(poll())
    changed, token = phone.changes(path, token)
    task = phone.multiget(path, apples)[apples]
    assert changed[apples]["d:getetag"] == task["d:getetag"]
    lines = unfolded(task["c:calendar-data"])
    assert {f"UID:{UID}", *EXTRAS} <= set(lines)
    assert any(re.fullmatch(r"X-APPLE-SORT-ORDER:-?\d+", line) for line in lines)

    done = "STATUS:COMPLETED\r\nCOMPLETED:20261229T050000Z\r\nPERCENT-COMPLETE:100"
    completed = task["c:calendar-data"].replace("STATUS:NEEDS-ACTION", done)
    assert phone.put(apples, completed, If_Match=task["d:getetag"]).status == 204
    assert [line["name"].lower() for line in api.lines(store) if line["checked"]] == ["apples"]
    polls.append(poll())
    changed, token = phone.changes(path, token)
    assert "STATUS:COMPLETED" in unfolded(entries(phone.query(path))[apples]["c:calendar-data"])

    assert phone.request("DELETE", apples, If_Match=changed[apples]["d:getetag"]).status == 204
    polls.append(poll())
    changed, token = phone.changes(path, token)
    assert (changed[apples].status, changed[apples].properties) == (404, {})
    assert [line["name"].lower() for line in api.lines(store)] == ["milk"]
    assert len({ctag for ctag, _ in polls}) == len({token for _, token in polls}) == 4

    # However often it polls and discovers again, each step is in the log once.
    discover(phone)
    assert re.findall(r"remindd.* \(step (\d) of 4\)", server.output) == ["1", "2", "3", "4"]
    assert server.output.count("was sent to /dav/") == 1
