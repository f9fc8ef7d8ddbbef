"""Usage: <page> <file...>. Fails unless the page quotes each file whole."""

import sys
from pathlib import Path

page, *files = (Path(name) for name in sys.argv[1:])
for file in files:
    assert file.read_text() in page.read_text(), f"{page} does not quote {file}"
