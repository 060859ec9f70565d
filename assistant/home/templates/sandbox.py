"""Jinja, cut down to what devices need, and with every step paid for."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from typing import Any

from jinja2 import TemplateSyntaxError, UndefinedError, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from assistant.home.templates import budget, functions

LARGEST_EXPONENT = 64
STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
PLAIN_METHODS = {"get", "items", "keys", "values", "lower", "upper", "title", "capitalize", "isdigit", "timestamp"}
COSTLY_METHODS = {"split", "strip", "lstrip", "rstrip", "startswith", "endswith", "find", "replace", "join", "format"}


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, LoopContext | datetime) and isinstance(value, int):
            return not attr.startswith("_")
        return isinstance(obj, str | dict | datetime) and attr in PLAIN_METHODS | COSTLY_METHODS

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A JSON field called `values` or `items` is the field.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (formatter := super().wrap_str_format(value)) is None:
            return None

        def checked(*arguments: Any, **named: Any) -> str:
            functions.check_format(value.__self__, arguments, named)
            return formatter(*arguments, **named)

        return checked

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        if getattr(__obj, "__name__", "") in COSTLY_METHODS and hasattr(__obj, "__self__"):
            budget.pay_in_advance(__obj.__self__, *args, *kwargs.values())
        return super().call(__context, __obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            functions.check_format(left, right)
        elif isinstance(left, str | list | tuple) or isinstance(right, str | list | tuple):
            raise TypeError(f"{operator} takes numbers")
        elif operator == "**" and abs(right) > LARGEST_EXPONENT:
            raise ValueError("the template needs too much time or memory")
        return super().call_binop(context, operator, left, right)


class Metering(NodeTransformer):
    """Passes every value through the filter `paid`, and every loop's items through `paid_each`."""

    def __init__(self, length: int) -> None:
        self._length = length

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if (isinstance(node, nodes.Stmt) and not isinstance(node, STATEMENTS)) or getattr(node, "recursive", False):
            raise TemplateSyntaxError("only if, for and set may be used", node.lineno)
        if isinstance(node, nodes.Filter) and node.name not in functions.FILTERS:
            raise TemplateSyntaxError(f"the filter {node.name} is not available here", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = nodes.Filter(node.iter, "paid_each", [nodes.Const(self._length)], [], None, None)
        is_value = isinstance(node, nodes.Expr) and getattr(node, "ctx", "load") == "load"
        if is_value and not isinstance(node, nodes.Const | nodes.TemplateData | nodes.Slice):
            return nodes.Filter(node, "paid", [], [], None, None)
        return node


# Taking the context keeps Jinja from working these out at compile time, where no budget holds.
@pass_context
def _paid(_: Context, value: Any) -> Any:
    budget.pay_for(value)
    return value


@pass_context
def _paid_each(_: Context, items: Collection[Any], template_length: int) -> Collection[Any]:
    budget.spend(len(items) * template_length * 4)
    return items


_SANDBOX = Sandbox(optimized=False)
_SANDBOX.filters = functions.FILTERS | {"paid": _paid, "paid_each": _paid_each}
_SANDBOX.tests = {**_SANDBOX.tests, **functions.TESTS}
_SANDBOX.globals = dict(functions.GLOBALS)


def compile_template(source: str) -> Callable[[Mapping[str, Any]], str]:
    try:
        tree = Metering(len(source)).visit(_SANDBOX.parse(source))
        template = _SANDBOX.from_string(tree.set_environment(_SANDBOX).set_lineno(1))
    except TemplateSyntaxError as error:
        advice = "; retype its curly quotes as plain ones" if set(source) & set("“”‘’") else ""
        raise ValueError(f"the template is broken: {error.message}{advice}") from None
    except (RecursionError, SyntaxError, MemoryError):
        raise ValueError("the template is nested too deeply") from None

    def render(variables: Mapping[str, Any]) -> str:
        budget.start()
        try:
            return template.render(variables).strip()
        except UndefinedError:
            return ""
        except Exception as error:  # a template can raise whatever Python can
            raise ValueError(f"the template failed: {error}") from None

    return render
