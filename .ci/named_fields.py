"""Usage: named_fields.py FILE...

Lists each place in C or Markdown files that fills a public struct of options by position.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

OPTIONS = (
    r"stoa_(?:\w+_desc|asset_kind|bindings|edge|game_menu|menu_item|polygon|render_options"
    r"|module|module_command|cli_command|cli_option|input_action|setting|hud_layer|campaign_kind"
    r"|printer|screen_view|table|ui_style|viewer|world_editor|wrap)"
)
# A compound literal or a declaration, of one struct or of an array.
START = re.compile(rf"\b{OPTIONS}(?: \w+)?(?P<array>\[\w*\])?(?:\)| = )\{{")
# A designator, the 0 of {0}, or a macro that may expand to designators.
NAMED = re.compile(r"\.|(?<=\{)0\}|[A-Z_]+\(|__VA_ARGS__")
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'|//.*|\S')


def elements(text: str, start: int) -> Iterator[int]:
    """Yields where each element begins, in the braces that open just before `start`."""
    depth, is_due = 0, True
    for token in TOKEN.finditer(text, start):
        word = token[0]
        if word.startswith("//"):
            continue
        if depth == 0 and word == "}":
            return
        if is_due:
            yield token.start()
        depth += (word in "({[") - (word in ")}]")
        is_due = depth == 0 and word == ","


def unnamed_fields(text: str) -> Iterator[int]:
    """Yields where each field begins that is given without its name."""
    for match in START.finditer(text):
        structs = [match.end()]
        if match["array"]:
            structs = [at + 1 for at in elements(text, match.end()) if text[at] == "{"]
        for start in structs:
            yield from (at for at in elements(text, start) if not NAMED.match(text, at))


def main() -> None:
    found = False
    for path in sys.argv[1:]:
        text = Path(path).read_text(encoding="utf-8")
        for at in unnamed_fields(text):
            line = text.count("\n", 0, at) + 1
            print(f"{path}:{line}: name this field")
            found = True
    sys.exit(found)


if __name__ == "__main__":
    main()
