#!/usr/bin/env python3
"""Measures the feeds of a release build, on the basketball board in a 1920x1080 Xvfb of its own.

Each feed runs at its target rate, and then as fast as it can. Every update is checked to have arrived.
The clients share the machine with the board and the X server.
"""
import argparse
import contextlib
import http.client
import json
import mmap
import os
import re
import select
import socket
import statistics
import subprocess
import tempfile
import time

WIDTH, HEIGHT = 1920, 1080
FRAME = 1 / 60
CONNECTIONS = 4
HTTP_TARGET, LINES_TARGET = 2_000, 100_000


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Board:
    def __init__(self, process):
        self.input = process.stdin
        for line in process.stderr:
            if found := re.search(rb"listening on http://127.0.0.1:(\d+)", line):
                self.port = int(found[1])
                return
            print(line.decode(), end="")
        raise SystemExit("the board did not start")

    def ask(self, path, body=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST" if body else "GET", "/api/" + path, body)
            return json.load(connection.getresponse())

    def score(self):
        return int(self.ask("state")["tiles"]["home"]["value"])

    def wait_for_rest(self):
        last = 0
        while (frames := self.ask("health")["frames"]) != last or not frames:
            last = frames
            time.sleep(0.2)


def send_requests(board, seconds, rate):
    """Each connection waits for an answer before its next request."""
    request = b"POST /api/commands HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhome += 1"
    idle = [socket.create_connection(("127.0.0.1", board.port)) for _ in range(CONNECTIONS)]
    busy, sent, start = {}, 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds or busy:
        while idle and elapsed < seconds and (not rate or sent < elapsed * rate):
            busy[idle[-1]] = b""
            idle.pop().sendall(request)
            sent += 1
        for connection in select.select(list(busy), [], [], 0.001)[0]:
            data = connection.recv(1 << 16)
            busy[connection] += data
            if not data or not b"HTTP/1.1 200".startswith(busy[connection][:12]):
                raise SystemExit(f"a request failed: {busy[connection]}")
            if busy[connection].endswith(b"}\n"):
                del busy[connection]
                idle.append(connection)
    for connection in idle:
        connection.close()
    return sent


def send_lines(board, seconds, rate):
    sent, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        count = min(int(elapsed * rate) - sent, 5000) if rate else 5000
        board.input.write(b"home += 1\n" * count)
        board.input.flush()
        sent += count
        if count < 5000:
            time.sleep(0.002)
    return sent


def measure_feed(board, name, send, seconds, rate):
    board.ask("commands", "home 0")
    board.wait_for_rest()
    before, start = board.ask("health"), time.perf_counter()
    sent = send(board, seconds, rate)
    while board.score() != sent:
        if time.perf_counter() - start > seconds + 60:
            raise SystemExit(f"{sent} updates were sent, and {board.score()} arrived")
    elapsed, after = time.perf_counter() - start, board.ask("health")
    frames, late = (after[key] - before[key] for key in ("frames", "late_frames"))
    pace = f"offered {rate:,}" if rate else "flat out"
    print(f"{name}, {pace}: {sent / elapsed:,.0f} a second; {late} of {frames} frames late ({late / frames:.1%})")


def measure_latency(board, screen, trials):
    """From before the request's connection is opened until the X server's pixels differ."""
    first = len(screen) - WIDTH * HEIGHT * 4
    rows = [first + y * WIDTH * 4 for y in range(HEIGHT // 4, HEIGHT * 2 // 3, 8)]

    def look():
        return [screen[row:row + WIDTH * 4 // 3] for row in rows]

    board.ask("commands", "home 10")
    times = []
    for _ in range(trials):
        board.wait_for_rest()
        still, start = look(), time.perf_counter()
        board.ask("commands", "home += 1")
        while look() == still:
            if time.perf_counter() - start > 10:
                raise SystemExit("the screen did not change")
            time.sleep(0.0005)
        times.append(time.perf_counter() - start)
    median, worst = statistics.median(times), max(times)
    print(f"request to first changed pixel, {trials} times: median {median * 1e3:.1f} ms ({median / FRAME:.1f} frames),"
          f" worst {worst * 1e3:.1f} ms ({worst / FRAME:.1f} frames)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", help="a release build of rollboard")
    parser.add_argument("--seconds", type=float, default=10, help="the length of each run (10)")
    parser.add_argument("--trials", type=int, default=20, help="requests whose latency is measured (20)")
    parser.add_argument("--renderer", choices=["auto", "gpu", "cpu"], default="auto")
    options = parser.parse_args()

    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(running(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nolisten", "tcp",
            "-nocursor", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        environment = dict(
            os.environ, DISPLAY=f":{int(server.stdout.readline())}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy",
            XDG_STATE_HOME=folder, ROLLBOARD_TOKEN="")
        # Without its ceiling, the score moves with every update.
        preset = subprocess.check_output([options.executable, "board", "basketball", "--print"], text=True)
        with open(f"{folder}/board.yaml", "w") as file:
            file.write(preset.replace("max: 999, ", ""))
        board = Board(stack.enter_context(running(
            options.executable, "board", file.name, "--no-state", "--listen", "127.0.0.1:0", "--renderer",
            options.renderer, "--window", f"{WIDTH}x{HEIGHT}", env=environment, stdin=subprocess.PIPE,
            stderr=subprocess.PIPE)))
        print(f"renderer: {board.ask('health')['renderer']}; cores: {len(os.sched_getaffinity(0))}")
        for name, send, target in ("HTTP updates", send_requests, HTTP_TARGET), ("lines", send_lines, LINES_TARGET):
            for rate in target, None:
                measure_feed(board, name, send, options.seconds, rate)
        with open(f"{folder}/Xvfb_screen0", "rb") as file:
            measure_latency(board, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), options.trials)


if __name__ == "__main__":
    main()
