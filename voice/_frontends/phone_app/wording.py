"""What the phone app says and shows, besides the host's own lines and the labels in its HTML."""

MICROPHONE_FAULTS = {
    "refused": "I'm not allowed to use the microphone. To talk to me, allow it in the browser's"
    " settings for this site, and turn it on again.",
    "missing": "I can't find a microphone. Connect one, and I'll start using it.",
    "busy": "I can't use the microphone. Close any other app that has it, and turn it on again.",
}

# The page needs these before Python has loaded, so the build writes them into it.
PAGE = {
    **MICROPHONE_FAULTS,
    "greeting": "Hello! One moment, while I get ready.",
    "downloading": "Downloading the game, once only: {done} of {total} MB",
    "downloadingHearing": "Downloading my hearing, once only: {done} of {total} MB",
    "loading": "Getting ready…",
    "allow": "To talk to me, allow the microphone. You can play by touch meanwhile.",
    "network": "The download stopped. Check that you are online."
    " I'll keep trying, and go on from what I have.",
    "storage": "There isn't room on this phone for the download. Free some space, or leave"
    " private browsing, then try again.",
    "unsupported": "This browser can't keep the game. Open its https address in an up-to-date"
    " Safari or Chrome, outside private browsing.",
    "crashed": "Something went wrong, and I had to stop. Your game is saved. Choose it to go on.",
    "noVoice": "This phone gave me no English voice that works, so I'll use captions."
    " To hear me, download one in the phone's text-to-speech settings.",
    "noRecogniser": "I couldn't load the speech model, so I can't hear you."
    " Close other apps to free some memory, and turn the microphone on again.",
    "leave": "Leave this game to choose a deck? It is saved.",
    "copied": "Copied. Paste it into a message.",
}

ON_HOLD = "The game is on hold. Press Resume to go on by touch."
BAD_ADDRESS = "I've ignored the options in this page's address. {cause}"
BAD_LINK = "That link to a puzzle is damaged or cut short. Ask for it again, or play today's."
EARLY_LINK = "That link's puzzle isn't out yet. Check this phone's date, or play today's."
CHALLENGE = "{name} scored {score} of {most}"
A_FRIEND = "A friend"
NAMELESS = "You"
FIRST_ROUND = "{names}, with no round won yet"
ROUNDS_WON = "Rounds won: {scores}"
WORDS_DONE = "{names}: {done} of {of} words done"
WHOSE_HAND = "Whose hand?"
THE_WORD = "The word"
NO_STORAGE = "the browser's storage is full or blocked"
TO_KEEP_GAMES = "free some space on the phone, and leave private browsing"
DECK_CHOSEN = "Loaded {cards} from {name}."
DECK_LEFT_OUT = "Left out {rows}:"
DECK_GONE = "Your deck can't be played any more, so I'll use the built-in one."
DECK_REFUSED = "I can't play that file, so nothing has changed."
