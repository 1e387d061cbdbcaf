"""Writes the client's types from the server's structs: `python -m tools.client_types`."""

import json
from pathlib import Path
from typing import Any

from msgspec import inspect

from tiltshot.server import routes
from tiltshot.server.sockets import protocol

TARGET = Path(__file__).resolve().parent.parent / "src/tiltshot/client/protocol.d.ts"
ROOTS: dict[str, Any] = {"FromClient": protocol.Incoming, "FromServer": protocol.Outgoing, "Server": routes.ServerInfo}
_SIMPLE: dict[type, str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def spell(self, shape: inspect.Type, sent: bool) -> str:
        """A field may be missing from what the client has `sent` if it has a default."""
        match shape:
            case inspect.UnionType():
                return " | ".join(self.spell(each, sent) for each in shape.types)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case inspect.TupleType():
                return f"[{', '.join(self.spell(each, sent) for each in shape.item_types)}]"
            case inspect.CollectionType():
                return f"Array<{self.spell(shape.item_type, sent)}>"
            case inspect.DictType():
                return f"{{ [key: string]: {self.spell(shape.value_type, sent)} }}"
            case inspect.StructType():
                self.interfaces[shape.cls.__name__] = self._body(shape, sent)
                return shape.cls.__name__
        return _SIMPLE[type(shape)]

    def _body(self, shape: inspect.StructType, sent: bool) -> str:
        may_omit = sent or shape.cls.__struct_config__.omit_defaults
        lines = [f"{shape.tag_field}: {json.dumps(shape.tag)}"] if shape.tag else []
        for field in shape.fields:
            lines.append(
                f"{field.name}{'?' if may_omit and not field.required else ''}: {self.spell(field.type, sent)}"
            )
        return "".join(f"  {line};\n" for line in lines)


def source() -> str:
    writer = _Writer()
    aliases = [
        f"export type {name} = {writer.spell(inspect.type_info(root), name == 'FromClient')};\n"
        for name, root in ROOTS.items()
    ]
    interfaces = [f"export interface {name} {{\n{body}}}\n" for name, body in sorted(writer.interfaces.items())]
    return "\n".join(["// Written by tools/client_types.py.\n", *aliases, *interfaces])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
