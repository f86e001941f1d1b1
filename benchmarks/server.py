"""Latency of a warm one-sentence check, then errors and memory under eight clients.

Starts its own `esmena serve` on a free loopback port. Every sentence is new, so none is answered from the cache.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import count, product
from urllib.parse import urlencode

import psutil

CLIENTS = 8
LONGEST_RUN = 600
_PARTS = (
    ("ayer", "el lunes", "por la noche", "despues de comer", "esta semana"),
    ("mi hermana", "el medico", "la profesora", "un vecino de malaga", "el jefe de la estacion"),
    ("llevo", "pidio", "encontro", "vendio", "dejo"),
    ("{} cajas", "{} lapices", "{} periodicos", "{} arboles"),
    ("y nadie dijo nada", "pero ya era tarde", "aunque no hacia falta", "en el almacen"),
)


def sentences(client: int) -> Iterator[str]:
    frames = [" ".join(parts) for parts in product(*_PARTS)]
    choose = random.Random(client).choice
    return (choose(frames).format(number) for number in count(client + 2, CLIENTS + 1))


def check(connection: HTTPConnection, text: str) -> tuple[float, str]:
    began = time.perf_counter()
    try:
        connection.request("POST", "/v2/check", urlencode({"text": text, "language": "auto"}))
        response = connection.getresponse()
        body = response.read()
        if response.status != 200:
            outcome = f"HTTP {response.status}"
        else:
            outcome = "incomplete" if json.loads(body)["warnings"]["incompleteResults"] else "ok"
    except (OSError, HTTPException) as error:
        connection.close()
        outcome = type(error).__name__
    return time.perf_counter() - began, outcome


def keep_checking(port: int, client: int, until: float, limit: int | None = None) -> list[tuple[float, str]]:
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    results: list[tuple[float, str]] = []
    texts = sentences(client)
    while time.monotonic() < until and len(results) != limit:
        results.append(check(connection, next(texts)))
        if results[-1][1] != "ok":
            time.sleep(0.1)
    connection.close()
    return results


def report(title: str, results: list[tuple[float, str]]) -> bool:
    times = sorted(seconds * 1000 for seconds, _ in results)
    outcomes = Counter(outcome for _, outcome in results)
    median, slow = statistics.median(times), times[int(len(times) * 0.95)]
    print(f"{title}: median {median:.0f} ms, 95th percentile {slow:.0f} ms, {dict(outcomes)}")
    return set(outcomes) == {"ok"}


def measure(port: int, server: psutil.Process, checks: int, seconds: float) -> bool:
    warm_up = 5
    alone = keep_checking(port, CLIENTS, time.monotonic() + LONGEST_RUN, warm_up + checks)
    sound = report("one client", alone[warm_up:])
    until = time.monotonic() + seconds
    memory = [server.memory_info().rss]
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(keep_checking, port, client, until) for client in range(CLIENTS)]
        for _ in range(8):
            time.sleep(seconds / 8)
            memory.append(server.memory_info().rss)
    sound &= report(f"{CLIENTS} clients for {seconds:g} s", [each for client in clients for each in client.result()])
    print("resident MB, at the start and after each eighth:", *(f"{size / 2**20:.0f}" for size in memory))
    return sound


@contextmanager
def serving() -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "esmena.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stderr or ():
                if found := re.search(r"http://127\.0\.0\.1:(\d+)/v2", line):
                    yield int(found[1]), psutil.Process(server.pid)
                    return
                print(line, end="", file=sys.stderr)
            sys.exit(2)
        finally:
            server.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", type=int, default=200, help="by the lone client")
    parser.add_argument("--seconds", type=float, default=120, help=f"of the eight clients; at most {LONGEST_RUN}")
    arguments = parser.parse_args()
    if not 1 <= arguments.seconds <= LONGEST_RUN or not 1 <= arguments.checks <= 10_000:
        parser.error(f"--seconds runs from 1 to {LONGEST_RUN}, and --checks from 1 to 10000")
    with serving() as (port, server):
        return int(not measure(port, server, arguments.checks, arguments.seconds))


if __name__ == "__main__":
    sys.exit(main())
