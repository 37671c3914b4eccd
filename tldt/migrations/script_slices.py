"""The statements of a script that earlier releases took a user's part to depend on."""

import ast

_IMPORT = (ast.Import, ast.ImportFrom)


def relevant_source(source: str, class_name: str) -> str:
    """Those statements, as Python writes them."""
    statements = ast.parse(source).body
    definitions = {each.name for each in statements if isinstance(each, ast.ClassDef | ast.FunctionDef)}
    # A statement that builds neither the sweep nor a definition is there for its side effect.
    explained, _ = _closure(statements, {"sweep", *definitions}, [])
    acting = [each for each in statements if each not in explained and _acts(each)]
    kept, needed = _closure(statements, {class_name, "*", "annotations"}, acting)
    for each in kept:
        if isinstance(each, _IMPORT):
            each.names = [alias for alias in each.names if _bound_by(alias) in needed]
    return "\n\n".join(ast.unparse(each) for each in kept) + "\n"


def _closure(
    statements: list[ast.stmt], needed: set[str], always: list[ast.stmt]
) -> tuple[list[ast.stmt], set[str]]:
    """The statements that set or change the `needed` names or what those read, and all of those names."""
    imported = {name for each in statements if isinstance(each, _IMPORT) for name in _sets(each)}
    kept: list[ast.stmt] = []
    while True:
        found = [
            each
            for each in statements
            if each in always or _sets(each) & needed or _changes(each) & (needed - imported)
        ]
        if len(found) == len(kept):
            return kept, needed
        kept = found
        needed = needed | {name for each in kept for name in _reads(each)}


def _acts(statement: ast.stmt) -> bool:
    if isinstance(statement, _IMPORT) or _reads(statement) & {"__name__", "sweep", "print"}:
        return False
    return bool(_changes(statement)) or any(isinstance(node, ast.Call) for node in ast.walk(statement))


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
