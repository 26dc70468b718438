"""Decides whether an error is the user's mistake, or a gap: something that this Python lacks."""

import errno
import importlib.util
import re
import sys
from types import ModuleType

ARGUMENTS = "arguments on the command line"
# What Python says of code that is written for Python 2, which some judges still run.
PYTHON_2 = re.compile(
    r"Missing parentheses in call to 'print'|name '(xrange|raw_input|unichr|long)' is not defined"
    r"|has no attribute '(maxint|iteritems|iterkeys|itervalues|has_key)'"
)
# Any other name that a module does not have is misspelt.
MISSING_NAMES = re.compile(
    # A browser has only a part of these modules.
    r"(hashlib|mmap|os|resource|signal|select|socket|threading|time)\.\w+"
    # A judge's Python may be old enough to have these.
    r"|fractions\.gcd|sys\.maxint|itertools\.i(zip|zip_longest|map|filter|filterfalse)"
    r"|string\.(letters|lowercase|uppercase|maketrans)"
    r"|collections\.(Callable|Hashable|Iterable|Iterator|(Mutable)?(Mapping|Sequence|Set))"
)


class MissingArgument(IndexError):
    """The program reads past the end of `sys.argv`."""


def gap_behind(error: BaseException) -> str | None:
    """What is lacking, if that is the cause."""
    match error:
        case ModuleNotFoundError(name=str(module)):
            is_misspelt = module.rpartition(".")[0] in sys.modules
            return None if is_misspelt else f"the module `{module}`"
        case ImportError(name=str(module), name_from=str(name)):
            return missing_name(module, name)
        case ImportError():
            return "the other files of your project"
        case NameError(name="SortedList" | "SortedDict" | "SortedSet") if (
            not importlib.util.find_spec("sortedcontainers")
        ):
            return "the module `sortedcontainers`"
        case AttributeError(obj=ModuleType(__name__=module), name=str(name)):
            return missing_name(module, name)
        case MissingArgument():
            return ARGUMENTS
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return "that service of an operating system"
        case FileNotFoundError(filename=name):
            return f"the file `{name}`"
        case MemoryError():
            return "the memory that the code asks for"
        case OverflowError() if re.search("C (unsigned )?long|ssize_t|index-sized", str(error)):
            return "64-bit integers in that place"
    return "Python 2" if PYTHON_2.search(str(error)) else None


def missing_name(module: str, name: str) -> str | None:
    return f"`{module}.{name}`" if MISSING_NAMES.fullmatch(f"{module}.{name}") else None
