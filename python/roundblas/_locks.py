"""Locks that a fork waits for.

A forked child has only the thread that forked. A lock that another thread held would never be released there, and the
data that it guards could be half changed.
"""

import os
import threading
import weakref
from contextlib import AbstractContextManager, ExitStack

_locks: weakref.WeakSet[AbstractContextManager[bool]] = weakref.WeakSet()
_guard = threading.RLock()  # guards that set


class _Forking(threading.local):
    def __init__(self) -> None:
        self.held = ExitStack()


_forking = _Forking()


def new_lock() -> AbstractContextManager[bool]:
    lock = threading.RLock()  # so that a signal handler may fork in a thread that holds it
    with _guard:
        _locks.add(lock)
    return lock


def _take_all() -> None:
    _forking.held.enter_context(_guard)
    for lock in list(_locks):
        _forking.held.enter_context(lock)


def _release_all() -> None:
    _forking.held.close()


os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
