"""Commands for people to paste. No `@name` stays whole in one, since it may be posted on GitHub."""

import re
import shlex
import sys

_BARE = re.compile(r"--|-{0,2}[A-Za-z0-9][\w-]*|[A-Za-z_/][\w./:-]*", re.ASCII)
# Between double quotes, one shell or the other acts on these.
_ACTIVE = re.compile(r'["$`\\!“”„]')
_SINGLE_QUOTES = re.compile("['‘’‚‛]")
_MENTION = re.compile(r"@(?=\w)")


def shell_line(*words: str) -> str:
    """For this machine's shell."""
    return powershell_line(*words) if sys.platform == "win32" else posix_line(*words)


def posix_line(*words: str) -> str:
    return " ".join(_for_any_shell(word) or _posix_word(word) for word in words)


def powershell_line(*words: str) -> str:
    """Equal to `posix_line` wherever one spelling serves both. The first word must need no quotes."""
    return " ".join(_for_any_shell(word) or _powershell_word(word) for word in words)


def _for_any_shell(word: str) -> str | None:
    if _BARE.fullmatch(word):
        return word
    if not word.isprintable() or _MENTION.search(word):
        return None
    if not _SINGLE_QUOTES.search(word):
        return f"'{word}'"
    return None if _ACTIVE.search(word) else f'"{word}"'


def _posix_word(word: str) -> str:
    if word.isprintable():
        return _MENTION.sub("@''", shlex.quote(word))
    escaped = (
        chr(byte) if re.match(rb"[\w ]", bytes([byte])) else f"\\x{byte:02x}" for byte in word.encode()
    )
    return f"$'{''.join(escaped)}'"


def _powershell_word(word: str) -> str:
    escaped = (
        f"$([char]::ConvertFromUtf32({ord(letter)}))"
        if letter == "@" or not letter.isprintable()
        else f"`{letter}"
        if letter in '"$`“”„'
        else letter
        for letter in word
    )
    return f'"{"".join(escaped)}"'
