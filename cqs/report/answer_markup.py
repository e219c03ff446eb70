"""A model's Markdown as inert HTML, with each checked figure marked.

No model text reaches an attribute: raw HTML is shown as typed, and links and images become
their text followed by their address.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from cqs.types import Span

# Unicode noncharacters carry the claims' positions through the parser.
_OPEN, _NUMBERED, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKER = re.compile(f"{_OPEN}([0-9]+){_NUMBERED}|{_CLOSE}")
_NO_MARKERS = str.maketrans(dict.fromkeys(_OPEN + _NUMBERED + _CLOSE, "\ufffd"))
_BREAKS = {"softbreak": "<br>", "hardbreak": "<br>", "hr": "<hr>"}


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # it is shown, never followed


# Without "reference", a line such as `[1]: source` stays visible.
_PARSER = _Parser("commonmark", {"html": False})
_PARSER.enable(["table", "strikethrough"]).disable(["reference", "autolink"])


def render_answer(text: str, claims: Sequence[Span] = ()) -> Markup:
    tokens = _PARSER.parse(_with_markers(text, claims))
    return Markup(_Writer(claims).write(tokens))


def _with_markers(text: str, claims: Sequence[Span]) -> str:
    text = text.translate(_NO_MARKERS)
    pieces, done = [], 0
    for index, claim in sorted(enumerate(claims), key=lambda item: item[1].start):
        if claim.start < done:
            continue
        # Keep `\$` together, or its backslash would show.
        start = claim.start - text.endswith("\\", done, claim.start)
        pieces += [text[done:start], f"{_OPEN}{index}{_NUMBERED}", text[start : claim.end], _CLOSE]
        done = claim.end
    return "".join(pieces) + text[done:]


@dataclass
class _Writer:
    claims: Sequence[Span]
    inside: Span | None = None  # a claim can span tokens, as in `**$1.2** million`
    links: list[Token] = field(default_factory=list)

    def write(self, tokens: Sequence[Token]) -> str:
        return "".join(self._token(token) for token in tokens)

    def _token(self, token: Token) -> str:
        match token.type:
            case "inline":
                return self.write(token.children or ())
            case "text" | "text_special":
                return self._text(token.content)
            case "code_inline":
                return f"<code>{self._text(token.content)}</code>"
            case "fence" | "code_block":
                return f"<pre>{self._text(token.content)}</pre>"
            case "link_open":
                self.links.append(token)
                return ""
            case "link_close":
                return self._address(self.links.pop())
            case "image":
                return f"[image: {self.write(token.children or ())}]{self._address(token)}"
        return _BREAKS.get(token.type) or _tag(token)

    def _address(self, token: Token) -> str:
        address = " ".join(map(str, token.attrs.values())).strip()
        return f' <span class="address">({self._text(address)})</span>'

    def _text(self, text: str) -> str:
        pieces, done = [], 0
        for marker in _MARKER.finditer(text):
            pieces.append(self._marked(text[done : marker.start()]))
            self.inside = self.claims[int(marker[1])] if marker[1] else None
            done = marker.end()
        return "".join([*pieces, self._marked(text[done:])])

    def _marked(self, text: str) -> str:
        if not (self.inside and text):
            return escape(text)
        mark = Markup('<mark class="{0}" title="{1}: {2}">{3}</mark>')
        status = self.inside.status
        return mark.format(status, status.replace("_", " "), self.inside.basis, text)


def _tag(token: Token) -> str:
    # An answer's headings must not join the outline of the report.
    name = "h5" if token.type.startswith("heading") else token.tag
    if token.hidden:
        return ""
    if token.nesting < 0:
        return f"</{name}>"
    if start := token.attrGet("start"):
        return f'<ol start="{int(start)}">'
    if token.attrGet("style") == "text-align:right":
        return f'<{name} class="number">'
    return f"<{name}>"
