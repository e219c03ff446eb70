"""A model's Markdown as inert HTML, with each checked figure marked.

No model text reaches an attribute: raw HTML is shown as typed, and links and images become
their text followed by their address. No digit or operator may change: an answer that Markdown
would change is shown as it was typed.
"""

import base64
import hashlib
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
# And those that stand in for a sign which is arithmetic here, and no Markdown.
_SIGNS, _STAND_INS = "*|+>", "\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _RESTORE = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
_NO_MARKERS = str.maketrans(dict.fromkeys(_OPEN + _NUMBERED + _CLOSE + _STAND_INS, "\ufffd"))
_ARITHMETIC = re.compile(
    r"(?<=[^\W_]|[)\]}%])\*+(?=[^\W_]|[(\[{$√]|[-−.]\d|\\[a-z])"  # 2*SE, but not **SE**
    r"|(?<=[^\W_]|[)\]%]) \*+(?=[\d($])(?![^*\n]*[^\s*]\*+(?:[\s.,;:)!?]|$))"  # 2 *3
    r"|(?<=[\s(`])\|[^\s|:-](?:[^|\n]{0,30}[^\s|])?\|(?= *[<>=≤≥≈/)`])"  # |z| > 1.645
    r"|^ *(?:\+|>+)(?= ?=? ?[$\d(.])",  # a formula that goes on from the line above
    re.MULTILINE,
)
_MEANT = re.compile(r"[\d=<≤≥±×÷/^%]")
_BREAKS = {"softbreak": "<br>", "hardbreak": "<br>", "hr": "<hr>"}


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # it is shown, never followed


# Without "reference", a line such as `[1]: source` stays visible.
_PARSER = _Parser("commonmark", {"html": False})
_PARSER.enable("table").disable(["reference", "autolink", "entity", "lheading"])


def render_answer(text: str, claims: Sequence[Span] = ()) -> Markup:
    text = _ARITHMETIC.sub(lambda signs: signs[0].translate(_HIDE), text.translate(_NO_MARKERS))
    marked, writer = _with_markers(text, claims), _Writer(claims)
    html = writer.write(_PARSER.parse(marked))
    if _MEANT.findall("".join(writer.written)) != _MEANT.findall(text):
        html = f"<pre>{_Writer(claims).text(marked)}</pre>"
    return Markup(html)


def page_assets(style: str, script: str) -> dict[str, Markup]:
    """A page's own style and script, and a policy that allows only those and what they load."""
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        for text in (style, script)
    )
    policy = (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; base-uri 'none'; "
        f"form-action 'none'; script-src 'sha256-{script_hash}' 'strict-dynamic'"
    )
    return {"style": Markup(style), "script": Markup(script), "policy": Markup(policy)}


def _with_markers(text: str, claims: Sequence[Span]) -> str:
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
    inside: int | None = None  # a claim can span tokens, as in `**$1.2** million`
    links: list[Token] = field(default_factory=list)
    written: list[str] = field(default_factory=list)  # all that a reader will see

    def write(self, tokens: Sequence[Token]) -> str:
        return "".join(self._token(token) for token in tokens)

    def _token(self, token: Token) -> str:
        match token.type:
            case "inline":
                return self.write(token.children or ())
            case "text" | "text_special":
                return self.text(token.content)
            case "code_inline":
                return f"<code>{self.text(token.content)}</code>"
            case "fence" | "code_block":
                language = f'<span class="address">{self.text(token.info)}</span>'
                return f"{language * bool(token.info)}<pre>{self.text(token.content)}</pre>"
            case "list_item_open" if token.info:  # with its own number, which may skip
                self.written.append(token.info)
                return f'<li value="{int(token.info)}">'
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
        return f' <span class="address">({self.text(address)})</span>'

    def text(self, text: str) -> str:
        pieces, done = [], 0
        for marker in _MARKER.finditer(text):
            pieces.append(self._marked(text[done : marker.start()]))
            self.inside = int(marker[1]) if marker[1] else None
            done = marker.end()
        return "".join([*pieces, self._marked(text[done:])])

    def _marked(self, text: str) -> str:
        self.written.append(text := text.translate(_RESTORE))
        if self.inside is None or not text:
            return escape(text)
        mark = Markup('<mark class="{0}" data-claim="{1}">{2}</mark>')
        return mark.format(self.claims[self.inside].status, self.inside, text)


def _tag(token: Token) -> str:
    # An answer's headings must not join the outline of the report.
    name = "h5" if token.type.startswith("heading") else token.tag
    if token.hidden:
        return ""
    if token.nesting < 0:
        return f"</{name}>"
    if token.attrGet("style") == "text-align:right":
        return f'<{name} class="number">'
    return f"<{name}>"
