"""Usage: <root>. Fails if the manual links to a file or heading that does not exist, or if the
README does not link to every page."""

import re
import sys
from pathlib import Path


def read_prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def find_anchors(page):
    headings = re.findall(r"^#+ (.*)", read_prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def find_links(page):
    for link in re.findall(r"\]\((?!https:)([^)]*)\)", read_prose(page)):
        name, _, anchor = link.partition("#")
        yield link, (page.parent / name).resolve() if name else page, anchor


root = Path(sys.argv[1]).resolve()
readme, pages = root / "README.md", sorted(root.glob("docs/*.md"))
faults = [
    f"{page.name} has a broken link: {link}"
    for page in [readme, *pages]
    for link, file, anchor in find_links(page)
    if not file.exists() or anchor and anchor not in find_anchors(file)
]
listed = {file for _, file, _ in find_links(readme)}
faults += [f"the README does not link to {page.name}" for page in pages if page not in listed]
sys.exit("\n".join(faults) or None)
