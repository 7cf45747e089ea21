"""Finding a text as a whole, and not as a part of a longer word."""

import re


def whole_word(text: str) -> re.Pattern[str]:
    """Unlike `\\b`, this also suits a text that starts or ends with a sign, such as F#."""
    return re.compile(rf"(?<!\w(?=\w)){re.escape(text)}(?!(?<=\w)\w)")
