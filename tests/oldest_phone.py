"""What iOS 15.0 lacks and a page might well use, by MDN's compatibility data."""

import re

# Members of JavaScript's own objects, by what holds them.
MISSING_MEMBERS = {
    "window": ["structuredClone", "BroadcastChannel", "requestIdleCallback", "CompressionStream"],
    "Array": ["fromAsync"],
    "Array.prototype": ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced"],
    "String.prototype": ["at", "isWellFormed", "toWellFormed"],
    "Object": ["hasOwn", "groupBy"],
    "Promise": ["withResolvers"],
    "Set.prototype": ["union", "intersection", "isSubsetOf", "isDisjointFrom"],
    "URL": ["canParse"],
    "Crypto.prototype": ["randomUUID"],
    "Element.prototype": ["checkVisibility"],
    "HTMLElement.prototype": ["inert", "showPopover"],
    "HTMLDialogElement.prototype": ["showModal"],
    "HTMLFormElement.prototype": ["requestSubmit"],
    "SubmitEvent.prototype": ["submitter"],
}
_CALLED = sorted({name for names in MISSING_MEMBERS.values() for name in names} - {"submitter"})
NEWER_SCRIPT = re.compile(
    rf"\b({'|'.join(_CALLED)})\(|\.(submitter|inert|with\()|AbortSignal\."
    r"|\(\?<[=!]|\bstatic \{|#\w+ in "
)
NEWER_STYLE = re.compile(
    r":has\(|:focus-visible|::backdrop|@container|@layer|@property|&|\d([dsl]v[hw]|cq\w+|r?lh)\b"
    r"|\b(subgrid|color-mix|light-dark|oklch|accent-color|text-wrap|overscroll-behavior)\b"
    r"|overflow-wrap: anywhere|overflow(-[xy])?: clip|: match-parent|justify-content: (start|end)"
    r"|content: \".*\" / |\((width|height) [<>]"
)
# As Prettier writes them: the block ends at the next brace that is as far in as its start.
_ENHANCEMENT = re.compile(r"^( *)@supports .*?^\1\}$", re.MULTILINE | re.DOTALL)


def without_enhancements(stylesheet):
    """What is left for a browser that passes no `@supports` test."""
    return _ENHANCEMENT.sub("", stylesheet)
