"""Writes the page's JSDoc types from the table's own: .venv/bin/python scripts/write_types.py"""

import json
from pathlib import Path

from msgspec import inspect

from lastcard.host.study import study_schema as study
from lastcard.table import messages, schema
from lastcard.table.game_info import Face
from lastcard.text.sheet import Sheet

TARGET = Path(__file__).parents[1] / "src/lastcard/web/js/schema.js"
_HEAD = (
    "// The messages of docs/protocol.md. Written by scripts/write_types.py, so don't edit it.\n"
)
_PLAIN: dict[type, str] = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


def written(kind: inspect.Type, named: dict[str, list[str]]) -> str:
    """The type as JSDoc has it. The properties of each object met on the way go into `named`."""
    match kind:
        case inspect.UnionType():
            return " | ".join(written(each, named) for each in kind.types)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.CollectionType():
            return f"Array<{written(kind.item_type, named)}>"
        case inspect.DictType():
            return f"Record<string, {written(kind.value_type, named)}>"
        case inspect.StructType() if kind.tag is not None:
            fields = [
                f"{field.name}{'' if field.required else '?'}: {written(field.type, named)}"
                for field in kind.fields
            ]
            return "{" + ", ".join([f'type: "{kind.tag}"', *fields]) + "}"
        case inspect.StructType() | inspect.TypedDictType():
            # A struct that the table sends has all of its fields, unless it omits defaults.
            whole = (
                isinstance(kind, inspect.StructType)
                and not kind.cls.__struct_config__.omit_defaults
            )
            named[kind.cls.__name__] = [
                f"{{{written(field.type, named)}}} "
                + (field.name if field.required or whole else f"[{field.name}]")
                for field in kind.fields
            ]
            return kind.cls.__name__
    return _PLAIN[type(kind)]


def source() -> str:
    named: dict[str, list[str]] = {}
    studied = (study.Overview, study.Frame, study.Findings)
    for answer in (schema.Progress, schema.Length, schema.Tonight, Sheet, Face, *studied):
        written(inspect.type_info(answer), named)
    blocks = []
    for name, union in (("Incoming", schema.Incoming), ("Outgoing", messages.AnyMessage)):
        members = (written(inspect.type_info(each), named) for each in union.__args__)
        blocks.append(["@typedef {(", *(f"  | {each}" for each in members), f")}} {name}"])
    for name, properties in sorted(named.items()):
        blocks.append([f"@typedef {{object}} {name}", *(f"@property {p}" for p in properties)])
    comments = ("/**\n" + "".join(f" * {line}\n" for line in block) + " */\n" for block in blocks)
    return "\n".join([_HEAD, *comments, "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(source(), "utf-8", newline="\n")
