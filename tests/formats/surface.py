"""The public Python names, each with its arguments. Run as a script, it prints them for a release's fixture."""

import importlib
import inspect
import json

PACKAGES = ("tracker.catalog", "tracker.rules", "tracker.storage", "tracker.advisor.planner")


def arguments(thing):
    """Each argument's name, how it is passed, and whether it is required; None for what is not called."""
    if not callable(thing):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # a built-in constructor, such as an exception's
        return None
    return [[one.name, one.kind.name, one.default is one.empty] for one in parameters]


def with_members(path, thing):
    found = {path: arguments(thing)}
    if inspect.isclass(thing) and thing.__module__.startswith("tracker"):
        own = (name for base in thing.__mro__ if base.__module__.startswith("tracker") for name in vars(base))
        found |= {f"{path}.{name}": arguments(getattr(thing, name, None)) for name in own if not name.startswith("_")}
    return found


def surface():
    found = with_members("tracker.table.Table", importlib.import_module("tracker.table").Table)
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            found |= with_members(f"{package.__name__}.{name}", getattr(package, name))
    return found


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in surface().items()) + "\n}")
