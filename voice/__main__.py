"""`python -m voice`, and the installed `mystify` command."""

import sys

from voice._tools import main as _tools


def _main() -> int:
    return _tools.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(_main())
