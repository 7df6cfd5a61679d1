"""The README's speed figures, and how time grows: python -m tests.benchmark"""

import math
import os
import platform
import random
import subprocess
import sys
import time
from collections import deque
from statistics import median

import gd
from tests.support import CASES, run_script

ROWS, PASSES = 10_000, 40
ALPHA = 1e-12  # So small that no plain run ends early, and a lost pass shows in theta.


def data(rows, columns):
    """An intercept, then columns of unlike scales, and a noisy Y."""
    rng = random.Random(1)
    scales = [10 ** (3 - j % 4) for j in range(columns - 1)]
    x = [(1.0, *(rng.uniform(s, 4 * s) for s in scales)) for _ in range(rows)]
    return x, [sum(row) + rng.gauss(0, 50) for row in x]


def fit(x, y):
    def run():
        [last] = deque(gd.descend(x, y), maxlen=1)
        if last.ending != "settled":
            sys.exit(f"descend did not settle: {last}")

    return run


def script(x, y):
    return lambda: run_script(X=x, Y=y).check_returncode()


def plain_passes(x, y):
    def run():
        steps = gd.numbered(gd.plain_descent(x, y, ALPHA), x, y, 0, PASSES)
        return deque(steps, maxlen=1)[0].theta

    return run


def posts_passes(x, y):
    """The post's form: a module-level variable for each theta, and a loop over rows."""
    names = [f"theta{j}" for j in range(len(x[0]))]
    prediction = " + ".join(f"{name} * row[{j}]" for j, name in enumerate(names))
    source = [
        *(f"{name} = 0.0" for name in names),
        f"for iteration in range({PASSES}):",
        "    for row, target in zip(x, y):",
        f"        residual = {prediction} - target",
        *(f"        {t} -= alpha * residual * row[{j}]" for j, t in enumerate(names)),
        "    error = 0.0",
        "    for row, target in zip(x, y):",
        f"        error += abs({prediction} - target)",
    ]
    code = compile("\n".join(source), "the post's form", "exec")

    def run():
        module = {"x": x, "y": y, "alpha": ALPHA}
        exec(code, module)
        return [module[name] for name in names]

    return run


def race(label, ours, theirs, times=1, rounds=5):
    """Take turns, and print the ratio of the median times, multiplied by `times`."""
    seconds = {ours: [], theirs: []}
    for _ in range(rounds):
        for run, taken in seconds.items():
            start = time.perf_counter()
            run()
            taken.append(time.perf_counter() - start)
    a, b = map(median, seconds.values())
    print(f"{label:<52}{a / b * times:7.2f}  ({a:.3f} s, {b:.3f} s)", flush=True)


def time_to_fit():
    x, y = data(ROWS, 3)
    race("descend's fit, in plain passes", fit(x, y), plain_passes(x, y), PASSES)
    race("the script's fit, in plain passes", script(x, y), plain_passes(x, y), PASSES)
    longley = script(CASES["nist-longley"]["X"], CASES["nist-longley"]["Y"])
    idle = [sys.executable, "-c", "pass"]
    label = "the script on 16 rows of 7 / python -c pass"
    race(label, longley, lambda: subprocess.run(idle, check=True), rounds=31)


def one_pass():
    for columns in 3, 10:
        x, y = data(ROWS, columns)
        ours, theirs = plain_passes(x, y), posts_passes(x, y)
        if not all(map(math.isclose, ours(), theirs())):
            sys.exit("The post's form reached a different theta")
        race(f"a plain pass / the post's, {columns} columns", ours, theirs)


def growth():
    for label, larger, smaller in [
        ("fit, 100,000 rows / 10,000", (10 * ROWS, 3), (ROWS, 3)),
        ("fit, 100 columns / 10, on 1,000 rows", (1000, 100), (1000, 10)),
    ]:
        race(label, fit(*data(*larger)), fit(*data(*smaller)), rounds=3)


if __name__ == "__main__":
    print("Python", platform.python_version(), "on", os.cpu_count(), "cores")
    time_to_fit()
    one_pass()
    growth()
