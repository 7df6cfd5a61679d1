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
WHITEN = False  # True is feature scaling that also makes the columns uncorrelated.
CUMULATIVE_ERROR = False  # True shows error1 as a running total (see the README).

Vector = Sequence[float]
Rows = Sequence[Vector]
Setup = namedtuple("Setup", "x y alpha epsilon max_iterations whiten")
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
    x, y, alpha, epsilon, max_iterations, whiten = setup
    # The weights are theta. If the rows are whitened, `back` turns them into theta.
    rows, back = whitened(x) if whiten else (x, [])
    weights: Vector = [0.0] * len(rows[0])
    theta: Vector = [0.0] * len(x[0])
    starting_error = total_error(theta, x, y)
    iteration, ending = 0, None
    while ending is None:
        iteration += 1
        weights = one_pass(weights, rows, y, alpha)
        previous, theta = theta, (predict(weights, back) if whiten else weights)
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
    whiten: bool = False,
) -> Iterator[Step]:
    """Yield a Step for each pass. A mistyped argument raises ValueError.

    >>> list(descend([(1,)], [8], alpha=0.5, epsilon=3))[-1]
    Step(iteration=2, theta=(6.0,), error=2.0, ending='converged')
    """
    return iterate(checked(Setup(x, y, alpha, epsilon, max_iterations, whiten)))


# The lesson ends here. The rest checks the answer and the constants, and prints.


def whitened(x: Rows) -> tuple[Rows, Rows]:
    """Return x whitened by Gram-Schmidt, and a matrix that maps weights to theta."""
    n, width = len(x), len(x[0])
    lengths = [math.hypot(*column) for column in zip(*x)]
    kept: list[Vector] = []
    for j in range(width):
        # After its n values, a column carries its share of each original column.
        column = [row[j] for row in x] + [float(k == j) for k in range(width)]
        for earlier in kept * 2:  # The second round removes what rounding left.
            overlap = predict(column[:n], [earlier])[0] / n
            column = [a - overlap * b for a, b in zip(column, earlier)]
        length = math.sqrt(math.fsum(value * value for value in column[:n]))
        rounding = 1e-13 * sum(abs(a) * b for a, b in zip(column[n:], lengths))
        if length > rounding:  # If not, the earlier columns explain this one.
            scale = math.sqrt(n) / length
            kept.append([value * scale for value in column])
    rows = [[column[i] for column in kept] for i in range(n + width)]
    return rows[:n], rows[n:]


def least_squares(theta: Vector, x: Rows, y: Vector, white: Rows, back: Rows) -> Vector:
    """Correct theta to least squares, with one dot product per whitened column."""
    residuals = [p - target for p, target in zip(predict(theta, x), y)]
    excess = [dot / len(x) for dot in predict(residuals, list(zip(*white)))]
    return [value - e for value, e in zip(theta, predict(excess, back))]


def mismatch(gaps: Vector, best: Vector, x: Rows, y: Vector) -> float:
    """Return the worst gap from best, in tolerances: a match is 1 or less."""
    spread = max(y) - min(y) or abs(y[0]) or 1.0
    worst = 0.0
    for gap, value, column in zip(gaps, best, zip(*x)):
        if size := max(map(abs, column)):  # Any theta fits an all-zero column.
            worst = max(worst, abs(gap) / max(0.01 * abs(value), 0.001 * spread / size))
    return worst


def round_down(value: float) -> float:
    """Keep only the first significant digit, so 0.0029 becomes 0.002."""
    digits, exponent = f"{value:.12e}".split("e")
    return float(f"{digits[0]}e{exponent}")


def advice(setup: Setup, white: Rows, back: Rows) -> str:
    """Return the edits that take a whitened descent to least squares."""
    x, y, n = setup.x, setup.y, len(setup.x)
    best = least_squares([0.0] * len(back), x, y, white, back)
    # On whitened columns a pass closes the fraction alpha * n of the gap to best, so
    # 30 / (alpha * n) passes close it all. But noise adds a drift to every pass, and
    # the descent settles where the two balance: at a gap of drift / (alpha * n).
    alpha = 0.01 / n
    noise = [target - p for p, target in zip(predict(best, x), y)]
    drift = predict(one_pass([0.0] * len(white[0]), white, noise, alpha), back)
    gap = mismatch(drift, best, x, y) / (alpha * n)
    alpha /= max(1.0, 2 * gap)  # The gap shrinks with alpha; aim for half a tolerance.
    long_enough = setup.alpha * n * setup.max_iterations > 29
    if setup.whiten and setup.epsilon == 0 and long_enough:  # Only ALPHA is to blame.
        alpha = min(alpha, setup.alpha / 2)
    alpha = round_down(alpha)
    passes = max(int(round(30 / (alpha * n), -2)), setup.max_iterations)
    new = {"whiten": True, "alpha": alpha, "epsilon": 0, "max_iterations": passes}
    changed = [name for name in new if new[name] != getattr(setup, name)]
    return "Try " + ", ".join(f"{name.upper()} = {new[name]}" for name in changed)


def number(name: str, value: float) -> float:
    """Return value as a float that is small enough to square."""
    try:
        if math.fabs(value) <= 1e100:  # Unlike float(), fabs refuses text.
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{name}: {value!r:.40} is not a number from -1e100 to 1e100")


def items(name: str, values: Iterable[object], example: str) -> list:  # type: ignore[type-arg]
    """Return the values as a list. A set is refused, because it has no order."""
    try:
        if not isinstance(values, (str, bytes, set, frozenset, dict)):
            if found := list(values):
                return found
    except TypeError:
        pass
    raise ValueError(f"{name} must be a list of values, such as {example}")


def checked(setup: Setup, cumulative: bool = False) -> Setup:
    """Return the setup in plain floats, or raise a ValueError naming the mistake."""
    x = []
    for i, row in enumerate(items("X", setup.x, "[(1, 2), (1, 3)]"), 1):
        name = f"X row {i}"
        values = items(name, row, "(1, 2), or (2,) for one column")
        x.append([number(name, value) for value in values])
        if len(x[-1]) != len(x[0]):
            raise ValueError(f"{name} has length {len(x[-1])}, row 1 has {len(x[0])}")
    targets = items("Y", setup.y, "[5, 7]")
    y = [number(f"Y row {i}", value) for i, value in enumerate(targets, 1)]
    if len(x) != len(y):
        raise ValueError(f"X has length {len(x)} but Y has length {len(y)}")
    for j, column in enumerate([y, *zip(*x)]):
        if 0 < max(map(abs, column)) < 1e-100:
            name = f"X column {j}" if j else "Y"
            raise ValueError(f"{name} is all within 1e-100 of zero: scale it up")
    if (alpha := number("ALPHA", setup.alpha)) <= 0:
        raise ValueError("ALPHA must be above 0")
    if (epsilon := number("EPSILON", setup.epsilon)) < 0:
        raise ValueError("EPSILON must be 0 or more")
    if (limit := number("MAX_ITERATIONS", setup.max_iterations)) < 1 or limit % 1:
        raise ValueError("MAX_ITERATIONS must be a whole number, 1 or more")
    for name, switch in ("WHITEN", setup.whiten), ("CUMULATIVE_ERROR", cumulative):
        if switch not in (True, False):  # The text "False" would count as true.
            raise ValueError(f"{name} must be True or False, without quotes")
    return Setup(x, y, alpha, epsilon, int(limit), setup.whiten)


def layout(step: Step, error1: float, error: float) -> str:
    """Lay out one pass. 迭代次數 is "iteration count", 最終參數 "final parameters"."""
    count = f"迭代次數:{step.iteration}"
    thetas = ",".join(f"theta{j}:{value}" for j, value in enumerate(step.theta))
    if step.ending in (None, "diverged"):
        return f"{count}\n{thetas},error1:{error1}"
    return f"{count}\n最終參數:{thetas},error1:{error1}\n{count},{error}"


ENDINGS = {  # What happened, and the likely cause if theta is wrong.
    "diverged": ("Diverged", "the error blew up", "ALPHA is too large"),
    "converged": ("Converged", "the error is below EPSILON", "EPSILON is too loose"),
    "settled": ("Settled", "theta no longer moves", "ALPHA is too large for the noise"),
    "limit": ("Hit the limit", "theta still moves", "too few passes or a poor ALPHA"),
}


def report(setup: Setup, last: Step) -> tuple[str, int]:
    """Judge the last step by least squares. Return the words and the exit status."""
    x, y, diverged = setup.x, setup.y, last.ending == "diverged"
    white, back = whitened(x)
    theta = [0.0] * len(back) if diverged else last.theta
    best = least_squares(theta, x, y, white, back)
    ended, event, cause = ENDINGS[last.ending]
    if diverged:
        longest = max(math.hypot(*row) for row in (white if setup.whiten else x))
        event += f" (an ALPHA of {round_down(1 / longest**2)} is stable)"
    text = f"{ended} at iteration {last.iteration}: {event}.\nLeast squares: "
    text += ", ".join(f"theta{j} = {value:.6g}" for j, value in enumerate(best))
    if len(white[0]) < len(best):
        text += "\nSome columns depend on others, so many thetas fit equally well."
    if diverged or mismatch([t - b for t, b in zip(theta, best)], best, x, y) > 1:
        text += f"\nThe descent's theta does not match. Likely cause: {cause}."
        return f"{text}\n{advice(setup, white, back)}", 1
    return f"{text}\nThe descent's theta matches.", 0


def main() -> int:
    """Run on the constants at the top, and return the exit status."""
    typed = Setup(X, Y, ALPHA, EPSILON, MAX_ITERATIONS, WHITEN)
    try:
        setup = checked(typed, CUMULATIVE_ERROR)
    except ValueError as mistake:
        print(*str(mistake).split(), file=sys.stderr)  # An array's repr spans lines.
        return 2
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and notebooks have none.
        sys.stdout.reconfigure(encoding="utf-8")
    error1 = 0.0
    try:
        for step in iterate(setup):
            before = error1 if CUMULATIVE_ERROR else 0.0
            error1 = step.error
            if CUMULATIVE_ERROR:  # Row by row, to round as the post's total does.
                error1 = total_error(step.theta, setup.x, setup.y, before)
            if math.isfinite(error1):
                print(layout(step, error1, error1 - before), flush=True)
    except OSError as failure:
        # Python flushes again on exit, so give what is left somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(failure, BrokenPipeError):
            print(f"Cannot write the output: {failure}", file=sys.stderr)
        return 1
    text, status = report(setup, step)
    print(text, file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
