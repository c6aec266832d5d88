"""python verbs.py FOLDER: writes the list of English verbs, from the WordNet that fetch-sources has put in the folder."""
import sys
import textwrap
from pathlib import Path

from sources import Sources

SOURCE = Path(__file__).parents[2] / "src"
BANDS = {"MOSTLY_VERBS": (0.8, 2), "OFTEN_VERBS": (0.15, 0.8), "SELDOM_VERBS": (0.02, 0.15)}

# The table's words stand at its end, one a line. The rest of WordNet's verbs are too rare to be anyone's term.
table = (SOURCE / "measures/background/english.bin").read_bytes()
common = set(table.decode("latin-1").split("\n")[-int.from_bytes(table[:4], "little") :])
shares = {word: parts["verb"] / sum(parts.values()) for word, parts in Sources(sys.argv[1]).senses().items() if word in common}

text = "// Written by scripts/background/verbs.py, from WordNet 3.0's counts of each part of speech.\n"
for name, (least, most) in BANDS.items():
    words = " ".join(sorted(word for word, share in shares.items() if least <= share < most))
    text += f"\nexport const {name} = `\n{textwrap.fill(words, 118, initial_indent='  ', subsequent_indent='  ')}`;\n"
(SOURCE / "text/languages/english-verbs.ts").write_text(text)
