"""How large what is read may be. Each is far above real use, and keeps time and memory in step with the input."""

MB = 1024 * 1024

SAVE = 32 * MB
DATA_FILE = 2 * MB
"""Own cards and settings."""
FILE_LINE = 500_000
"""Characters in one line of any TOML file."""
KEY_PARTS = 12
"""The parts of one dotted key. The parser's time grows with their square."""
LINE = 4000
"""Characters in a line of notation, and so in a note."""
