"""How large what is read may be. Each is far above real use, and keeps time and memory in step with the input."""

MB = 1024 * 1024

SAVE = 32 * MB
PART = 4 * MB
"""Characters in one entry of a save, or in all that comes before the first."""
DATA_FILE = 2 * MB
"""Own cards and settings."""
FILE_LINE = 500_000
"""Characters in one line of any TOML file."""
KEY_PARTS = 12
"""The parts of one dotted key, or the depth of tables written in one line. The parser's time grows with it."""
LINE = 4000
"""Characters in a line of notation, and so in a note."""
