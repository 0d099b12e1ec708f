"""The package as a guest in its caller's process."""

import doctest
import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import earmark
import pytest
from common import HEARD, ROOT, RTTM, SAID, load, python


def test_importing_loads_no_other_module() -> None:
    code = "import os, sys, warnings; before = set(sys.modules); import earmark"
    loaded = python(f"{code}; print(*set(sys.modules) - before)").split()
    assert {name.partition(".")[0] for name in loaded} <= {"earmark", "__future__"}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_other_threads_run_during_a_job(tmp_path: Path) -> None:
    """The job waits for a pipe that only another Python thread can fill."""
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    code = f"""
import earmark, pathlib, threading
pipe = pathlib.Path({str(pipe)!r})
threading.Timer(0.2, pipe.write_text, ["we ship"]).start()
print(earmark.wer(pipe, "we shop"))
"""
    assert python(code) == "0.5\n"


def test_jobs_run_side_by_side() -> None:
    def job(words: int) -> object:
        return earmark.summarize(HEARD, words=words), earmark.wer(SAID, HEARD, str.lower)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(job, range(50, 58))) == list(map(job, range(50, 58)))


def test_a_normalizer_is_called_from_one_thread() -> None:
    threads = set()

    def note(text: str) -> str:
        threads.add(threading.get_ident())
        return text

    earmark.compare(["a b"] * 20_000, ["a"] * 20_000, note)
    assert len(threads) == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_worker_does_not_wait_for_its_parents_threads() -> None:
    code = """
import earmark, multiprocessing
def job(count): return earmark.compare(["a b"] * count, ["a"] * count).wer
job(20_000)
with multiprocessing.get_context("fork").Pool(2) as pool: print(pool.map(job, [20_000] * 2))
"""
    assert python(code) == "[0.5, 0.5]\n"


def test_ctrl_c_stops_a_job_that_calls_back() -> None:
    code = """
import earmark, os, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
calls = []
def slow(text):
    calls.append(text)
    if len(calls) == 1: os.kill(os.getpid(), signal.SIGINT)
    time.sleep(0.01)
    return text
try: earmark.wer(["a b"] * 5000, ["a"] * 5000, slow)
except KeyboardInterrupt: print(len(calls) < 10_000)
"""
    assert python(code) == "True\n"


def test_the_types_fit_the_module(tmp_path: Path) -> None:
    line = [sys.executable, "-m", "mypy.stubtest", "earmark._native"]
    subprocess.run(line, cwd=tmp_path, check=True)


def test_the_examples_in_the_docs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name, file in {"said.json": SAID, "heard.json": HEARD, "speakers.rttm": RTTM}.items():
        Path(name).write_bytes(file.read_bytes())
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples = "\n".join(
        re.findall(r"```pycon\n(.*?)```", page, re.DOTALL) + [str(earmark.__doc__)]
    )
    test = doctest.DocTestParser().get_doctest(examples, {"result": load(HEARD)}, "docs", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert not failed and attempted > 10
