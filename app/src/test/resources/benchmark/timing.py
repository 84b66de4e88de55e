"""What the scripts for the Python libraries share: their arguments, and the timing."""

import shutil
import statistics
import sys
import time

work, path, output, runs = sys.argv[1:]


def print_median(run, warm_up=False):
    """A question on an open dataset is quick, so it is warmed up and then asked more often."""

    def seconds():
        shutil.rmtree(output, ignore_errors=True)
        start = time.perf_counter()
        run()
        return time.perf_counter() - start

    if warm_up:
        seconds()
    print(statistics.median(seconds() for _ in range(7 if warm_up else int(runs))))
