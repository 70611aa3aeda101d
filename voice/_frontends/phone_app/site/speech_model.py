"""The site's files for hearing: Vosk for browsers, the model, and the model's vocabulary."""

import base64
import re
from pathlib import Path

from voice._frontends.phone_app.site.bundles import Files, bundle, read_folder
from voice._frontends.phone_app.site.packages import BuildError
from voice._hearing.vosk_graph import WORDS, change
from voice._session.words import LEXICON


def vosk_files(package: Path) -> Files:
    """Takes the Emscripten module out of vosk-browser, whose own worker hides too much of it."""
    wrapped = (package / "dist" / "vosk.js").read_bytes()
    worker = base64.b64decode(re.findall(rb"createBase64WorkerFactory\('(.+?)'", wrapped)[0])
    module = worker[worker.index(b"var LoadVosk = (") : worker.index(b"module.exports = LoadVosk")]
    address, wasm = re.findall(rb"(data:application/octet-stream;base64,([\w+/=]{99,}))", module)[0]
    return {
        "vosk/vosk.js": module.replace(address, b"vosk.wasm") + b"export default LoadVosk;\n",
        "vosk/vosk.wasm": base64.b64decode(wasm),
    }


def model_files(folder: Path) -> Files:
    files = read_folder(folder)
    try:
        change(files, LEXICON)
    except ValueError as error:
        raise BuildError(
            f"The speech model in {folder} has a missing or damaged file."
            " Delete that folder and run: python -m voice setup"
        ) from error
    # Vosk in a browser cannot be asked which words it has.
    return {**bundle("model", files), "vosk/words.txt": b"\n".join(files[WORDS].split()[::2])}
