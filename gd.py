"""Fit a linear model by stochastic gradient descent: edit the constants, then run.

Theta starts at zero. One iteration applies this rule to each row in turn:
    prediction = theta_0 * x_0 + theta_1 * x_1 + ...
    theta_j    = theta_j - ALPHA * (prediction - y) * x_j
"""

import errno
import math
import sys
from collections import namedtuple
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from decimal import Context, Decimal, localcontext
from functools import lru_cache
from itertools import islice
from numbers import Complex, Real
from operator import mul, sub

X = [(1, 3, 5), (10, 12, 8), (4, 8, 2)]  # The samples. A column of 1s is an intercept.
Y = [20, 62, 36]  # The value to predict for each row of X.
ALPHA = None  # The learning rate. None is 0.01 if that fits the data, or else WHITEN.
EPSILON = 0.001  # Stop once the error is below this.
MAX_ITERATIONS = 1000  # Stop after this many passes over the rows.
WHITEN = False  # True is a descent that fits any data, without ALPHA or EPSILON.
CUMULATIVE_ERROR = False  # True shows error1 as a running total (see the README).

Vector = Sequence[float]
Rows = Sequence[Vector]
Passes = Iterator[tuple[Vector, bool]]  # Each pass's theta, and whether it has settled.
Step = namedtuple("Step", "iteration theta error ending")
Steps = Iterator[Step]


def plain_descent(x: Rows, y: Vector, alpha: float) -> Passes:
    """Move theta down the slope of each row's squared residual, pass after pass."""
    theta, columns = [0.0] * len(x[0]), range(len(x[0]))
    while True:
        previous = tuple(theta)
        for row, target in zip(x, y):
            prediction = 0.0
            for j in columns:  # Not sum(), whose rounding varies between Pythons.
                prediction += theta[j] * row[j]
            correction = alpha * (prediction - target)
            for j in columns:
                theta[j] -= correction * row[j]
        yield tuple(theta), all(map(math.isclose, previous, theta))  # Settled?


def total_error(theta: Vector, x: Rows, y: Vector, total: float = 0.0) -> float:
    """Add each row's absolute residual, |prediction - y|, to the total."""
    columns = range(len(theta))
    for row, target in zip(x, y):
        prediction = 0.0
        for j in columns:  # Written out again: a call for each row would be slower.
            prediction += theta[j] * row[j]
        total += abs(prediction - target)
    return total


def numbered(passes: Passes, x: Rows, y: Vector, epsilon: float, limit: int) -> Steps:
    """Number the passes, and stop at the first of the four endings."""
    starting_error = total_error([0.0] * len(x[0]), x, y)
    for iteration, (theta, settled) in enumerate(passes, 1):
        error, ending = total_error(theta, x, y), None
        if not math.isfinite(error) or error > 1e6 * starting_error:
            ending = "diverged"
        elif error < epsilon:
            ending = "converged"
        elif settled:
            ending = "settled"
        elif iteration == limit:
            ending = "limit"
        yield Step(iteration, theta, error, ending)
        if ending:
            return


# The lesson ends here. Next come the cure for other data, the checks and the words.
Table = list[list[Decimal]]
PRECISE = Context(38, traps=[])  # Decimal digits to work in: a float's 17, and spare.


def dot(a: Iterable[Decimal], b: Iterable[Decimal]) -> Decimal:
    return sum(map(mul, a, b), Decimal(0))


@lru_cache(maxsize=1)  # The trial, the descent and the report all ask for it.
def whitened(x: Rows, y: Vector) -> tuple[Table, list[Decimal], Table]:
    """Return x with perpendicular unit columns, y, and the way back to x's units."""
    n, width = len(x), len(x[0])
    targets, *columns = ([Decimal(repr(v)) for v in c] for c in (y, *zip(*x)))
    kept: Table = []
    with localcontext(Context(57, traps=[])):  # Nearly parallel columns need yet more.
        rounding = [dot(column, column).sqrt() / 10**15 for column in columns]
        for j, column in enumerate(columns):
            # After its n values, a column carries its share of each original column.
            column += [Decimal(k == j) for k in range(width)]
            for earlier in kept:  # Gram-Schmidt: take out what each one explains.
                overlap = dot(column[:n], earlier)
                column = [a - overlap * b for a, b in zip(column, earlier)]
            length = dot(column[:n], column).sqrt()
            if length > dot(map(abs, column[n:]), rounding):  # If not, it is dependent.
                kept.append([value / length for value in column])
    rows = [[PRECISE.plus(column[i]) for column in kept] for i in range(n + width)]
    return rows[:n], targets, rows[n:]


def unwhitened(weights: list[Decimal], shares: list[Decimal], size: float) -> float:
    """Return one theta_j in the user's units, or 0.0 if it is only rounding."""
    value = float(dot(weights, shares))
    return value if abs(value) > 1e-30 * size * math.hypot(*shares) else 0.0


def whitened_descent(x: Rows, y: Vector) -> Passes:
    """After each row, step along the sum of all the rows' latest gradients."""
    rows, targets, back = whitened(x, y)
    rate, size = PRECISE.divide(7, 10 * len(rows)), max(map(abs, y))
    weights, step = [Decimal(0)] * len(rows[0]), [Decimal(0)] * len(rows[0])
    residuals, theta = [Decimal(0)] * len(rows), None
    while True:
        remembered, previous = residuals.copy(), theta
        with localcontext(PRECISE):  # Left before each yield, to spare the caller's.
            for i, row in enumerate(rows):
                residuals[i] = sum(map(mul, weights, row), -targets[i])  # Inlined dot.
                change = rate * (residuals[i] - remembered[i])
                for j, value in enumerate(row):
                    step[j] += change * value  # Swap this row's old gradient for new.
                    weights[j] -= step[j]
            theta = tuple(unwhitened(weights, shares, size) for shares in back)
            moved = float(max(map(abs, map(sub, residuals, remembered))))
        yield theta, moved <= size * (1e-20 if theta == previous else 1e-34)  # Settled?


def least_squares(x: Rows, y: Vector) -> tuple[Vector, list[int]]:
    """Return the best theta, solved directly, and the columns left out as dependent."""
    rows, targets, back = whitened(x, y)
    with localcontext(PRECISE):
        weights = [dot(column, targets) for column in zip(*rows)]
        best = [unwhitened(weights, shares, max(map(abs, y))) for shares in back]
    return best, [j for j, shares in enumerate(back) if not any(shares)]


def matches(theta: Vector, x: Rows, y: Vector) -> bool:
    """Say whether theta and its predictions are within 1% of least squares."""
    best, dependent = least_squares(x, y)
    spread = max(y) - min(y) or abs(y[0])
    # A gap in a float's last digit is only rounding, however large its effect.
    gaps = [0 if abs(t - b) <= 1e-15 * abs(b) else t - b for t, b in zip(theta, best)]
    for gap, value, column in zip(gaps, best, zip(*x)):
        size = max(map(abs, column))
        nil = abs(value) * size <= 1e-9 * spread and abs(gap) * size <= 0.001 * spread
        if not (abs(gap) <= 0.01 * abs(value) or nil or dependent):
            return False
    return all(abs(sum(map(mul, gaps, row))) <= 0.01 * spread for row in x)


def plain_fits(x: Rows, y: Vector) -> bool:
    """Say whether the post's settings converge on the fit within 100 passes."""
    if total_error(least_squares(x, y)[0], x, y) > 0.001 * math.sqrt(len(x)):
        return False  # With this much noise, no theta has an error below 0.001.
    *_, last = numbered(plain_descent(x, y, 0.01), x, y, 0.001, 100)
    return last.ending == "converged" and matches(last.theta, x, y)


def descend(
    x: Iterable[Iterable[float]],
    y: Iterable[float],
    alpha: "float | None" = None,
    epsilon: float = 0.001,
    max_iterations: float = 1000,
    whiten: bool = False,
) -> Steps:
    """Yield a Step for each pass. A mistyped argument raises ValueError at once."""
    x, y = as_data(x, y)
    rate, epsilon, limit = as_settings(alpha, epsilon, max_iterations, whiten)
    if whiten or (alpha is None and not plain_fits(x, y)):
        return numbered(whitened_descent(x, y), x, y, 0, int(limit))
    return numbered(plain_descent(x, y, rate), x, y, epsilon, int(limit))


def as_number(name: str, value: object) -> float:
    real = isinstance(value, (float, Real)) or not isinstance(value, Complex)
    try:
        number = float(value) if real else math.nan  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError) as failure:
        number = math.inf if isinstance(failure, OverflowError) else math.nan
    if abs(number) <= 1e100:  # Small enough to square.
        return number
    kind = "a real number" if math.isnan(number) else "from -1e100 to 1e100"
    if isinstance(value, Iterable) and not isinstance(value, str):
        kind = "one number: look for extra brackets or commas"
    raise ValueError(f"{name}: {value!r:.40} is not {kind}")


def as_list(name: str, values: object, hint: str = "") -> list[object]:
    values = values.to_numpy() if hasattr(values, "to_numpy") else values  # Frames.
    unfit = isinstance(values, (str, bytes, Set, Mapping))
    if unfit or not isinstance(values, Iterable) or getattr(values, "ndim", 1) == 0:
        raise ValueError(f"{name} must be a list, not {type(values).__name__}{hint}")
    if not 0 < len(found := list(islice(values, 10**6 + 1))) <= 10**6:
        raise ValueError(f"{name} is {'over a million long' if found else 'empty'}")
    return found


def as_data(x: object, y: object) -> tuple[Rows, Vector]:
    flat = ". For a flat X, write [(1, v) for v in ...]: the 1 is the intercept"
    rows = []
    for i, row in enumerate(as_list("X", x), 1):
        name = f"X row {i}"
        rows.append(tuple(as_number(name, value) for value in as_list(name, row, flat)))
        if len(rows[-1]) != len(rows[0]):
            raise ValueError(f"{name} has length {len(rows[-1])}, not {len(rows[0])}")
    targets = [as_number(f"Y row {i}", v) for i, v in enumerate(as_list("Y", y), 1)]
    if len(rows) != len(targets):
        raise ValueError(f"X has length {len(rows)} but Y has length {len(targets)}")
    if any(0 < max(map(abs, column)) < 1e-100 for column in (targets, *zip(*rows))):
        raise ValueError("Y or a column of X is all within 1e-100 of 0: scale it up")
    return tuple(rows), tuple(targets)


def as_settings(alpha: object, epsilon: object, limit: object, *flags: bool) -> Vector:
    if (rate := as_number("ALPHA", 0.01 if alpha is None else alpha)) <= 0:
        raise ValueError("ALPHA must be above 0, or None")
    if (tolerance := as_number("EPSILON", epsilon)) < 0:
        raise ValueError("EPSILON must be 0 or more")
    if (passes := as_number("MAX_ITERATIONS", limit)) < 1 or passes % 1:
        raise ValueError("MAX_ITERATIONS must be a whole number, 1 or more")
    for name, flag in zip(("WHITEN", "CUMULATIVE_ERROR"), flags):
        if flag not in (True, False):  # The text "False" would count as true.
            raise ValueError(f"{name} must be True or False, without quotes")
    return rate, tolerance, passes


def layout(step: Step, error1: float, error: float) -> str:
    count = f"迭代次數:{step.iteration}"  # "Iterations". 最終參數: "final parameters".
    thetas = ",".join(f"theta{j}:{value}" for j, value in enumerate(step.theta))
    if step.ending in (None, "diverged"):
        return f"{count}\n{thetas},error1:{error1}"
    return f"{count}\n最終參數:{thetas},error1:{error1}\n{count},{error}"


def report(last: Step, x: Rows, y: Vector, chose: bool, advice: str) -> Iterator[str]:
    ended, event, cause = {
        "diverged": ("Diverged", "the error blew up", "ALPHA is too large"),
        "converged": ("Converged", "the error is below EPSILON", "EPSILON is too high"),
        "settled": ("Settled", "theta no longer moves", "noise or unscaled columns"),
        "limit": ("Hit the limit", "theta still moves", "the run was cut short"),
    }[last.ending]
    yield f"{ended} at iteration {last.iteration}: {event}."
    if chose:
        yield "Whitened for this data; ALPHA = 0.01 shows the plain descent."
    best, dependent = least_squares(x, y)
    yield "Least squares: " + ", ".join(f"theta{j} = {v}" for j, v in enumerate(best))
    for j in dependent:
        yield f"Left out theta{j}'s column as dependent: many thetas fit equally well."
    constant = any(min(column) == max(column) != 0 for column in zip(*x))
    if not constant and total_error(best, x, y) > 1e-12 * sum(map(abs, y)):
        yield "The model has no intercept. To add one, start each row of X with a 1."
    if advice:
        yield f"The descent's theta does not match. Likely cause: {cause}.\n{advice}"
    else:
        yield "The descent's theta matches."


def main() -> int:
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and notebooks have none.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        x, y = as_data(X, Y)
        as_settings(ALPHA, EPSILON, MAX_ITERATIONS, WHITEN, CUMULATIVE_ERROR)
        whiten = WHITEN or (ALPHA is None and not plain_fits(x, y))
        error1 = 0.0
        for step in descend(x, y, ALPHA or 0.01, EPSILON, MAX_ITERATIONS, whiten):
            before = error1 if CUMULATIVE_ERROR else 0.0
            error1 = total_error(step.theta, x, y, before) if before else step.error
            if math.isfinite(error1):
                print(layout(step, error1, error1 - before), flush=True)
    except ValueError as mistake:
        print(*str(mistake).split(), file=sys.stderr)  # An array's repr spans lines.
        return 2
    except OSError as failure:
        sys.stdout = None  # Or else Python would flush it on exit, and fail again.
        closed = failure.errno in (errno.EPIPE, errno.EINVAL)  # Windows says EINVAL.
        sys.exit(1 if closed else f"Cannot write the output: {failure}")
    edits = ["ALPHA = None"] if ALPHA and not whiten else []
    edits += ["EPSILON = 0.001"] if float(EPSILON) != 0.001 and not whiten else []
    edits += ["MAX_ITERATIONS = 1000"] if float(MAX_ITERATIONS) < 1000 else []
    advice = "" if matches(step.theta, x, y) else "Try " + "; ".join(edits)
    print(*report(step, x, y, whiten != WHITEN, advice), sep="\n", file=sys.stderr)
    return 1 if advice else 0


if __name__ == "__main__" and (status := main()):
    sys.exit(status)  # Only on failure: a notebook shows any exit as an error.
