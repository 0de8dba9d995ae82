"""`python -m tracker` is the `mktracker` command."""

import sys

from tracker.cli import main

sys.exit(main())
