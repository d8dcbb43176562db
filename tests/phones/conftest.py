import asyncio
import inspect

import pytest

from tests.harness.browser import CHROMIUM, chromium


@pytest.fixture(scope="module", autouse=True)
def run():
    """Runs a coroutine on a loop that the module's tests share with their browser. A fault on it fails."""
    faults = []
    with asyncio.Runner() as runner:
        runner.get_loop().set_exception_handler(lambda _, context: faults.append(context))
        yield runner.run
    assert not faults


@pytest.fixture(scope="module")
def browser(run):
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    launch = chromium()
    yield run(launch.__aenter__())
    run(launch.__aexit__(None, None, None))


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Lets a test here be `async def`, on the loop of `run`."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    wanted = inspect.signature(pyfuncitem.obj).parameters
    pyfuncitem.funcargs["run"](pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted}))
    return True
