"""The words that people put round a guess or a command, and those of idle talk."""

from collections.abc import Iterable

from voice._language.text import Words


def _phrases(listed: str) -> frozenset[Words]:
    return frozenset(tuple(phrase.split()) for phrase in listed.split(","))


FILLERS = _phrases(
    "um, uh, er, erm, hmm, mm, ah, oh, ooh, aha, ha, haha, huh, okay, ok, well, so, hey, wait, yeah"
)
ARTICLES = _phrases("a, an, the")
# These mark what follows as a guess.
LEADS = _phrases(
    "is it, it's, it is, is that, that's, is the answer, the answer is, the answer's, "
    "is the word, the word is, my guess is, my answer is, my word is, i think, i guess, i reckon, "
    "i say, i'd say, i'll say, i'll guess, i'll try, i'll play, i play, i have, i've got, i got, "
    "i'll go with, how about, what about, maybe, perhaps, could it be, it could be, it must be, "
    "must be, it might be, it's got to be, it has to be, i know, got it, i got it, i've got it, "
    "i said, spelled, it's spelled, i've got one, i got one, i have one, i know one, i see one, "
    "here's one, i've got another one"
)
REPORTING = frozenset({"says", "thinks", "reckons"})  # "somebody says garden"
TAILS = _phrases("i think, i guess, maybe, perhaps, right, is it, isn't it, please, is my guess")
# These say outright that a word is a guess.
GUESS_NOUNS = frozenset({"answer", "answer's", "guess", "word"})
COURTESIES = _phrases(
    "please, thanks, thank you, can you, could you, would you, will you, can we, could we, can i,"
    "shall we, let's, now, right, all right, dear, love, oops, actually, just, sorry, host,"
    "i want to, we want to, i'd like to, we'd like to, computer, and, for me, for us, instead, then"
)
# Round a player's name.
OWNING = _phrases("it's, it was, that was, this is, that's, i'm, me, it's me, it was me")
OWNING |= _phrases("i did, i said it, i got it, that was me, my name is, my name's, i am, it is")
OWNING |= _phrases("that would be, that'd be")
OWNED = _phrases("here, says, said, did, said it, said that, again, got it, had it, was first")
OWNED |= _phrases("said it first, got it first, dear, love, thinks, speaking")
INTRODUCTIONS = _phrases(
    "i'm, i am, my name is, my name's, this is, it's, call me, we're, we are, we have, we've got, "
    "there's, hi, hello, just, me, also, plus"
)
# A sentence that opens with one of these is meant for the host.
CALLS = _phrases("host, computer, hey host, hey computer")
BETWEEN_GUESSES = {"or", "no", "and"} | {w for phrase in FILLERS | LEADS | TAILS for w in phrase}

_SMALL_TALK = """
    a about actually after again all alright also am an and any anyone anything anyway are aren't
    as at be because been but by bye can can't come cool could dear did didn't do does doesn't
    don't even exactly fine for from get go god going gonna good gosh got great had hang has have
    he he's hello her here hi him his hold how i i'd i'll i'm i've idea if in into is isn't it it's
    its just know let let's like look me mean more much my nice no nope not nothing now of off on
    one or our out please quite really right said say see she she's should some something sorry
    still sure than thank thanks that that's the their them then there there's these they they're
    thing think this those though to too true up us very was wasn't way we we'll we're were what
    what's when where which who whoa why will with won't would wow yay yep yes yet you you're your
    yup [unk] unk
"""
SMALL_TALK = frozenset(_SMALL_TALK.split()) | {word for (word,) in FILLERS}
_SAID_ALONE = """
    actually again alright anyone anyway bye cool dear exactly fine go god good gosh great hello hi
    look maybe me nice no nope nothing now please really right sorry sure thanks true what whoa who
    why wow yay yep yes yup
"""
# People say these by themselves. Any other small word, heard alone, is likely a misheard guess.
REMARKS = frozenset(_SAID_ALONE.split()) | {word for (word,) in FILLERS}
_LONGEST_PHRASE = 4


def starts(words: Words, phrases: frozenset[Words]) -> list[int]:
    """Returns each place that a run of these phrases reaches from the start, furthest first."""
    reached = {0}
    for place in range(len(words)):
        if place in reached:
            lengths = range(1, min(_LONGEST_PHRASE, len(words) - place) + 1)
            reached |= {place + n for n in lengths if words[place : place + n] in phrases}
    return sorted(reached, reverse=True)


def ends(words: Words, phrases: frozenset[Words]) -> list[int]:
    """Returns each place from which a run of these phrases reaches the end, earliest first."""
    reached = {len(words)}
    for place in range(len(words), 0, -1):
        if place in reached:
            lengths = range(1, min(_LONGEST_PHRASE, place) + 1)
            reached |= {place - n for n in lengths if words[place - n : place] in phrases}
    return sorted(reached)


def cores(words: Words, before: frozenset[Words], after: frozenset[Words]) -> Iterable[slice]:
    """Yields the ways to peel phrases off both ends and leave something, most peeled first."""
    last = ends(words, after)
    return (slice(start, end) for start in starts(words, before) for end in last if start < end)
