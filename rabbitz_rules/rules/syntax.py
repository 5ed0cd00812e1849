"""What a YAML syntax error most likely means, in a designer's words."""

import re

import yaml

from .decoding import invisible

CURLY = "\u2018\u2019\u201c\u201d\u201e"
CURLY_QUOTES = 'These are curly quotes, which YAML does not read as quotes. Type straight ones: ".'
KEPT_QUOTES = (
    "YAML does not read curly quotes as quotes, so these are part of the text. Type straight"
    " ones in their place, or around them to keep them."
)
NO_SPACE = "Put a space after the colon."
ODD_DASH = "A list item starts with a plain dash and a space: '- '."

_ZERO_WIDTH = re.compile("[\u00ad\u200b\u2060]")  # at home in a name, but not in a key or an id
_KEY = r"^\s*(?:- )*[\w-]+"
# Each slip is a pattern for one line, with a group at the place to point to.
_SLIPS = (
    (r"^ *(\t)", "This line is indented with a tab. Use spaces."),
    (r"^\s*([\u2013\u2014\u2022*] |-[a-z{])", ODD_DASH),
    (rf"{_KEY}:\s+([{CURLY}])", CURLY_QUOTES),
    (rf"{_KEY}: +'[^']*(')[^'\s,\]}}]", 'This apostrophe ends the quote. Use "double quotes".'),
    (rf"{_KEY}: +\"[^\"]*(\")[^\s,\]}}]", "This quote mark ends the text. Use 'single quotes'."),
    (rf"{_KEY}: +(?:(\")[^\"]*|(')[^']*)$", "This quote is never closed."),
    (rf"{_KEY}: +[^\s'\"{{\[&#][^#]*?(:)(?: |$)", "Text with a colon in it needs quotes."),
    (rf"{_KEY}: +([@`%*!&|>])", "Text that starts with this sign needs quotes."),
    (rf"{_KEY}(:)[^\s]", NO_SPACE),
    (rf"{_KEY} *([=;\uff1a])", "A key is followed by a plain colon and a space."),
    (r"^[^#]*?(\t)", "There is a tab here. Use a space."),
    (r"^\s*[a-z_]+(?: [^:#]*)?()$", "A colon is missing after the key."),
)


def in_curly_quotes(text: str) -> bool:
    return len(text) > 1 and text[0] in CURLY and text[-1] in CURLY


def slip_in(value: object) -> str | None:
    """Why a value that looks right to its author was not accepted, if its characters show it."""
    if not isinstance(value, str):
        return None
    if hidden := _ZERO_WIDTH.search(value):
        return invisible(hidden[0])
    return CURLY_QUOTES if in_curly_quotes(value) else None


def diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int, str]:
    """The line, the column (both from 0) and the cause."""
    mark = error.problem_mark or error.context_mark
    assert mark is not None
    line, context, problem = (
        min(mark.line, len(lines) - 1),
        error.context or "",
        error.problem or "",
    )
    opened = error.context_mark
    if opened and "flow" in context and "node" not in context and opened.line != line:
        return opened.line, opened.column, "This bracket is never closed."
    suspects = [line]
    if opened and "scanning" in context:
        suspects.insert(0, min(opened.line, line))
    before = [n for n in range(line) if lines[n].strip() and not lines[n].lstrip().startswith("#")]
    for number in suspects + before[-1:]:
        if hidden := _ZERO_WIDTH.search(lines[number]):
            return number, hidden.start(), invisible(hidden[0])
        for pattern, message in _SLIPS:
            if found := re.search(pattern, lines[number][:1000]):
                return number, found.start(found.lastindex or 0), message
    if "escape" in problem:
        return line, mark.column, "A backslash needs 'single quotes' around its text."
    if "flow" in context:
        return line, mark.column, "A comma or a closing bracket is missing, or one is too many."
    if "quoted" in context and opened:
        return opened.line, opened.column, "This quote is never closed."
    indent = len(lines[line]) - len(lines[line].lstrip())
    if "mapping values" in problem or ("block" in context and mark.column == indent):
        message = "The indentation is wrong here or just above. Line up keys that belong together."
        return line, indent, message
    return line, mark.column, f"YAML cannot read this: {problem}."
