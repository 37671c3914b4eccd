"""A class's source, with what it needs from its file and nothing else.

So editing a script's search space leaves the class the same, and loading the class starts no sweep.
"""

import ast
import inspect
from pathlib import Path

from tldt.errors import UserError


def standalone_source(file: str, class_name: str) -> str:
    try:
        statements = ast.parse(Path(file).read_bytes()).body
    except OSError:
        raise UserError(
            f"{class_name} must be defined in a file, so that workers and exports can have it"
        ) from None
    if not any(isinstance(each, ast.ClassDef) and each.name == class_name for each in statements):
        raise UserError(f"{file}: define {class_name} at the top level of the file")
    imported = {name for each in statements if _is_import(each) for name in _sets(each)}
    needed, kept = {class_name, "*", "annotations"}, list[ast.stmt]()
    while True:
        found = [each for each in statements if _sets(each) & needed or _changes(each) & (needed - imported)]
        if len(found) == len(kept):
            break
        kept = found
        needed |= {name for each in kept for name in _reads(each)}
    for each in kept:
        if isinstance(each, ast.Import | ast.ImportFrom):
            each.names = [alias for alias in each.names if _bound_by(alias) in needed]
    return "\n\n".join(ast.unparse(each) for each in kept) + "\n"


def calling_file() -> str:
    """The file of whoever called the function that calls this."""
    return inspect.stack(context=0)[2].filename


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _sets(node: ast.AST) -> set[str]:
    """The module's names that a statement binds."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {_bound_by(node)}
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    if isinstance(node, ast.comprehension) or (isinstance(node, ast.If) and "__name__" in _reads(node.test)):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in _sets(child)}


def _changes(node: ast.AST) -> set[str]:
    """The names whose objects a statement may change in place, as in `table[key] = 1` or `rows.sort()`."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return set()
    if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
        return _reads(node.value)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return _reads(node.value.func)
    return {name for child in ast.iter_child_nodes(node) for name in _changes(child)}


def _reads(node: ast.AST) -> set[str]:
    """The module's names that a statement uses, leaving out the local variables of its functions."""
    if isinstance(node, ast.Name):
        return {node.id}
    names = {name for child in ast.iter_child_nodes(node) for name in _reads(child)}
    if isinstance(node, ast.FunctionDef):
        local = {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
        local |= {name for statement in node.body for name in _sets(statement)}
        return (names - local) | _reads(node.args)
    return names
