"""A web page with its style, which has no script and nothing to fetch."""

from xml.etree.ElementTree import Element, tostring

from lastcard.lab.checksums import BLANK_CHECKSUM

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --ink: #1d2430; --paper: #fff; --soft: #566070; --line: #d9dee6;
  --ahead: 43 108 196; --behind: 222 120 30 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #eef1f6; --paper: #161a22; --soft: #a9b3c2; --line: #39414f; --ahead: 96 160 245 }
}
body { margin: 0; background: var(--paper); color: var(--ink);
  font: clamp(1rem, 1.25vw, 1.5rem)/1.45 system-ui, sans-serif; print-color-adjust: exact }
main { max-width: 68em; margin: auto; padding: 1em 1.2em 3em }
h1 { margin-bottom: 0 } h2 { margin: 1.6em 0 .3em } h3 { margin: 1.2em 0 .2em }
p { margin: .4em 0; max-width: 48em; overflow-wrap: anywhere } .note { color: var(--soft) }
a { color: inherit } code { display: inline-block } summary { cursor: pointer; padding: .3em 0 }
.wide { overflow-x: auto; margin: .8em 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; text-align: right; white-space: nowrap;
  border-bottom: 1px solid var(--line) }
thead th { color: var(--soft); font-weight: 500; vertical-align: bottom }
.name { text-align: left }
.standings { width: 100% }
.chart { width: 100%; min-width: 12em } .chart div { position: relative; height: 1em }
.chart span { position: absolute } .span, .dot { border-radius: 1em }
.span { top: .3em; height: .4em; background: rgb(var(--ahead) / .4) }
.dot { top: .1em; width: .8em; height: .8em; margin-left: -.4em; background: rgb(var(--ahead)) }
.mark { top: -.55em; bottom: -.55em; border-left: 1px dotted var(--soft) }
thead .mark { top: 0; padding-left: .25em; line-height: 1; font-size: .85em }
thead .mark.first { padding: 0 .25em 0 0; border-left: 0; border-right: 1px dotted var(--soft);
  transform: translateX(calc(1px - 100%)) }
.pairs td { text-align: center; min-width: 1.8em; padding: .3em; border: 1px solid var(--paper) }
.pairs tr > :nth-last-child(2) { border-left: .8em solid var(--paper) }
.pairs thead th { padding: .3em; text-align: center }
.pairs thead bdi { display: inline-block; writing-mode: vertical-rl }
.pairs tbody th { position: sticky; left: 0; background: var(--paper) }
.many { font-size: .7em }
pre { margin: .4em 0; padding: .6em; border: 1px solid var(--line); border-radius: .4em;
  font-size: .85em; white-space: pre-wrap; overflow-wrap: anywhere }
"""


def document(title: str, main: Element) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="generator", content=BLANK_CHECKSUM),
        tag("title", title),
        tag("style", _STYLE),
    )
    page = tag("html", head, tag("body", main), lang="en")
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n"


def tag(kind: str, /, *children: Element | str, **attributes: str) -> Element:
    """The page is built as a tree, so a string can only ever become text."""
    named = {name.strip("_").replace("_", "-"): value for name, value in attributes.items()}
    element = Element(kind, named)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = child
        else:
            element.text = child
    return element


def note(text: str) -> Element:
    return tag("p", text, class_="note")


def wide(label: str, table: Element) -> Element:
    """It scrolls by itself on a small screen, by the keyboard too."""
    return tag("div", table, class_="wide", role="region", aria_label=label, tabindex="0")
