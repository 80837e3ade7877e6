"""Each built-in hunt language: its size, what loading it costs, and how it judges model-labelled samples."""

import multiprocessing
import time
import tomllib
from pathlib import Path

import psutil

from benchmarks.report import row
from solvers.dictionary import Dictionary, dictionary_form, vocabulary_of
from solvers.modes.hunt import MODE, HuntOptions

SAMPLES = tomllib.loads(Path(__file__).with_name("hunt_samples.toml").read_text(encoding="utf-8"))
RUNS = 3


def peak_megabytes():
    """Linux's high-water mark. `getrusage` would count the parent's too."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def measure(code):
    """Runs in a new process, so that nothing is loaded yet."""
    dictionary = Dictionary(language=code, fold=True)
    before, start = psutil.Process().memory_info().rss / 1e6, time.process_time()
    lexicon = vocabulary_of(dictionary).lexicon
    lexicon.trie_for(())
    loaded = time.process_time()
    MODE.generate(HuntOptions(), dictionary, 1)
    board = time.process_time() - loaded
    accepted = {
        kind: {word: dictionary_form(word, code, fold=True) in lexicon for word in words.split()}
        for kind, words in SAMPLES[code].items()
    }
    return loaded - start, board, peak_megabytes() - before, len(lexicon), accepted


def run():
    for code in SAMPLES:
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            seconds, board, megabytes, size, accepted = min(pool.map(measure, [code] * RUNS, chunksize=1))
        forms = accepted.pop("forms")
        row(f"{code}: {size:,} words, loaded in", f"{seconds:.2f} s", "< 2 s", seconds < 2)
        row("  its first 4×4 board", f"{board:.2f} s")
        row("  most memory added", f"{megabytes:.0f} MB", "< 100 MB", megabytes < 100)
        count = sum(forms.values())
        row("  inflected forms accepted", f"{count} of {len(forms)}", ">= 95%", count >= 0.95 * len(forms))
        wrong = [word for word in forms if not forms[word]]
        for kind, names in accepted.items():
            count = sum(names.values())
            row(f"  {kind.replace('_', ' ')} accepted", f"{count} of {len(names)}", "<= 5", count <= 5)
            wrong += filter(names.get, names)
        row("  judged wrongly", " ".join(wrong) or "none")
