"""A CalDAV client that sends exactly what a test tells it to."""

import base64
import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from larder import Answer, Api

PREFIXES = {
    "d": "DAV:",
    "c": "urn:ietf:params:xml:ns:caldav",
    "s": "http://calendarserver.org/ns/",
    "a": "http://apple.com/ns/ical/",
    "l": "urn:larder",
}
# Not the prefixes that the server writes, so that nothing matches by them.
DECLARED = (
    'xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav" '
    'xmlns:S="http://calendarserver.org/ns/" xmlns:A="http://apple.com/ns/ical/"'
)


def basic(password: str, user: str = "sam") -> dict[str, str]:
    return {"Authorization": "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()}


def document(root: str, content: str = "") -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} {DECLARED}>{content}</{root}>'


def todo(uid: str, summary: str, *lines: str) -> str:
    start = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Larder tests//EN", "BEGIN:VTODO"]
    fields = [f"UID:{uid}", "DTSTAMP:20261201T100000Z", f"SUMMARY:{summary}", *lines]
    return "\r\n".join([*start, *fields, "END:VTODO", "END:VCALENDAR", ""])


def unfolded(text: str) -> list[str]:
    return re.sub(r"\r\n[ \t]", "", text).split("\r\n")


def short(tag: str) -> str:
    """`{DAV:}href` as `d:href`."""
    for prefix, namespace in PREFIXES.items():
        tag = tag.replace(f"{{{namespace}}}", f"{prefix}:")
    return tag


@dataclass
class Entry:
    """One `response` of a 207."""

    status: int | None
    properties: dict[int, dict[str, Element]]

    def __getitem__(self, name: str) -> str:
        return "".join(self.properties[200][name].itertext())

    def inside(self, name: str) -> set[str]:
        return {short(each.tag) for each in self.properties[200][name].iterfind(".//*")}

    def names(self, status: int) -> set[str]:
        return set(self.properties.get(status, {}))


def entries(answer: Answer) -> dict[str, Entry]:
    def status(parent: Element) -> int:
        return int(parent.findtext("d:status", "none 0", PREFIXES).split()[1])

    assert answer.status == 207, answer.body
    found = {}
    for response in ElementTree.fromstring(answer.body).iterfind("d:response", PREFIXES):
        href = response.findtext("d:href", "", PREFIXES)
        assert href not in found
        properties = {
            status(group): {short(each.tag): each for each in group.iterfind("d:prop/*", PREFIXES)}
            for group in response.iterfind("d:propstat", PREFIXES)
        }
        found[href] = Entry(status(response) or None, properties)
    return found


def refusal(answer: Answer) -> tuple[int, str | None, str]:
    """The status, the element that names the failed condition, and the cause in words."""
    error = ElementTree.fromstring(answer.body)
    remedy = error.findtext("l:problem/l:remedy", "", PREFIXES)
    assert short(error.tag) == "d:error" and remedy
    condition = short(error[0].tag) if len(error) > 1 else None
    return answer.status, condition, error.findtext("l:problem/l:cause", "", PREFIXES)


@dataclass
class Dav:
    port: int
    headers: dict[str, str]

    def request(self, method: str, path: str, body: str | bytes = b"", **headers: str) -> Answer:
        sent = self.headers | {name.replace("_", "-"): value for name, value in headers.items()}
        data = body.encode() if isinstance(body, str) else body
        return Api(self.port).request(method, path, data, sent)

    def find(self, path: str, properties: str, depth: int = 0) -> dict[str, Entry]:
        body = document("propfind", f"<prop>{properties}</prop>")
        return entries(self.request("PROPFIND", path, body, Depth=str(depth)))

    def lists(self) -> list[str]:
        found = self.find("/dav/lists/", "<resourcetype/>", 1)
        return [at for at, entry in found.items() if "c:calendar" in entry.inside("d:resourcetype")]

    def put(self, path: str, text: str | bytes, **headers: str) -> Answer:
        return self.request("PUT", path, text, Content_Type="text/calendar", **headers)

    def query(self, path: str, tests: str = "", component: str = "VTODO") -> Answer:
        inner = f'<C:comp-filter name="{component}">{tests}</C:comp-filter>'
        content = (
            "<prop><getetag/><C:calendar-data/></prop>"
            f'<C:filter><C:comp-filter name="VCALENDAR">{inner}</C:comp-filter></C:filter>'
        )
        return self.request("REPORT", path, document("C:calendar-query", content), Depth="1")

    def multiget(self, path: str, *hrefs: str) -> dict[str, Entry]:
        content = "<prop><getetag/><C:calendar-data/></prop>"
        content += "".join(f"<href>{href}</href>" for href in hrefs)
        return entries(self.request("REPORT", path, document("C:calendar-multiget", content)))

    def ask_changes(self, path: str, token: str, more: str = "") -> Answer:
        content = f"<sync-token>{token}</sync-token><sync-level>1</sync-level>{more}"
        content += "<prop><getetag/><getcontenttype/></prop>"
        return self.request("REPORT", path, document("sync-collection", content))

    def changes(self, path: str, token: str = "") -> tuple[dict[str, Entry], str]:
        answer = self.ask_changes(path, token)
        root = ElementTree.fromstring(answer.body)
        return entries(answer), root.findtext("d:sync-token", "", PREFIXES)
