"""Rules such as `a_sex != b_sex and abs(a_age - b_age) <= 10`, over two people's columns."""

import ast
import re

import numpy as np
import pandas as pd

from faceattr.errors import UserError, listing

ALLOWED = (
    *(ast.Expression, ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call, ast.Constant),
    *(ast.Name, ast.Load, ast.And, ast.Or, ast.Not, ast.USub, ast.Add, ast.Sub, ast.Mult, ast.Div),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


def eligible(rule: str, people: pd.DataFrame, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Whether the rule holds for each pair, in either order. A missing value fails it."""
    people = people.rename(columns=lambda name: re.sub(r"\W", "_", name.lower())).infer_objects()
    names = _names_in(rule)
    if unknown := [
        name for name in names if name[:2] not in ("a_", "b_") or name[2:] not in people
    ]:
        raise UserError(
            f"--eligible uses {listing(unknown)}. Write a_ or b_ before one of {listing(people)}."
        )

    def holds(**sides: np.ndarray) -> np.ndarray:
        pairs = pd.DataFrame({name: people[name[2:]].to_numpy()[sides[name[0]]] for name in names})
        try:
            result = pairs.eval(rule, engine="python")
        except (TypeError, ValueError) as error:
            raise UserError(f"--eligible {rule!r} cannot be applied: {error}.") from error
        if not isinstance(result, pd.Series) or result.dtype != bool:
            raise UserError(f"--eligible {rule!r} must compare the two people's columns.")
        return (result & pairs.notna().all(axis=1)).to_numpy()

    return holds(a=a, b=b) | holds(a=b, b=a)


def _names_in(rule: str) -> set[str]:
    """Only comparisons, arithmetic and abs() get as far as being evaluated."""
    try:
        nodes = list(ast.walk(ast.parse(rule.strip(), mode="eval")))
    except SyntaxError as error:
        raise UserError(f"--eligible {rule!r} is not a valid rule: {error.msg}.") from error
    if not all(isinstance(node, ALLOWED) for node in nodes):
        raise UserError(
            f"--eligible {rule!r} may use only comparisons, arithmetic, and, or, not, abs."
        )
    return {node.id for node in nodes if isinstance(node, ast.Name)} - {"abs"}
