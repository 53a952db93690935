"""Files as an editor would read them, and what the schemas find wrong in them."""

import copy
import functools
import json
import re

import jsonschema
import yaml

from umpire import ROOT

SCHEMAS = {path.name: json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.schema.json")}
CONFORMING = set()


class EditorLoader(yaml.CSafeLoader):
    """Reads as an editor's YAML 1.2 does: keys are text, and so are dates, `no` and `on`."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if not tag.endswith((":timestamp", ":bool"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()}

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def load(text):
    return yaml.load(text, EditorLoader)


def follow_reference(validator, reference, part, schema):
    """Reports repeat much from turn to turn, so a part that has conformed is not checked again."""
    key = validator.resolver.resolution_scope, reference, repr(part)
    if key not in CONFORMING:
        errors = list(jsonschema.Draft7Validator.VALIDATORS["$ref"](validator, reference, part, schema))
        if not errors:
            CONFORMING.add(key)
        yield from errors


@functools.cache
def validator_of(kind):
    """It is kept, because its resolver searches the whole schema for each reference that is new to it."""
    folder, schema = (ROOT / "schemas").as_uri() + "/", SCHEMAS[f"{kind}.schema.json"]
    resolver = jsonschema.RefResolver(f"{folder}{kind}.schema.json", schema,
                                      store={folder + name: other for name, other in SCHEMAS.items()})
    checker = jsonschema.validators.extend(jsonschema.Draft7Validator, {"$ref": follow_reference})
    return checker(schema, resolver=resolver)


def faults(kind, document):
    errors = (jsonschema.exceptions.best_match([error]) for error in validator_of(kind).iter_errors(document))
    return [f"{'/'.join(map(str, error.absolute_path))}: {error.message[:200]}" for error in errors]


def changed(document, path, value):
    """A copy with that value at a path like `sides/0/name`. An ellipsis removes the key."""
    document = copy.deepcopy(document)
    *way, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    parent = document
    for step in way:
        parent = parent[step]
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return document


def plain_file(path):
    return load(path.read_text(encoding="utf-8"))


def examples_in(page):
    return re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"))
