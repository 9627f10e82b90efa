from threading import Event, current_thread

import pytest

from floe.save.writer import Writer


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    writer.close()


def failing(error):
    def write():
        raise error

    return write


def test_a_write_is_done_on_another_thread_and_reported_once(writer):
    threads = []
    writer.submit("save", lambda: threads.append(current_thread()))
    writer.wait()
    assert len(threads) == 1 and threads[0] is not current_thread()
    assert (writer.results(), writer.results()) == ([None], [])


def test_a_slow_disk_gets_only_the_latest_write_of_each_file(writer):
    began, free, written = Event(), Event(), []
    writer.submit("save", lambda: (began.set(), free.wait(30)))
    assert began.wait(30)
    for file, number in (("save", 1), ("settings", 2), ("save", 3)):
        writer.submit(file, lambda number=number: written.append(number))
    assert writer.results() == []
    free.set()
    writer.wait()
    assert (written, writer.results()) == ([2, 3], [None] * 3)


def test_a_disk_error_is_reported_and_later_writes_go_on(writer):
    full = OSError("disk full")
    writer.submit("save", failing(full))
    writer.submit("settings", lambda: None)
    writer.wait()
    assert writer.results() == [full, None]


def test_a_bug_in_a_write_is_not_swallowed(writer):
    writer.submit("save", failing(KeyError("bug")))
    writer.wait()
    with pytest.raises(KeyError):
        writer.results()


def test_closing_finishes_what_is_waiting(writer):
    written = []
    for file in range(20):
        writer.submit(file, lambda file=file: written.append(file))
    writer.close()
    assert written == list(range(20))
