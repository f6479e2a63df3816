import os
import signal
import threading

import pytest

import lexwalk


def count_without_end(**budget):
    return lexwalk.count_walks(["A" * 9] * 9, "A" * 70, no_revisit=True, **budget)


def interrupt_soon():
    """Another thread can do this only while the solver does not hold the GIL."""
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()


@pytest.fixture(autouse=True)
def usual_handler():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_interrupts_a_call():
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        count_without_end()
    assert lexwalk.longest_path(["AB"]).exact


def test_a_handler_that_raises_nothing_lets_the_call_go_on():
    caught = []
    signal.signal(signal.SIGINT, lambda *_: caught.append(True))
    interrupt_soon()
    assert not count_without_end(time_limit=2).exact
    assert caught


def test_a_limit_gives_what_is_known_on_any_thread():
    results = []
    thread = threading.Thread(target=lambda: results.append(count_without_end(time_limit=0.05)))
    thread.start()
    thread.join()
    assert not results[0].exact


def test_a_grid_that_does_not_fit_raises_memory_error():
    with pytest.raises(MemoryError):
        lexwalk.reach_documents(["." * 2000] * 2000, memory_limit=1)
