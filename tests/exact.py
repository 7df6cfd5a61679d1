"""The judge: least squares in exact fractions, sharing no code with gd.py."""

from fractions import Fraction


def written(values):
    """Read each number as the decimal that Python prints, so 0.1 is one tenth."""
    return [Fraction(repr(float(value))) for value in values]


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def least_squares(x, y):
    """Solve the normal equations. Return theta, and whether it is the only answer."""
    columns = [written(column) for column in zip(*x)]
    system = [[dot(a, b) for b in (*columns, written(y))] for a in columns]
    for j in range(len(system)):
        if system[j][j]:
            pivot = [value / system[j][j] for value in system[j]]
            system = [[a - row[j] * b for a, b in zip(row, pivot)] for row in system]
            system[j] = pivot
    return [row[-1] for row in system], all(row[j] for j, row in enumerate(system))


def is_right(theta, x, y):
    """Say whether the predictions are within 1% of least squares, and so is theta.

    Unlike gd.py, this forgives no last digit, and judges either descent by its
    predictions alone where many thetas fit.
    """
    best, unique = least_squares(x, y)
    x, y = [written(row) for row in x], written(y)
    spread = max(y) - min(y) or abs(y[0])
    gaps = [value - want for value, want in zip(written(theta), best)]
    if len(theta) != len(best) or any(abs(dot(gaps, row)) > spread / 100 for row in x):
        return False
    for gap, want, column in zip(gaps, best, zip(*x)) if unique else ():
        size = max(map(abs, column))
        nil = abs(want) * size <= spread / 10**9
        if abs(gap) > (spread / size / 1000 if nil else abs(want) / 100):
            return False
    return True


def has_twelve_figures(theta, x, y):
    best, _ = least_squares(x, y)
    close = [abs(a - b) <= abs(b) / 10**12 for a, b in zip(written(theta), best)]
    return close == [True] * len(best)
