"""The judge: least squares in exact fractions, sharing no code with gd.py."""

from fractions import Fraction


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def least_squares(x, y, start=None):
    """Solve the normal equations. A dependent column keeps its theta from start."""
    x = [[Fraction(value) for value in row] for row in x]
    theta = [Fraction(value) for value in start or [0] * len(x[0])]
    misses = [Fraction(target) - dot(row, theta) for row, target in zip(x, y)]
    columns = list(zip(*x))
    system = [[dot(a, b) for b in (*columns, misses)] for a in columns]
    for j in range(len(system)):
        if system[j][j]:
            pivot = [value / system[j][j] for value in system[j]]
            system = [[a - row[j] * b for a, b in zip(row, pivot)] for row in system]
            system[j] = pivot
    return [value + row[-1] for value, row in zip(theta, system)]


def is_right(theta, x, y):
    """Apply the README's definition of a match."""
    spread = Fraction(max(y)) - Fraction(min(y)) or abs(Fraction(y[0]))
    for value, best, column in zip(theta, least_squares(x, y, theta), zip(*x)):
        gap = abs(Fraction(value) - best)
        size = Fraction(max(map(abs, column)))
        if gap > abs(best) / 100 and gap * size > spread / 1000:
            return False
    return len(theta) == len(x[0])
