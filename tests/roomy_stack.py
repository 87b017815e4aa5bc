"""A pytest plugin that collects and runs each test with room for all of its calls.

CPython keeps frames in 16 kB chunks, and gives a chunk back to the system as soon as it is empty.
Under pytest, middleware and templates, calls cross a chunk's edge thousands of times a second.
"""


def _with_room(function, *arguments):
    return function(*arguments)


# A frame of just over 512 kB gets a chunk of 1 MB, and later frames use the rest.
_with_room.__code__ = _with_room.__code__.replace(co_stacksize=2**16)


def pytest_make_collect_report(collector):
    runner = collector.config.pluginmanager.get_plugin("runner")
    return _with_room(runner.pytest_make_collect_report, collector)


def pytest_runtest_protocol(item, nextitem):
    runner = item.config.pluginmanager.get_plugin("runner")
    return _with_room(runner.pytest_runtest_protocol, item, nextitem)
