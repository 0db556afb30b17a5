"""`python3 -m game`. Old Pythons must get as far as the message, so keep the syntax plain."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Red Spots needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")

from game.cli.commands import main

sys.exit(main())
