"""Stand-ins for what Pyodide imports at every start and we never use.

The event loop, the package installer and package resources bring in half of the modules that
Pyodide loads. We call one synchronous function, so each stand-in has only what Pyodide's start-up
uses. A stand-in also imports the same JavaScript objects as its original, because Pyodide's memory
snapshot (`web/lib/python/snapshot.ts`) expects them.
"""

from speed_site.files import FileBytes

STAND_INS: FileBytes = {
    "asyncio/__init__.py": b"""
class InvalidStateError(Exception): pass
class CancelledError(BaseException): pass
def get_event_loop(*args): raise RuntimeError("this runtime has no event loop")
get_running_loop = ensure_future = get_event_loop
""",
    # `inspect` makes its constants from these flags, which are from Include/cpython/code.h.
    "dis.py": b"""
COMPILER_FLAG_NAMES = {1 << bit: name for bit, name in enumerate(
    "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE "
    "ITERABLE_COROUTINE ASYNC_GENERATOR".split()
)}
""",
    "importlib/resources/__init__.py": b"abc = None",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from collections import UserString
from pyodide_js import loadedPackages
from site import getsitepackages
SITE_PACKAGES, DSO_DIR = UserString(getsitepackages()[0]), UserString("/usr/lib")
def init_loaded_packages(): pass
""",
}
