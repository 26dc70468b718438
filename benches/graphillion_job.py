"""Counts the paths of one graph with Graphillion, from JSON on standard input to JSON on output."""

import json
import resource
import signal
import sys
import time

from graphillion import GraphSet  # type: ignore[import-not-found]

# A poor edge order would take all the memory there is, or spin for ever at the limit.
MOST_BYTES = 4 << 30
MOST_SECONDS = 30


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.alarm(MOST_SECONDS)
    job = json.load(sys.stdin)
    before_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    began = time.perf_counter()
    GraphSet.set_universe([tuple(edge) for edge in job["edges"]], traversal=job["order"])
    count = GraphSet.paths(job["start"], job["goal"]).len()
    ms = (time.perf_counter() - began) * 1000
    peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before_kib
    json.dump({"answer": str(count), "ms": ms, "peakKiB": peak_kib}, sys.stdout)


main()
