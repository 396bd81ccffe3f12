"""Checking traffic against docs/protocol.schema.json, more strictly than it is published."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

SCHEMA = json.loads((Path(__file__).parents[2] / "docs" / "protocol.schema.json").read_text())
ROUTES = SCHEMA["x-routes"]
CLIENT_MESSAGE, SERVER_FRAME = "#/$defs/client_message", "#/$defs/server_frame"


def closed(schema):
    """The same, but that a field or a name which it does not list is wrong."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    strict = {"enum" if key == "x-extensible-enum" else key: closed(value)
              for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        strict["additionalProperties"] = False
    return strict


def only_its_own_type(validator, branches, message, schema):
    """Each branch of an allOf is for one type of message. Trying them all would take longest."""
    for branch in branches if isinstance(message, dict) else []:
        if branch["if"]["properties"]["type"]["const"] == message.get("type"):
            yield from validator.descend(message, branch["then"])


class Checker:
    """Validation is slow and traffic repeats itself, so a part that has passed is remembered."""

    def __init__(self, schema):
        self.definitions = schema["$defs"]
        self.passed = set()
        self.validator = validators.extend(Draft202012Validator, {
            "$ref": self.follow, "allOf": only_its_own_type})({})

    def follow(self, validator, reference, instance, schema):
        part = (reference, repr(instance))
        if part not in self.passed:
            definition = self.definitions[reference.removeprefix("#/$defs/")]
            errors = list(validator.descend(instance, definition))
            if not errors:
                self.passed.add(part)
            yield from errors

    def problem(self, reference, instance):
        error = best_match(self.follow(self.validator, reference, instance, None))
        return error and f"{error.message[:300]}, at {error.json_path} of {str(instance)[:300]}"


STRICT = Checker(closed(SCHEMA))


def check_frame(frame):
    """Frames that differ only in when they were sent are checked once."""
    def timeless(message):
        return message | {key: 1 for key in ("timestamp", "version")
                          if type(message.get(key)) is int and message[key] > 1}

    check(SERVER_FRAME, list(map(timeless, frame)) if isinstance(frame, list) else timeless(frame))


def check(reference, instance):
    problem = STRICT.problem(reference, instance)
    assert problem is None, problem


def route_of(method, path):
    return f"{method} " + re.sub("^/api/rooms/.*/join$", "/api/rooms/CODE/join", path.split("?")[0])


def check_reply(route, status, body):
    check(SCHEMA["x-error"] if status >= 400 else ROUTES[route]["reply"], body)


def types_of(message):
    """Those that a client_message, or a server_message, may have."""
    return set(SCHEMA["$defs"][message]["properties"]["type"]["x-extensible-enum"])
