"""The served OpenAPI document against the real executable, judged by schemathesis.

`make test` runs a few seeded cases for each operation. `make test-api` runs many, from a new seed,
and adds the boundary values of every field."""

import os
import sqlite3
import zlib
from collections import Counter
from contextlib import closing

import pytest
import schemathesis
from api_subjects import CODE, RECIPE, Stage, Subjects, confine
from labels import answer, found
from larder import Larder
from pictures import BRICK, plain
from push_mock import MockPush
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.pytest.lazy import get_all_tests
from schemathesis.specs.openapi import checks
from site_mock import MockSite

CASES = int(os.environ.get("API_CASES", 0))
SEED = int(os.environ.get("API_SEED", 1))
# Its answer never ends. test_api.py listens to it.
ENDLESS = "listen"
FILES = {"addPhoto": plain(BRICK), "scanPicture": plain(BRICK), "startImport": RECIPE.encode()}
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("openapi")
    server = Larder(folder)
    with MockSite() as site, MockPush(folder) as push:
        answer(site, CODE, found(product_name="Oats", brands="Mill", quantity="500 g"))
        push.start(server, f"--food-facts={site.url}")
        yield Stage(server, site, push)
        server.stop()


@pytest.fixture(scope="module")
def served(stage):
    phases = {"examples": {"enabled": False}, "coverage": {"enabled": CASES > 0}}
    generation = {
        "mode": "all",
        "max-examples": CASES or 4,
        "database": "none",
        "with-security-parameters": False,
    }
    config = schemathesis.Config.from_dict(
        {"seed": SEED, "phases": phases, "generation": generation, "suppress-health-check": ["all"]}
    )
    return schemathesis.openapi.from_url(f"{stage.server.url}/api/v1/openapi.json", config=config)


@pytest.fixture(scope="module")
def households(stage):
    """Gives an operation a household of its own, so that none can fill or spoil another's."""
    tokens = {}

    def of(operation):
        if operation not in tokens:
            tokens[operation] = stage.server.token("--new-household")
        return stage.server.api(tokens[operation])

    return of


def resolved(node, document):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = document["components"][section][name]
    return node


def alternatives(schema, document):
    schema = resolved(schema, document)
    inner = schema.get("allOf", []) + schema.get("anyOf", [])
    return [schema] + [each for part in inner for each in alternatives(part, document)]


def undescribed(value, schemas, document):
    """The fields that no schema names. The document allows them, so that answers can grow."""
    schemas = [each for schema in schemas for each in alternatives(schema, document)]
    if isinstance(value, list):
        items = [schema["items"] for schema in schemas if "items" in schema]
        return [name for each in value for name in undescribed(each, items, document)]
    known = [schema["properties"] for schema in schemas if "properties" in schema]
    if (
        not isinstance(value, dict)
        or not known
        or any("additionalProperties" in s for s in schemas)
    ):
        return []
    missing = []
    for name, each in value.items():
        inner = [fields[name] for fields in known if name in fields]
        missing += undescribed(each, inner, document) if inner else [name]
    return missing


def send(case, stage, api):
    """Calls, and holds the answer to the document."""
    confine(case, stage)
    definition, document = case.operation.definition.raw, case.operation.schema.raw_schema
    is_open = definition.get("security") == []
    response = case.call(headers={} if is_open else {"Authorization": f"Bearer {api.token}"})
    try:
        case.validate_response(response, checks=CHECKS)
    except FailureGroup as failures:
        raise AssertionError(failures.message) from None
    described = resolved(definition["responses"].get(str(response.status_code), {}), document)
    if case.method == case.operation.method.upper() and "application/json" in described.get(
        "content", {}
    ):
        body, schema = response.json(), described["content"]["application/json"]["schema"]
        assert undescribed(body, [schema], document) == []
        assert response.status_code < 400 or body["code"] in described["x-codes"], body
    return response


def examples_of(operation):
    definition = operation.definition.raw
    content = definition.get("requestBody", {}).get("content", {})
    if definition["operationId"] in FILES:
        return [{"body": FILES[definition["operationId"]], "media_type": next(iter(content))}]
    return [
        {"body": example["value"], "media_type": kind}
        for kind, media in content.items()
        for example in media.get("examples", {}).values()
    ] or [{}]


def test_the_document_is_valid_openapi(served):
    served.validate()
    assert served.raw_schema["openapi"] == "3.1.0"


def test_every_example_succeeds_and_makes_the_changes_that_it_says(stage, served):
    def log():
        with closing(
            sqlite3.connect(f"file:{stage.server.data}/larder.sqlite?mode=ro", uri=True)
        ) as db:
            return set(db.execute("SELECT id, kind FROM change_log"))

    said, made, households = set(), set(), {}
    for operation in (each.ok() for each in served.get_all_operations()):
        definition = operation.definition.raw
        name, tag, changes = (
            definition["operationId"],
            definition["tags"][0],
            definition.get("x-changes"),
        )
        if name == ENDLESS:
            continue
        if tag not in households:
            households[tag] = stage.server.api(stage.server.token("--new-household"))
        subjects = Subjects(stage, households[tag], name)
        subjects.prepare()
        for example in examples_of(operation):
            named = {parameter.name: "" for parameter in operation.path_parameters}
            case = operation.Case(path_parameters=named, **example)
            subjects.aim(case)
            before = log() if changes else set()
            response = send(case, stage, subjects.api)
            assert response.status_code in (200, 202), (name, response.text)
            if changes:
                kinds = {kind for _, kind in log() - before}
                assert kinds and kinds <= set(changes), name
                said, made = said | set(changes), made | kinds
    assert made == said


def test_generated_requests_get_no_5xx_and_no_mismatch(stage, served, households, subtests):
    statuses = Counter()

    def probe(case):
        definition = case.operation.definition.raw
        name = definition["operationId"]
        api = households(name if CASES else definition["tags"][0])
        # One case in four keeps its made-up ids. None of those is the caller's own device.
        if zlib.crc32(repr((case.path_parameters, case.query, case.body)).encode()) % 4:
            subjects = Subjects(stage, api, name)
            subjects.prepare()
            subjects.aim(case)
        statuses[send(case, stage, api).status_code] += 1

    # `from_fixture` is made of this, and fails under pytest 9.2, whose nodes have no `_nodeid`.
    schema = served.exclude(operation_id=ENDLESS)
    for result in get_all_tests(schema=schema, test_func=probe, settings=None, given_kwargs=None):
        operation, run = result.ok()
        with subtests.test(operation.label):
            run()
    print(f"Seed {SEED}: {statuses.total()} requests, by status {sorted(statuses.items())}")
    assert statuses[200] > statuses.total() / 5 and statuses[401] == 0
