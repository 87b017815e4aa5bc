"""Whether a program that was written against one OpenAPI schema still works against another."""

LIMITS = {
    "maximum": 1,
    "maxLength": 1,
    "maxItems": 1,
    "minimum": -1,
    "minLength": -1,
    "minItems": -1,
}


def broken_promises(then, now):
    old, new = dict(_parts(then)), dict(_parts(now))
    gone = [f"{place} is gone" for place in old if place not in new]
    changed = [f"{at} {how}" for at in old if at in new for how in _changes(at, old[at], new[at])]
    return sorted(gone + changed)


def _parts(api):
    """Every operation, parameter and field, under a name that says where it is."""
    for path, operations in api["paths"].items():
        for method, operation in operations.items():
            place, given = f"{method.upper()} {path}", operation.get("parameters", [])
            yield f"{place} as {operation['operationId']}", {}
            yield f"{place} takes ?", {"required": [p["name"] for p in given if p.get("required")]}
            for each in given:
                yield from _fields(api, f"{place} takes ?{each['name']}", each["schema"])
            bodies = {f"gives {code}": each for code, each in operation["responses"].items()}
            for way, body in ({"takes": operation.get("requestBody", {})} | bodies).items():
                for kind, content in body.get("content", {}).items():
                    yield from _fields(api, f"{place} {way} {kind} ", content.get("schema", {}))


def _fields(api, place, schema):
    yield place, (schema := _resolved(api, schema))
    for name, field in schema.get("properties", {}).items():
        yield from _fields(api, f"{place}.{name}", field)
    if "items" in schema:
        yield from _fields(api, f"{place}[]", schema["items"])
    for choice in schema.get("oneOf", []):
        yield from _fields(api, f"{place}|{_resolved(api, choice).get('type')}", choice)


def _resolved(api, schema):
    if "$ref" in schema:
        return api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return _resolved(api, schema["allOf"][0]) | schema if "allOf" in schema else schema


def _changes(place, old, new):
    if old.get("type") != new.get("type"):
        yield "has another type"
    if "enum" in new and not {*old.get("enum", [...])} <= {*new["enum"]}:
        yield "has lost a value"
    # A caller may send all that it could, and is given all that it was.
    narrow, wide = (old, new) if " takes " in place else (new, old)
    if narrow.get("nullable") and not wide.get("nullable"):
        yield "differs in whether it may be null"
    for name in sorted({*wide.get("required", [])} - {*narrow.get("required", [])}):
        yield f"differs in whether it must have {name}"
    for limit, sign in LIMITS.items() if " takes " in place else ():
        if limit in new and (limit not in old or sign * new[limit] < sign * old[limit]):
            yield f"has a tighter {limit}"
