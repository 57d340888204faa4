"""Runs what docs/automation.md tells people to set up, read from the page itself.

Shortcuts and Home Assistant are stood in for by the few lines here that follow their steps.
"""

import json
import re
import subprocess
import urllib.error
import urllib.parse
import urllib.request

import jinja2
import pytest
import yaml
from larder import ROOT
from site_mock import ALLOW_MOCK, MockSite

PAGE = (ROOT / "docs/automation.md").read_text()
EXAMPLE = "https://larder.example.org"

pytestmark = pytest.mark.shared_server(ALLOW_MOCK)


@pytest.fixture
def api(api):
    api.call("POST", "/api/v1/stores", {"name": "Hardware"})
    return api


@pytest.fixture
def page(server, api, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    return PAGE.replace(EXAMPLE, server.url).replace("TOKEN", api.token)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.M | re.S)


def table(page, heading):
    """The rows of the first table under a heading."""
    rows = re.search(rf"^### {heading}\n.*?^\| ---[^\n]*\n(.*?)\n\n", page, re.M | re.S)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


def fetch(url, method, headers, body=None):
    request = urllib.request.Request(url, body and body.encode(), headers, method=method.upper())
    try:
        with urllib.request.urlopen(request) as answer:
            return answer.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.read().decode()


def lists(api):
    stores = api.call("GET", "/api/v1/stores")["stores"]
    return {store["name"]: sorted(map(title, api.lines(store["id"]))) for store in stores}


def title(line):
    return line["name"] + (f" ({line['amount']})" if line["amount"] else "")


def run_shortcut(page, name, given=""):
    """Returns what it shows. `given` is what is said to it, or shared with it."""
    variables, shown, is_skipping = {"Shortcut Input": given}, [], False

    def value(found):
        text = variables[found[1]]
        return (json.loads(text).get(found[2]) or "") if found[2] else text

    for action, written, result in table(page, name):
        if is_skipping or action == "End If":
            is_skipping = action != "End If"
            continue
        settings = {
            key: re.sub(r"‹([^.›]+)(?:\.(\w+))?›", value, text)
            for key, text in re.findall(r"(\w[\w ]*): `(.*?)`", written)
        }
        match action:
            case "Ask for Input":
                variables[result] = given
            case "URL Encode":
                variables[result] = urllib.parse.quote(settings["Text"], safe="")
            case "Get Contents of URL":
                url, method = settings.pop("URL"), settings.pop("Method", "GET")
                body = settings.pop("File", None)
                if "JSON text" in settings:
                    body = json.dumps({"text": settings.pop("JSON text")})
                headers = {key.split("Header ")[1]: text for key, text in settings.items()}
                variables[result] = fetch(url, method, headers, body)
            case "If":
                is_skipping = not settings["Has any value"]
            case "Show Result":
                shown.append(settings["Text"])
            case "Stop This Shortcut":
                break
            case _:
                pytest.fail(f"unknown action: {action}")
    return shown


def test_the_page_has_no_request_that_is_not_run_here():
    assert re.findall(r"^```(\w+)", PAGE, re.M) == ["sh", "yaml", "yaml", "json", "python"]
    # One by curl, four in shortcuts, two in Home Assistant and one in the skill.
    assert PAGE.count(f"{EXAMPLE}/") == 8
    assert not re.search(r"https://\S*TOKEN", PAGE)


def test_the_webhook(page, api):
    [command] = blocks(page, "sh")
    answer = json.loads(subprocess.check_output(["sh", "-c", command]))
    assert f'"speech": "{answer["speech"]}"' in page
    assert lists(api) == {"Groceries": [], "Hardware": ["Apples (2 lb)", "Mac and cheese", "Milk"]}


def test_what_is_understood(page, api):
    for said, items, store in table(page, "What is understood"):
        answer = api.call("POST", "/api/v1/voice", {"text": said})
        assert sorted(map(title, answer["lines"])) == sorted(items.split("; "))
        assert answer["store"]["name"] == store


def test_the_shortcuts_add_and_read(page, api):
    assert run_shortcut(page, "Add to Larder", "Milk and six eggs") == [
        "Added Milk and six eggs to Groceries."
    ]
    assert run_shortcut(page, "Add to Larder", "add") == ["I did not hear anything to add."]
    assert run_shortcut(page, "Read my Larder") == [
        "The Groceries list has 2 items: Milk and Eggs (6)."
    ]


def test_the_shortcut_saves_a_shared_page_once(page, api):
    with MockSite() as site:
        address = site.add("/soup?a=1&b=2", site.pages["/soup"])
        assert run_shortcut(page, "Save to Larder", address) == ["Lentil Soup"]
        assert run_shortcut(page, "Save to Larder", address) == ["You have Lentil Soup already."]
        [refusal] = run_shortcut(page, "Save to Larder", site.url + "/news")
    assert "recipe" in refusal
    [recipe] = api.call("GET", "/api/v1/recipes")["recipes"]
    assert address in api.call("GET", f"/api/v1/recipes/{recipe['id']}")["text"]


def test_home_assistant(page, api):
    secrets, configuration = blocks(page, "yaml")

    class Loader(yaml.SafeLoader):
        pass

    Loader.add_constructor("!secret", lambda _, node: yaml.safe_load(secrets)[node.value])
    configuration = yaml.load(configuration, Loader)
    [automation], [sensor] = configuration["automation larder"], configuration["sensor"]

    def render(template, **variables):
        return jinja2.Template(template).render(variables)

    def assist(sentence):
        call, reply = automation["actions"]
        domain, name = call["action"].split(".")
        command, trigger = configuration[domain][name], {"sentence": sentence}
        data = {key: render(text, trigger=trigger) for key, text in call["data"].items()}
        headers = command["headers"] | {"Content-Type": command["content_type"]}
        body = fetch(command["url"], command["method"], headers, render(command["payload"], **data))
        response = {call["response_variable"]: {"content": json.loads(body)}}
        return render(reply["set_conversation_response"], **response)

    slots = {
        "items": 'milk and 12" pizza',
        "request": "put nails on the hardware list",
        "question": "what's on the hardware list",
    }
    sentences = [
        re.sub(r"\[(\w+)\|\w+\]", r"\1", pattern).format(**slots)
        for pattern in automation["triggers"][0]["command"]
    ]
    assert [assist(sentence) for sentence in sentences] == [
        'Added milk and 12" pizza to Groceries.',
        "Added nails to Hardware.",
        "The Hardware list has 1 item: Nails.",
    ]
    assert assist("tell larder to remove milk") == "I can only add to a list or read it out."
    state = json.loads(fetch(sensor["resource"], "GET", sensor["headers"]))
    assert render(sensor["value_template"], value_json=state) == "2"
    assert all(state[attribute] for attribute in sensor["json_attributes"])


def test_the_alexa_skill(page, api):
    [model], [code] = blocks(page, "json"), blocks(page, "python")
    intents = json.loads(model)["interactionModel"]["languageModel"]["intents"]
    skill = {}
    exec(code, skill)

    def handle(request):
        return skill["lambda_handler"]({"version": "1.0", "request": request}, None)["response"]

    def alexa(said, request_id):
        [intent] = [
            {"name": intent["name"], "slots": {slot["name"]: {"value": found[1]}}}
            for intent in intents
            for slot in intent.get("slots", [])
            for sample in intent["samples"]
            if (found := re.fullmatch(sample.format(**{slot["name"]: "(.+)"}), said))
        ]
        request = {"type": "IntentRequest", "requestId": request_id, "intent": intent}
        return handle(request)["outputSpeech"]["text"]

    for _ in range(2):
        assert (
            alexa("add 2 lemons milk and eggs", "a")
            == "Added 2 lemons, milk, and eggs to Groceries."
        )
    assert alexa("put glue on the hardware list", "b") == "Added glue to Hardware."
    assert lists(api) == {"Groceries": ["Eggs", "Lemons (2)", "Milk"], "Hardware": ["Glue"]}
    assert alexa("what's on the hardware list", "c") == "The Hardware list has 1 item: Glue."
    assert "“garden”" in alexa("read the garden list", "d")
    assert handle({"type": "LaunchRequest"})["shouldEndSession"] is False
    assert handle({"type": "IntentRequest", "intent": intents[-1]})["shouldEndSession"] is True
    assert handle({"type": "SessionEndedRequest"}) == {}
    with MockSite() as not_larder:
        skill["URL"] = not_larder.url
        assert alexa("add milk", "e") == "I could not reach Larder."
