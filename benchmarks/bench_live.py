"""What a find costs the server with 1,000 sockets open, beside the Channels tutorial's design."""

from benchmarks.live.race import measure
from benchmarks.live.servers import Gridrace, Tutorial
from benchmarks.report import row

# A room's size, the target ratio and the finds in a try, played one at a time so that none share a commit.
ROOMS = [(8, 4, 250), (30, 8, 132), (500, 50, 20)]


def run() -> None:
    for size, target, finds in ROOMS:
        server = Gridrace()
        ours, theirs = measure(server, Tutorial(), sockets=1000, size=size, finds=finds, tries=5)
        ratio = theirs.cpu_ms_per_find / ours.cpu_ms_per_find
        figures = f"{ours.cpu_ms_per_find:.2f} against {theirs.cpu_ms_per_find:.1f} ms: {ratio:.1f}×"
        row(f"CPU per find, rooms of {size}", figures, f"≥ {target}×", ratio >= target)
        row("  events lost", f"{ours.lost} (baseline {theirs.lost})", "0", ours.lost == 0)
        kilobytes = server.bytes_per_socket / 1000
        row("  memory per socket", f"{kilobytes:.1f} KB", "≤ 40 KB", kilobytes <= 40)
