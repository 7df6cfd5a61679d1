"""Fit a linear model by stochastic gradient descent: edit the constants, then run.

The plain descent starts theta at zero. One iteration applies this rule to each row:
    prediction = theta_0 * x_0 + theta_1 * x_1 + ...
    theta_j    = theta_j - ALPHA * (prediction - y) * x_j

Type a number for ALPHA before you change plain_descent or total_error. While ALPHA is
None, the whitened descent fits most data instead, and takes over from a failing rule.
"""

import errno
import math
import sys
from collections import namedtuple
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from decimal import ROUND_HALF_EVEN, Context, Decimal, localcontext
from itertools import islice
from numbers import Complex, Real
from operator import length_hint, mul, sub
from reprlib import Repr

X = [(1, 3, 5), (10, 12, 8), (4, 8, 2)]  # The samples. A column of 1s is an intercept.
Y = [20, 62, 36]  # The value to predict for each row of X.
ALPHA = None  # The learning rate. None whitens, unless the data is exact and easy.
EPSILON = 0.001  # Stop the plain descent once its error's size is below this.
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
    theta = [0.0] * len(x[0])  # The starting value.
    columns = range(len(theta))
    while True:  # Until the function numbered() sees an ending and asks for no more.
        previous = tuple(theta)
        for row, target in zip(x, y):
            prediction = 0.0
            for j in columns:  # Not sum(), whose rounding varies between Pythons.
                prediction += theta[j] * row[j]
            correction = alpha * (prediction - target)
            for j in columns:
                theta[j] -= correction * row[j]
        settled = all(map(math.isclose, previous, theta))  # Alike to a relative 1e-9.
        yield tuple(theta), settled


def total_error(theta: Vector, x: Rows, y: Vector, total: float = 0.0) -> float:
    """Add each row's absolute residual, |prediction - y|, to the total."""
    # The total starts at 0, except that CUMULATIVE_ERROR passes in the sum so far.
    columns = range(len(theta))
    for row, target in zip(x, y):
        prediction = 0.0
        for j in columns:  # Written out again: a call for each row would be slower.
            prediction += theta[j] * row[j]
        total += abs(prediction - target)
    return total


def blown_up(theta: Vector, x: Rows, bound: float) -> bool:
    """Say whether the predictions' sizes add up to the bound or more, or to NaN."""
    predictions = (sum(map(mul, theta, row)) for row in x)
    return not sum(map(abs, predictions)) < bound


def error_or_inf(theta: Vector, x: Rows, y: Vector, bound: float) -> float:
    """Give the error, or inf if it overflows on predictions that have blown up."""
    try:
        return total_error(theta, x, y)
    except OverflowError:  # Python's ** raises this, where * would give inf.
        if blown_up(theta, x, bound):
            return math.inf
        raise


def numbered(passes: Passes, x: Rows, y: Vector, epsilon: float, limit: float) -> Steps:
    """Number the passes, and stop at the first of the four endings."""
    # A million times y is far past a mere overshoot. A y of zeros gives no scale, so it
    # takes the largest that the checks allow.
    bound = 1e6 * (sum(map(abs, y)) or 1e100)
    for iteration, (theta, settled) in enumerate(passes, 1):
        error, ending = error_or_inf(theta, x, y, bound), None
        overflowed = not math.isfinite(sum(theta))  # One inf or NaN spoils the sum.
        # After an edit, the error or the predictions alone can be huge in a good run.
        if overflowed or (not abs(error) < bound and blown_up(theta, x, bound)):
            ending = "diverged"
        elif abs(error) < epsilon:
            ending = "converged"
        elif settled:
            ending = "settled"
        elif iteration == limit:
            ending = "limit"
        yield Step(iteration, theta, error, ending)
        if ending:
            return


# The lesson ends here. Next come the cure for other data, the checks and the words.
POST_ALPHA, POST_EPSILON, POST_LIMIT = 0.01, 0.001, 1000  # The blog post's settings.
TRIAL_LIMIT = 100  # Room for the post's 89 passes, and a short wait if it fails.
MATCH = 0.01  # Within 1% of least squares counts as the fit.
ROUNDING = 1e-15  # How far off a float may be, relative to its size.
SPREADSHEET_ROUNDING = 5e-15  # The same for a spreadsheet, which keeps 15 digits.
# A float's 17 digits, and spare. A field left out would come from DefaultContext.
PRECISE = Context(38, ROUND_HALF_EVEN, Emin=-999999, Emax=999999, traps=[])

Column = list[Decimal]
Mix = dict[int, Decimal]  # A sum of x's columns: {k: its share of column k}.
Whitened = namedtuple("Whitened", "rows targets shares dependent largest_y")
Settings = namedtuple("Settings", "alpha epsilon limit whiten")


def dot(a: Iterable[Decimal], b: Iterable[Decimal]) -> Decimal:
    return sum(map(mul, a, b), Decimal(0))


def decimals(values: Iterable[float]) -> Column:
    """Read each float as the decimal that Python prints, so 0.1 is one tenth."""
    return [Decimal(repr(value)) for value in values]


def is_short(column: Vector, places: int) -> bool:
    """Say whether every value is below 1e14, with this many decimal places at most."""
    # Below 1e14, a spreadsheet's 15 digits include a decimal place, so it has not
    # rounded a value to a whole number.
    return all(abs(value) < 1e14 and value == round(value, places) for value in column)


def fine_rounding(column: Vector) -> float:
    """Give the length of the rounding that a column may have, whatever its source."""
    # Counts are exact, so allow only for whitening: 57 digits, less the 38 it keeps.
    part = 1e-19 if is_short(column, places=0) else SPREADSHEET_ROUNDING
    return part * math.hypot(*column)


def last_place(column: Vector) -> float:
    """Give the largest value's last place, if it had as many digits as the longest."""
    written = [value.normalize(PRECISE) for value in decimals(map(abs, column))]
    digits = max(len(value.as_tuple().digits) for value in written)
    return 10.0 ** (max(written).adjusted() + 1 - digits)


def rounding_per_value(column: Vector) -> float:
    """Judge by a column's own digits how far off each of its values may be."""
    # A spreadsheet shows fewer digits than it keeps.
    in_digits = last_place(column) / 2
    # The difference of two large floats is small, but keeps their coarse last bit.
    in_bits = 1 / max(value.as_integer_ratio()[1] for value in column) / 2
    # Scaling refills lost digits and bits, so allow an absolute 1e-8 in a column that
    # may have been scaled: one with a value within 10,000 of 0. That spares day numbers
    # such as 45,000, where 1e-8 is about 1 ms and may be a real difference.
    hidden = 1e-8 if min(map(abs, column)) < 1e4 else 0.0
    return max(in_digits, in_bits, hidden)


def coarse_rounding(column: Vector) -> float:
    """Give the length of the rounding that a column may have if a formula made it."""
    least = SPREADSHEET_ROUNDING * math.hypot(*column)
    if is_short(column, places=3):  # Counts, cents, milliseconds. A formula gives more.
        return least
    # Few digits may be exact, as in 0.0625, so trust eight digits of the variation at
    # least. With fewer, the square of one night's modified Julian days would pass for a
    # straight line.
    mean = math.fsum(column) / len(column)
    most = 1e-8 * math.dist(column, [mean] * len(column))
    return max(least, min(rounding_per_value(column) * math.sqrt(len(column)), most))


def most_left_without_one(shares: dict[int, float], hypots: dict[int, float]) -> float:
    """Give the most that would be left of a mix without one of the kept columns."""
    # The part of column k that the other kept ones cannot replace is 1 / hypots[k].
    return max((shares[k] / hypots[k] for k in hypots), default=0)


def is_dependent(
    mix: Mix, left: float, hypots: dict[int, float], fine: Vector, coarse: Vector
) -> bool:
    """Say whether a mix of columns, whose length is `left`, is only rounding."""
    shares = {k: abs(float(share)) for k, share in mix.items()}
    # In doubt, keep the column: allow coarse rounding only on the sign of a formula.
    # That is a source which brings six digits all at once. Chance seldom does, and
    # powers close in a few at a time.
    rounding = coarse if most_left_without_one(shares, hypots) > 1e6 * left else fine
    return left <= sum(shares[k] * rounding[k] for k in shares)


def part_left(column: Column, first_square: Decimal) -> float:
    """Give the part of a column's length that is left, from its square at the start."""
    # A float has too few digits to tell a column from an exact multiple of it, so the
    # two tie. A multiple that was rounded may come out ahead or behind.
    return math.sqrt(dot(column, column) / first_square) if first_square else 0.0


def gram_schmidt(x: Rows, pivot: bool) -> tuple[list[Column], list[Mix]]:
    """Turn each column that is not dependent into a unit, and take it out of the rest.

    Go in the typed order, or pivot: take next the one with most of its length left.
    """
    columns = [decimals(column) for column in zip(*x)]
    fine = [fine_rounding(column) for column in zip(*x)]
    coarse = [coarse_rounding(column) for column in zip(*x)]
    waiting, kept = list(range(len(columns))), []
    mixes = [{j: Decimal(1)} for j in waiting]  # What each column is made of.
    hypots: dict[int, float] = {}  # For each kept column, the hypot of all its shares.
    with localcontext(PRECISE) as context:
        context.prec = 57  # 38 digits to keep, and 19 for near-parallel columns.
        squares = [dot(column, column) for column in columns]
        while waiting:
            j = waiting.pop(0)
            length = dot(columns[j], columns[j]).sqrt()
            if is_dependent(mixes[j], float(length), hypots, fine, coarse):
                continue
            kept.append(j)
            columns[j] = [value / length for value in columns[j]]
            mixes[j] = {k: share / length for k, share in mixes[j].items()}
            for k, share in mixes[j].items():  # Quicker than redoing every hypot.
                hypots[k] = math.hypot(hypots.get(k, 0), share)
            for w in waiting:
                overlap = dot(columns[w], columns[j])
                columns[w] = [a - overlap * b for a, b in zip(columns[w], columns[j])]
                for k, share in mixes[j].items():
                    mixes[w][k] = mixes[w].get(k, 0) - overlap * share
            if pivot:  # Among equals, the first typed goes first.
                waiting.sort(key=lambda w: (-part_left(columns[w], squares[w]), w))
    return [columns[j] for j in kept], [mixes[j] for j in kept]


def remixed(x: Rows, y: Vector, pivot: bool) -> Whitened:
    """Remix x into perpendicular columns of length 1, leaving out dependent ones."""
    units, mixes = gram_schmidt(x, pivot)
    # plus() rounds back to 38 digits, which makes every pass quicker.
    rows = [[PRECISE.plus(unit[i]) for unit in units] for i in range(len(x))]
    shares = [[PRECISE.plus(mix.get(j, 0)) for mix in mixes] for j in range(len(x[0]))]
    dependent = [j for j, column_shares in enumerate(shares) if not any(column_shares)]
    return Whitened(rows, decimals(y), shares, dependent, max(map(abs, y)))


def gain(data: Whitened, x: Rows) -> float:
    """Give the most that whitening enlarges a column, and so its rounding."""
    pairs = zip(data.shares, zip(*x))
    return max(math.hypot(*shares) * math.hypot(*column) for shares, column in pairs)


def swing(data: Whitened, x: Rows) -> float:
    """Give the most that one column moves the fit, whatever its offset and unit."""
    ranges: Vector = [max(column) - min(column) for column in zip(*x)]
    return max(abs(t) * extent for t, extent in zip(least_squares(data), ranges))


def whitened(x: Rows, y: Vector) -> Whitened:
    """Whiten x in the typed order, or with pivoting if that does better."""
    typed = remixed(x, y, pivot=False)
    if not typed.dependent:
        return typed
    # If the first columns are very alike, theta can be wild, and real columns after
    # them pass for rounding. A wide table must lose some anyway, so it tries readily.
    # Others wait longer, since pivoting takes time and can keep mere rounding. Both
    # gains were set by trial, on smooth curves and on tables with computed columns.
    wide = len(x[0]) > len(set(map(tuple, x)))  # More columns than distinct rows.
    if gain(typed, x) <= (1e3 if wide else 1e11):
        return typed
    pivoted = remixed(x, y, pivot=True)
    # Keep the most columns. On a tie, pivoting may drop a date, or real columns whose
    # terms rightly cancel, so it wins only on a wide table and for a far tamer fit.
    # By trial, a factor below 1e3 loses more such columns, and one above it leaves more
    # smooth curves wild.
    far_tamer = wide and swing(typed, x) > 1e3 * swing(pivoted, x)
    preferred = (pivoted, typed) if far_tamer else (typed, pivoted)
    return min(preferred, key=lambda attempt: len(attempt.dependent))


def unwhitened(weights: list[Decimal], data: Whitened) -> Vector:
    """Turn the weights of the whitened columns into theta, in the user's units."""
    theta = []
    for shares in data.shares:
        value = float(dot(weights, shares))
        noise = 1e-30 * data.largest_y * math.hypot(*shares)  # The last 8 of 38 digits.
        theta.append(value if abs(value) > noise else 0.0)
    return tuple(theta)


def whitened_descent(data: Whitened) -> Passes:
    """After each row, step along the sum of all the rows' latest gradients."""
    rows, targets = data.rows, data.targets
    # 0.7 / rows suits any whitened data. By trial, it is near the quickest to settle.
    rate = PRECISE.divide(7, 10 * len(rows))
    columns = range(len(rows[0]))
    weights, step = [Decimal(0)] * len(columns), [Decimal(0)] * len(columns)
    residuals, theta = [Decimal(0)] * len(rows), None
    while True:
        remembered, previous = residuals.copy(), theta
        with localcontext(PRECISE):  # Left before each yield, to spare the caller's.
            for i, row in enumerate(rows):
                residual = -targets[i]
                for j in columns:
                    residual += weights[j] * row[j]
                change = rate * (residual - remembered[i])
                residuals[i] = residual
                for j in columns:
                    step[j] += change * row[j]  # Swap this row's old gradient for new.
                    weights[j] -= step[j]
            theta = unwhitened(weights, data)
            moved = float(max(map(abs, map(sub, residuals, remembered))))
        # Theta can repeat by chance, so the residuals must be still too, to 20 digits.
        at_rest = theta == previous and moved <= 1e-20 * data.largest_y
        # A tiny theta's last digits may never stop changing. So also stop when the
        # residuals move only in the last 4 of their 38 digits: no pass can do better.
        # A theta whose effect is under 1e-22 of the largest y may get under 12 digits.
        out_of_digits = moved <= 1e-34 * data.largest_y
        yield theta, at_rest or out_of_digits


def least_squares(data: Whitened) -> Vector:
    """Solve for the best theta directly, with 0 for each dependent column."""
    with localcontext(PRECISE):
        return unwhitened([dot(unit, data.targets) for unit in zip(*data.rows)], data)


def lacks_intercept(best: Vector, data: Whitened, x: Rows, y: Vector) -> bool:
    """Say whether a column of 1s, added last, would get a theta beyond rounding."""
    slight = 1e-13  # Well above a spreadsheet's rounding, which arithmetic can enlarge.
    if any(max(c) - min(c) < slight * abs(c[0]) for c in zip(*x)):
        return False  # A constant column is an intercept.
    # The 1s must stay last, so this cannot pivot. Use only the columns that the fit
    # kept, or the typed order may lose real ones, and the 1s would fill the gap.
    kept = [j for j in range(len(x[0])) if j not in data.dependent]
    with_ones = remixed([[row[j] for j in kept] + [1.0] for row in x], y, pivot=False)
    intercept = least_squares(with_ones)[-1]
    # Rounding in y, or in a term of a prediction, reaches a theta through its shares.
    terms = (t * value for row in x for t, value in zip(best, row))
    rounding = slight * math.hypot(*y, *terms) * math.hypot(*with_ones.shares[-1])
    return abs(intercept) > rounding


def matches(theta: Vector, best: Vector, x: Rows, y: Vector, each_theta: bool) -> bool:
    """Say whether the predictions, and each theta if asked, are within 1% of best."""
    if len(theta) != len(best):  # An edit may have added a column, or dropped one.
        return False
    spread = max(y) - min(y) or abs(y[0])  # A constant y goes by its size.
    pairs = zip(theta, best)
    # A gap in a float's last digit is only rounding, however large its effect.
    gaps = [0 if abs(t - b) <= ROUNDING * abs(b) else t - b for t, b in pairs]
    for gap, value, column in zip(gaps, best, zip(*x)):
        size = max(map(abs, column))
        # Nothing is within 1% of zero, so a theta of no effect need only stay slight.
        no_effect = abs(value) * size <= 1e-9 * spread  # Finer than data is measured.
        excused = no_effect and abs(gap) * size <= MATCH / 10 * spread
        if each_theta and not (abs(gap) <= MATCH * abs(value) or excused):
            return False
    return all(abs(sum(map(mul, gaps, row))) <= MATCH * spread for row in x)


def copied(x: Rows, y: Vector) -> tuple[Rows, Vector]:
    """Copy the data for a descent and its error, which an edit may change in place."""
    return [list(row) for row in x], list(y)


def is_exact_and_large(best: Vector, x: Rows, y: Vector) -> bool:
    """Say whether data is as the post's settings need: no noise, and no tiny y."""
    size = math.fsum(map(abs, y))  # Not sum(), which can put ten 0.1s below 1.
    # Not total_error, in which a student's penalty would count as noise.
    noise = sum(abs(sum(map(mul, best, row)) - target) for row, target in zip(x, y))
    exact = noise <= 1e-9 * size  # Finer than data is measured.
    large = size >= 1  # So that the post's epsilon is a thousandth of it at most.
    return exact and large  # Or else a run can converge beside the fit.


def plain_fits(x: Rows, y: Vector, data: Whitened) -> bool:
    """Say whether the post's settings suit the data, and soon converge on its fit."""
    if data.dependent:
        return False
    best = least_squares(data)
    if not is_exact_and_large(best, x, y):
        return False
    rows, targets = copied(x, y)
    passes = plain_descent(rows, targets, POST_ALPHA)
    steps = numbered(passes, rows, targets, POST_EPSILON, TRIAL_LIMIT)
    converged = (step for step in steps if step.ending == "converged")
    return any(matches(step.theta, best, x, y, each_theta=True) for step in converged)


def choose(
    x: Rows, y: Vector, settings: Settings
) -> tuple[str, Steps, "Whitened | None"]:
    """Pick the descent. Return its name, its steps, and any whitening that was done."""
    alpha, epsilon, limit, whiten = settings
    data = None
    if whiten or alpha is None:
        data = whitened(x, y)
        if whiten or not plain_fits(x, y, data):
            steps = numbered(whitened_descent(data), x, y, epsilon=0, limit=limit)
            return "whitened", steps, data
        alpha = POST_ALPHA
    return "plain", numbered(plain_descent(x, y, alpha), x, y, epsilon, limit), data


def descend(
    x: Iterable[Iterable[float]],
    y: Iterable[float],
    alpha: "float | None" = None,
    epsilon: float = POST_EPSILON,
    max_iterations: float = POST_LIMIT,
    whiten: bool = False,
) -> Steps:
    """Yield a Step for each pass. A mistyped argument raises ValueError at once."""
    x, y = as_data(x, y)
    settings = as_settings(alpha, epsilon, max_iterations, whiten)
    _, steps, _ = choose(x, y, settings)
    return steps


# The checks. Each raises ValueError with a line that names what was mistyped.
LONGEST = 10**6  # Stops an endless X or Y before it fills the memory.
SMALLEST, LARGEST = 1e-100, 1e100  # Their squares and ratios still fit in a float.


def unwrapped(value: object) -> object:
    """Have a frame, an array or a NumPy number hand over plain Python values."""
    if hasattr(value, "iter_rows"):  # Polars.
        return list(value.iter_rows())
    if hasattr(value, "itertuples"):  # pandas.
        return list(value.itertuples(index=False, name=None))
    return value.tolist() if hasattr(value, "tolist") else value


def shown(value: object) -> str:
    """Write a value on one line, cut short if it is long."""
    brief = Repr()
    brief.maxother = brief.maxstring = 120  # Room for a date and its time zone.
    return " ".join(brief.repr(value).split())


def fault(value: object, number: float) -> str:
    """Say why a value was refused, given the number that it read as, or else NaN."""
    if not math.isnan(number):
        return "is outside the range -1e100 to 1e100"
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        hint = "look for an extra comma, bracket or column"
        return f"is a collection where one number belongs: {hint}"
    return "is not a plain number, such as -1234.5"


def as_number(name: str, value: object) -> float:
    """Read a real number. It may be in quotes, or alone in a row, as in a column Y."""
    if not isinstance(value, (float, int)):  # Most are, and unwrapping is slow.
        value = unwrapped(value)
        if isinstance(value, (list, tuple)) and len(value) == 1:
            value = unwrapped(value[0])
    # NumPy's clongdouble has no plain value, and float() would drop its imaginary part.
    real = isinstance(value, (float, int, Real)) or not isinstance(value, Complex)
    try:
        number = float(value) if real else math.nan  # type: ignore[arg-type]
    except (TypeError, ValueError):
        number = math.nan
    except OverflowError:
        number = math.inf
    if abs(number) <= LARGEST:
        return number
    raise ValueError(f"{name}: {shown(value)} {fault(value, number)}")


def check_length(name: str, length: int) -> None:
    """Refuse more rows or values than the script will hold."""
    if length > LONGEST:
        raise ValueError(f"{name} is over a million long")


def as_list(name: str, values: object, hint: str = "") -> list[object]:
    """Read anything that holds values in order."""
    # Unwrapping copies a whole frame or array, so check its length first.
    if hasattr(values, "shape") or hasattr(values, "tolist"):
        check_length(name, length_hint(values))  # Not len(): a NumPy number has none.
    values = unwrapped(values)
    unfit = isinstance(values, (str, bytes, Set, Mapping))
    if unfit or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {type(values).__name__}{hint}")
    found = list(islice(values, LONGEST + 1))
    check_length(name, len(found))
    if not found:
        raise ValueError(f"{name} is empty")
    return found


def as_data(x: object, y: object) -> tuple[Rows, Vector]:
    """Read X and Y as floats, in shapes that agree."""
    hint = ". For a flat X, write [(1, v) for v in ...]: the 1 is the intercept"
    rows = []
    for i, row in enumerate(as_list("X", x), 1):
        name = f"X row {i}"
        rows.append([as_number(name, value) for value in as_list(name, row, hint)])
        if len(rows[-1]) != len(rows[0]):
            raise ValueError(f"{name} has length {len(rows[-1])}, not {len(rows[0])}")
    targets = [as_number(f"Y row {i}", v) for i, v in enumerate(as_list("Y", y), 1)]
    if len(rows) != len(targets):
        raise ValueError(f"X has length {len(rows)} but Y has length {len(targets)}")
    if any(0 < max(map(abs, column)) < SMALLEST for column in (targets, *zip(*rows))):
        raise ValueError("Y or a column of X is all within 1e-100 of 0: scale it up")
    return rows, targets


def as_switch(name: str, value: object) -> bool:
    """Read True or False, and not the text "False", which would count as true."""
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, without quotes")
    return bool(value)


def as_settings(alpha: object, epsilon: float, limit: float, whiten: bool) -> Settings:
    """Read the constants that steer the descent."""
    if alpha is not None:
        alpha = as_number("ALPHA", alpha)
        if alpha <= 0:
            raise ValueError("ALPHA must be above 0, or None")
    epsilon = as_number("EPSILON", epsilon)
    if epsilon < 0:
        raise ValueError("EPSILON must be 0 or more")
    limit = as_number("MAX_ITERATIONS", limit)
    if limit < 1 or limit % 1:
        raise ValueError("MAX_ITERATIONS must be a whole number, 1 or more")
    return Settings(alpha, epsilon, limit, as_switch("WHITEN", whiten))


# The words: the post's lines on standard output, then the report on standard error.
ENDINGS = {  # How the run ended, what happened, and what may help after a miss.
    "diverged": (
        "Diverged",
        "predictions blew up",
        "Scaling the columns or a smaller ALPHA",
    ),
    "converged": ("Converged", "error is below EPSILON", "A smaller EPSILON"),
    "settled": ("Settled", "theta has all but stopped", "A smaller ALPHA"),
    "limit": ("Hit the limit", "passes ran out", "A larger MAX_ITERATIONS"),
    None: ("Stopped", "loop ended", "A longer loop"),  # Only after an edit to the loop.
}


def layout(step: Step, error1: float, error: float) -> str:
    """Lay out one step as the post does."""
    count = f"迭代次數:{step.iteration}"  # "Iterations". 最終參數: "final parameters".
    thetas = ",".join(f"theta{j}:{value}" for j, value in enumerate(step.theta))
    if step.ending in (None, "diverged"):
        return f"{count}\n{thetas},error1:{error1}"
    return f"{count}\n最終參數:{thetas},error1:{error1}\n{count},{error}"


def print_steps(steps: Steps, x: Rows, y: Vector, cumulative: bool) -> Step:
    """Print each step as it comes, and return the last."""
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and notebooks have none.
        sys.stdout.reconfigure(encoding="utf-8")
    step = Step(0, (), math.nan, None)  # An edited loop may end before its first pass.
    error1 = 0.0
    for step in steps:
        # Hide a divergence's overflow, but show an edited error's own inf or NaN.
        if step.ending == "diverged" and not math.isfinite(step.error):
            break
        before = error1 if cumulative else 0.0
        # Added row by row, as in the post, so that its last digits are the same.
        error1 = total_error(step.theta, x, y, before) if cumulative else step.error
        lines = layout(step, error1, error1 - before)
        try:
            print(lines, flush=True)
        except OSError as failure:
            sys.stdout = None  # Or else Python would flush it on exit, and fail again.
            closed = failure.errno in (errno.EPIPE, errno.EINVAL)  # EINVAL on Windows.
            sys.exit(1 if closed else f"Cannot write the output: {failure}")
    return step


def report(name: str, last: Step, data: Whitened, x: Rows, y: Vector) -> int:
    """Print the closing report. Return the exit status: 0 for a match, or else 1."""
    ended, event, remedy = ENDINGS[last.ending]
    lines = [f"{ended} at iteration {last.iteration}: the {name} descent's {event}."]
    best = least_squares(data)
    thetas = ", ".join(f"theta{j} = {value}" for j, value in enumerate(best))
    lines.append(f"Least squares: {thetas}")
    if left_out := ", ".join(f"theta{j}" for j in data.dependent):
        lines.append(f"Least squares leaves out each dependent column: {left_out}.")
        lines.append(
            "Many thetas fit equally well, to within the rounding that X may have."
        )
    if lacks_intercept(best, data, x, y):
        lines.append("The model has no intercept. To add one, start X's rows with a 1.")
    # The plain descent keeps dependent columns, so it heads for a different best theta.
    each_theta = name == "whitened" or not data.dependent
    matched = matches(last.theta, best, x, y, each_theta)
    if each_theta:
        verdict = "theta matches" if matched else "theta does not match"
    else:
        verdict = "predictions match" if matched else "predictions do not match"
    lines.append(f"The {name} descent's {verdict}.")
    if not matched:
        lines.append(f"{remedy} may help. These settings fit without plain_descent:")
        lines.append(f"Try WHITEN = True; MAX_ITERATIONS = {POST_LIMIT}")
    print(*lines, sep="\n", file=sys.stderr)
    return 0 if matched else 1


def main() -> int:
    """Check the constants, descend, print and report. Return the exit status."""
    try:
        x, y = as_data(X, Y)
        settings = as_settings(ALPHA, EPSILON, MAX_ITERATIONS, WHITEN)
        cumulative = as_switch("CUMULATIVE_ERROR", CUMULATIVE_ERROR)
    except ValueError as mistake:
        print(mistake, file=sys.stderr)
        return 2
    rows, targets = copied(x, y)  # The report judges x and y as they were typed.
    name, steps, data = choose(rows, targets, settings)
    last = print_steps(steps, rows, targets, cumulative)
    if name == "whitened" and not settings.whiten:
        print("ALPHA = None chose the whitened descent.", file=sys.stderr)
        print("plain_descent and EPSILON had no part in this fit.", file=sys.stderr)
        print(f"To use them, type ALPHA = {POST_ALPHA}.", file=sys.stderr)
    return report(name, last, data or whitened(x, y), x, y)


if __name__ == "__main__" and (status := main()):
    sys.exit(status)  # Only on failure: a notebook shows any exit as an error.
