"""The words that stand for letters."""

import string

_NATO_WORDS = (
    "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
)
NATO = dict(zip(string.ascii_uppercase, _NATO_WORDS.split(), strict=True))
