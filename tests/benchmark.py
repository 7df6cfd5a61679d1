"""Time gd.py against the script it replaces: python -m tests.benchmark"""

import math
import os
import platform
import random
import subprocess
import sys
import time
import tracemalloc
from collections import deque
from functools import partial
from statistics import median

import gd

ROWS, PASSES = 10_000, 40
ALPHA = 1e-6  # So small that no run settles early, and a lost pass shows in theta.


def data(rows, columns):
    rng = random.Random(1)
    x = [tuple(rng.gauss(0, 1) for _ in range(columns)) for _ in range(rows)]
    return x, [sum(row) + rng.gauss(0, 1) for row in x]


def last_step(x, y, passes=PASSES):
    [step] = deque(gd.descend(x, y, ALPHA, 0, passes), maxlen=1)
    if step.iteration != passes:
        sys.exit(f"descend stopped after {step.iteration} of {passes} passes")
    return step


def descend(x, y):
    return lambda: last_step(x, y).theta


def flat_script(x, y):
    """The post's form: a module-level variable for each theta, all unrolled."""
    names = [f"theta{j}" for j in range(len(x[0]))]
    prediction = " + ".join(f"{name} * x[i][{j}]" for j, name in enumerate(names))
    source = [
        *(f"{name} = 0.0" for name in names),
        f"for iteration in range({PASSES}):",
        "    for i in range(len(x)):",
        f"        residual = {prediction} - y[i]",
        *(f"        {t} -= alpha * residual * x[i][{j}]" for j, t in enumerate(names)),
        "    error = 0.0",
        "    for i in range(len(x)):",
        f"        error += abs({prediction} - y[i])",
    ]
    code = compile("\n".join(source), "flat script", "exec")

    def run():
        module = {"x": x, "y": y, "alpha": ALPHA}
        exec(code, module)
        return [module[name] for name in names]

    return run


def numpy_loop(x, y):
    import numpy

    x, y = numpy.array(x), numpy.array(y)

    def run():
        theta = numpy.zeros(x.shape[1])
        for _ in range(PASSES):
            for row, target in zip(x, y):
                theta -= ALPHA * (row @ theta - target) * row
            numpy.abs(x @ theta - y).sum()  # The error pass that the others make.
        return theta

    return run


def scikit_learn(x, y):
    import numpy
    from sklearn.linear_model import SGDRegressor

    x, y = numpy.array(x), numpy.array(y)
    model = SGDRegressor(
        penalty=None,
        fit_intercept=False,
        shuffle=False,
        learning_rate="constant",
        eta0=ALPHA,
        tol=None,
        max_iter=PASSES,
    )
    return lambda: model.fit(x, y).coef_


def race(runs, rounds=5):
    """Take turns. Return each run's median seconds, and its last result."""
    seconds, results = [[] for _ in runs], [None] * len(runs)
    for _ in range(rounds):
        for i, run in enumerate(runs):
            start = time.perf_counter()
            results[i] = run()
            seconds[i].append(time.perf_counter() - start)
    return [median(times) for times in seconds], results


def show(label, ours, theirs, target=""):
    figures = f"{ours / theirs:6.3f}x  ({ours * 1e3:.1f} / {theirs * 1e3:.1f} ms)"
    print(f"{label:<46}{figures}  {target}".rstrip())


def contenders(columns):
    x, y = data(ROWS, columns)
    runs = {}
    for make in flat_script, descend, numpy_loop, scikit_learn:
        try:
            runs[make.__name__] = make(x, y)
        except ModuleNotFoundError as missing:
            print(f"{make.__name__}: skipped, {missing.name} is not installed")
    seconds, thetas = race(list(runs.values()))
    for name, taken, theta in list(zip(runs, seconds, thetas))[1:]:
        if not all(map(math.isclose, theta, thetas[0])):
            sys.exit(f"{name} reached {theta}, but flat_script reached {thetas[0]}")
        target = "target 0.9" if name == "descend" else ""
        show(f"{columns} columns: {name} / flat_script", taken, seconds[0], target)
    print(f"{columns} columns: all reached the same theta")


def start_up():
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    run = partial(subprocess.run, check=True, **quiet)
    commands = [sys.executable, gd.__file__], [sys.executable, "-c", "pass"]
    seconds, _ = race([partial(run, command) for command in commands], rounds=51)
    show("python gd.py / python -c pass", *seconds, "target 1.5")


def more_rows():
    seconds, _ = race([descend(*data(rows, 3)) for rows in (10 * ROWS, ROWS)], rounds=3)
    show(f"{10 * ROWS:,} rows / {ROWS:,} rows", *seconds, "target 12")


def closing_report():
    x, y = data(ROWS, 10)
    setup = gd.checked(gd.Setup(x, y, ALPHA, 0, PASSES, False))
    report = partial(gd.report, setup, last_step(x, y, 1))  # A miss, so it advises too.
    seconds, _ = race([report, descend(x, y)])
    show(f"10 columns: closing report / {PASSES} passes", *seconds, "target 1")


def more_passes():
    x, y = data(1000, 3)
    peaks = []
    for passes in 10 * PASSES, PASSES:
        tracemalloc.start()
        last_step(x, y, passes)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    label = f"peak memory, {10 * PASSES} passes / {PASSES} passes"
    figures = f"{peaks[0] / peaks[1]:6.3f}x  ({peaks[0]} / {peaks[1]} bytes)"
    print(f"{label:<46}{figures}  target flat")


if __name__ == "__main__":
    print("Python", platform.python_version(), "on", os.cpu_count(), "cores")
    contenders(3)
    contenders(10)
    start_up()
    more_rows()
    closing_report()
    more_passes()
