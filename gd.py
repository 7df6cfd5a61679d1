"""Fit a linear model by gradient descent, one sample at a time.

Theta starts at zero. One iteration visits the rows in order, and each row moves
every theta_j a little way down the slope of that row's squared residual:

    prediction = theta_0 * x_0 + theta_1 * x_1 + ...
    residual   = prediction - y
    theta_j    = theta_j - ALPHA * residual * x_j

Edit the constants below, then run `python gd.py`.
"""

import math
import os
import sys
from collections import namedtuple
from collections.abc import Iterable, Iterator, Sequence

# One row per sample. A column of ones gives the model an intercept.
X = [(1, 3, 5), (10, 12, 8), (4, 8, 2)]
Y = [20, 62, 36]  # The value to predict for each row.
ALPHA = 0.01  # The step size: too large diverges, too small crawls.
EPSILON = 0.001  # Stop once the error is below this.
MAX_ITERATIONS = 1000  # Stop after this many passes over the rows.
CUMULATIVE_ERROR = False  # True shows error1 as a running total (see the README).

Vector = Sequence[float]
Rows = Sequence[Vector]
Setup = namedtuple("Setup", "x y alpha epsilon max_iterations")
Step = namedtuple("Step", "iteration theta error ending")


def predict(theta: Vector, x: Rows) -> Vector:
    """Return the prediction for each row: its dot product with theta."""
    columns = range(len(theta))
    predictions = []
    for row in x:
        prediction = 0.0
        for j in columns:  # Not sum(), whose rounding varies with the Python version.
            prediction += theta[j] * row[j]
        predictions.append(prediction)
    return predictions


def one_pass(theta: Vector, x: Rows, y: Vector, alpha: float) -> Vector:
    """Return theta after the update rule has been applied to every row."""
    theta = list(theta)
    columns = range(len(theta))
    for row, target in zip(x, y):
        prediction = 0.0
        for j in columns:  # As in predict; a call for each row would be slower.
            prediction += theta[j] * row[j]
        residual = prediction - target
        for j in columns:
            theta[j] -= alpha * residual * row[j]
    return theta


def total_error(theta: Vector, x: Rows, y: Vector, total: float = 0.0) -> float:
    """Add each row's absolute residual to the total."""
    for prediction, target in zip(predict(theta, x), y):
        total += abs(prediction - target)
    return total


def iterate(setup: Setup) -> Iterator[Step]:
    """Make pass after pass, until one of the four endings."""
    x, y, alpha, epsilon, max_iterations = setup
    theta: Vector = [0.0] * len(x[0])
    starting_error = total_error(theta, x, y)
    iteration, ending = 0, None
    while ending is None:
        iteration += 1
        previous, theta = theta, one_pass(theta, x, y, alpha)
        error = total_error(theta, x, y)
        if not math.isfinite(error) or error > 1e6 * starting_error:
            ending = "diverged"
        elif error < epsilon:
            ending = "converged"
        elif all(math.isclose(a, b, rel_tol=1e-9) for a, b in zip(previous, theta)):
            ending = "settled"
        elif iteration == max_iterations:
            ending = "limit"
        yield Step(iteration, tuple(theta), error, ending)


def descend(
    x: Iterable[Iterable[float]],
    y: Iterable[float],
    alpha: float = 0.01,
    epsilon: float = 0.001,
    max_iterations: float = 1000,
) -> Iterator[Step]:
    """Yield a Step for each pass. A mistyped argument raises ValueError.

    >>> for step in descend([(1,)], [8], alpha=0.5, epsilon=3):
    ...     print(step)
    Step(iteration=1, theta=(4.0,), error=4.0, ending=None)
    Step(iteration=2, theta=(6.0,), error=2.0, ending='converged')
    """
    return iterate(checked(Setup(x, y, alpha, epsilon, max_iterations)))


# The lesson ends here. The rest checks the constants and prints.


def number(name: str, value: float) -> float:
    """Return value as a float that is small enough to square."""
    try:
        if math.fabs(value) <= 1e100:  # Unlike float(), fabs refuses text.
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{name}: {value!r:.40} is not a number from -1e100 to 1e100")


def numbered(name: str, values: object, example: str) -> list:  # type: ignore[type-arg]
    """Return the items, counted from 1. Sets are refused, as they have no order."""
    if isinstance(values, Iterable) and not isinstance(values, (str, bytes, set, dict)):
        if items := list(enumerate(values, 1)):
            return items
    raise ValueError(f"{name} must be a list of values, such as {example}")


def checked(setup: Setup) -> Setup:
    """Return the setup in plain floats, or raise a ValueError naming the mistake."""
    x = []
    for i, row in numbered("X", setup.x, "[(1, 2), (1, 3)]"):
        name = f"X row {i}"
        values = numbered(name, row, "(1, 2), or (2,) for one column")
        x.append([number(name, value) for _, value in values])
        if len(x[-1]) != len(x[0]):
            raise ValueError(f"{name} has length {len(x[-1])}, not {len(x[0])}")
    y = [number(f"Y row {i}", value) for i, value in numbered("Y", setup.y, "[5, 7]")]
    if len(x) != len(y):
        raise ValueError(f"X has length {len(x)} but Y has length {len(y)}")
    if (alpha := number("ALPHA", setup.alpha)) <= 0:
        raise ValueError("ALPHA must be above 0")
    if (epsilon := number("EPSILON", setup.epsilon)) < 0:
        raise ValueError("EPSILON must be 0 or more")
    if (limit := number("MAX_ITERATIONS", setup.max_iterations)) < 1 or limit % 1:
        raise ValueError("MAX_ITERATIONS must be a whole number, 1 or more")
    return Setup(x, y, alpha, epsilon, int(limit))


def lines(step: Step, error1: float, error: float) -> str:
    """Lay out one pass. 迭代次數 is "iteration count", 最終參數 "final parameters"."""
    count = f"迭代次數:{step.iteration}"
    thetas = ",".join(f"theta{j}:{value}" for j, value in enumerate(step.theta))
    if step.ending in (None, "diverged"):
        return f"{count}\n{thetas},error1:{error1}"
    return f"{count}\n最終參數:{thetas},error1:{error1}\n{count},{error}"


ENDINGS = {
    "diverged": "the error blew up",
    "converged": "the error is below EPSILON",
    "settled": "a pass no longer moves theta",
    "limit": "MAX_ITERATIONS passes were made",
}


def main() -> int:
    """Run on the constants at the top, and return the exit status."""
    try:
        setup = checked(Setup(X, Y, ALPHA, EPSILON, MAX_ITERATIONS))
    except ValueError as mistake:
        print(*str(mistake).split(), file=sys.stderr)  # An array's repr spans lines.
        return 2
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and notebooks have none.
        sys.stdout.reconfigure(encoding="utf-8")
    error1 = 0.0
    try:
        for step in iterate(setup):
            before = error1 if CUMULATIVE_ERROR else 0.0
            error1 = (
                total_error(step.theta, setup.x, setup.y, before)
                if before
                else step.error
            )
            if math.isfinite(error1):
                print(lines(step, error1, error1 - before), flush=True)
    except OSError as failure:
        # Python flushes again on exit, so give what is left somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(failure, BrokenPipeError):
            print(f"Cannot write the output: {failure}", file=sys.stderr)
        return 1
    print(
        f"Ended at iteration {step.iteration}: {ENDINGS[step.ending]}.", file=sys.stderr
    )
    return int(step.ending == "diverged")


if __name__ == "__main__":
    sys.exit(main())
