"""The HTTP API takes all that it took, and replies with all that it replied."""

import importlib
import math
import re

import pytest

from tests.release.support import assert_kept, assert_none, bearer, differences, frozen

LOWEST = ("minimum", "exclusiveMinimum", "minLength", "minItems")
HIGHEST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
SOLVED = [
    (
        "/flames",
        {"names": ["David Sally", "Keneth Morrison"]},
        {"count": 20, "result": "Enemy", "eliminated": ["L", "F", "S", "M", "A"]},
    ),
    ("/verify", {"board": "A B\nC D\nAB"}, {"found": True, "path": [[0, 0], [0, 1]], "reason": str}),
    ("/verify", {"board": [["A", "B"], ["C", "D"]], "word": "AD"}, {"found": False, "path": None}),
    (
        "/generate",
        {"words": "otter\nOTTER", "size": 5, "seed": 7},
        {"size": 5, "seed": 7, "grid": [[str] * 5] * 5, "rtl": False}
        | {"words": [{"text": "otter", "path": [[int, int]] * 5}]}
        | {"skipped": [{"line": 2, "text": "OTTER", "reason": str}]},
    ),
    (
        "/tiles",
        {"puzzle": "####  ###  #"},
        {"solutions": 2, "distinct": 1, "complete": True, "stopped": None, "reason": None, "spare": 0}
        | {"tilings": [[{"piece": int, "cells": list}] * 2]},
    ),
]


def inlined(node, document):
    """With each `$ref` replaced, so that a schema's name is free to change."""
    if isinstance(node, list):
        return [inlined(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: inlined(value, document) for key, value in node.items()}
    if "$ref" not in node:
        return node
    target = document
    for step in node.pop("$ref").split("/")[1:]:
        target = target[step]
    return inlined(target, document) | node


def by_type(schema):
    choices = schema.get("anyOf", [schema])
    kinds = [(choice.get("type", "any"), choice) for choice in choices]
    return {name: choice for kind, choice in kinds for name in ([kind] if isinstance(kind, str) else kind)}


def narrowings(released, now, where):
    """How the schema `now` refuses, or takes differently, a request that `released` took."""
    yield from differences(released.get("default"), now.get("default"), f"{where}: the default")
    for kind, old in by_type(released).items():
        if (new := by_type(now).get(kind)) is None:
            yield f"{where} no longer takes the type {kind}"
            continue
        values = [
            schema.get("enum", [schema["const"]] if "const" in schema else None) for schema in (old, new)
        ]
        if values[1] and not (values[0] and set(values[0]) <= set(values[1])):
            yield f"{where} took {values[0] or 'any value'}, and takes {values[1]}"
        for bound in LOWEST + HIGHEST:
            sign = 1 if bound in HIGHEST else -1
            if bound in new and sign * new[bound] < sign * old.get(bound, sign * math.inf):
                yield f"{where} has a tighter {bound}"
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{where} > {name} is now required"
        yield from in_parts(narrowings, old, new, where)


def losses(released, now, where):
    """How a reply of the schema `now` could surprise a client that was written for `released`."""
    for kind, new in by_type(now).items():
        if (old := by_type(released).get(kind)) is None:
            yield f"{where} may now be of the type {kind}"
            continue
        for name in set(old.get("required", ())) - set(new.get("required", ())):
            yield f"{where} > {name} is no longer always there"
        yield from in_parts(losses, old, new, where)


def in_parts(compare, old, new, where):
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(field, new["properties"][name], f"{where} > {name}")
        else:
            yield f"{where} > {name} is gone"
    if "items" in old and "items" in new:
        yield from compare(old["items"], new["items"], f"{where}[]")


def operations(document):
    """Each one's name, and its requests and replies as schemas."""

    def body(part):
        return {"type": "object", "properties": {k: v["schema"] for k, v in part.get("content", {}).items()}}

    found = {}
    for path, methods in inlined(document["paths"], document).items():
        for method, operation in methods.items():
            parameters = {f"{one['name']} in {one['in']}": one for one in operation["parameters"]}
            takes = {name: one["schema"] for name, one in parameters.items()}
            found[f"{method.upper()} {path}"] = {
                "name": {"operationId": operation["operationId"], "security": operation.get("security")},
                "request": {
                    "properties": takes | {"body": body(operation.get("requestBody", {}))},
                    "required": [name for name, one in parameters.items() if one["required"]],
                },
                "reply": {"properties": {code: body(one) for code, one in operation["responses"].items()}},
            }
    return found


@pytest.mark.parametrize(
    ("part", "compare"), [("name", differences), ("request", narrowings), ("reply", losses)]
)
def test_the_schema_keeps_every_operations_name_request_and_reply(server, part, compare):
    now = operations(server.http.get("/api/v1/openapi.json").json())
    assert_none(
        broken
        for route, released in operations(frozen("openapi.json")).items()
        for broken in (
            compare(released[part], now[route][part], route) if route in now else [f"{route} is gone"]
        )
    )


@pytest.mark.parametrize("game", ["search", "hunt", "tiles"])
def test_a_game_keeps_its_options_and_their_defaults(game):
    released = frozen("options.json")[game]
    now = importlib.import_module(f"solvers.modes.{game}").MODE.options.model_json_schema()
    assert_none(narrowings(inlined(released, released), inlined(now, now), f"The options of {game}"))


@pytest.mark.parametrize("game", ["search", "hunt", "tiles"])
def test_a_new_room_reads_every_option(server, game):
    """An unknown option is ignored, so one whose bad value is refused by name is still read."""
    for name in [*frozen("options.json")[game]["properties"], "puzzle_id"]:
        response = server.http.post(
            "/api/v1/rooms", json={"name": "Ann", "mode": game, "options": {name: {}}}
        )
        assert response.is_client_error, f"A room of {game} ignores {name}"
        assert name in response.json()["detail"]


def test_the_built_in_lists_keep_their_names(server):
    packs = """animals birds body capitals computers countries fairy-tales fruit garden kitchen maths music
        ocean pirates school space sports weather""".split()
    assert [pack for pack in packs if not server.http.get(f"/library/lists/{pack}/").is_success] == []


@pytest.mark.parametrize(("path", "body", "reply"), SOLVED, ids=[path for path, *_ in SOLVED])
def test_a_solver_replies_as_it_did(server, path, body, reply):
    assert_kept(reply, server.post(path, **body), f"POST {path}")


def test_wordgrid_is_cells_and_spaces_with_cr_lf(server):
    assert re.fullmatch(
        r"(([A-Z] ){4}\r\n){4}", server.http.get("/wordgrid?gridSize=4&wordList=ONE,TWO").text
    )


def test_a_player_opens_a_room_returns_to_their_seat_and_is_deleted(server):
    created = server.http.post("/api/v1/rooms", json={"name": "Ann"})
    assert created.status_code == 201
    ann = created.json()
    assert_kept({"code": str, "seat": 1, "name": "Ann", "token": str, "player": str}, ann, "A new room")
    assert_kept({"mode": "search", "status": "lobby", "you": None}, server.state(ann["code"]), "Its state")
    assert server.post(f"/rooms/{ann['code']}/seats", name="Ann", player=ann["player"])["seat"] == 1
    assert_kept({"seat": 2, "name": "Ann 2"}, server.join(ann["code"], "Ann"), "A second Ann")
    assert server.http.delete("/api/v1/player", headers=bearer(ann["player"])).status_code == 204
    assert server.http.get("/api/v1/player", headers=bearer(ann["player"])).status_code == 401


def test_an_error_keeps_its_status_and_has_a_detail(server):
    host = server.create_room()
    sheet, guest = f"/api/v1/rooms/{host['code']}/results.csv", server.join(host["code"], "Ann")
    for status, response in [
        (401, server.http.get(sheet)),
        (403, server.http.get(sheet, headers=bearer(guest["token"]))),
        (404, server.http.get(f"{sheet}?round=9", headers=bearer(host["token"]))),
        (404, server.http.get("/api/v1/rooms/AAAAAA")),
        (404, server.http.get("/api/v1/nothing")),
        (422, server.http.post("/api/v1/flames", json={})),
    ]:
        assert_kept([status, {"detail": str}], [response.status_code, response.json()], response.url.path)
