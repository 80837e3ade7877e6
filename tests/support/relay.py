"""A TCP relay on loopback between a browser and a test server: a network that can be made to fail."""

import contextlib
import socket
import threading

NO_WEBSOCKETS = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Relay:
    """Plain requests always pass. What becomes of websockets depends on `websockets`:

    `pass`; `refuse`, as a proxy that was never told of them does; `swallow`, where bytes vanish both ways and
    nothing is closed, as when a phone leaves its Wi-Fi; `deaf`, where only the server's bytes vanish.
    """

    def __init__(self, server):
        self.websockets = "pass"
        self._port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._websockets = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        _in_thread(self._accept)

    def _accept(self):
        while True:
            _in_thread(self._serve, self._listener.accept()[0])

    def _serve(self, browser):
        self._sockets.append(browser)
        request = browser.recv(65536)
        is_websocket = request.startswith(b"GET /ws/")
        if is_websocket and self.websockets != "pass":
            if self.websockets == "refuse":
                browser.sendall(NO_WEBSOCKETS)
            browser.close()
            return
        self._sockets.append(site := socket.create_connection(("127.0.0.1", self._port)))
        if is_websocket:
            self._websockets += [browser, site]
        site.sendall(request)
        _in_thread(self._pump, site, browser, {"swallow", "deaf"} if is_websocket else set())
        self._pump(browser, site, {"swallow"} if is_websocket else set())

    def _pump(self, source, sink, lost_when):
        lost = False
        while data := source.recv(65536):
            lost = lost or self.websockets in lost_when
            if not lost:
                sink.sendall(data)
        if not lost:
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        """Breaks the websockets that are open, and lets no new one through until told to `pass`."""
        self.websockets = "swallow"
        for each in self._websockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        for each in self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()


def _in_thread(function, *args):
    def run():
        with contextlib.suppress(OSError):
            function(*args)

    threading.Thread(target=run, daemon=True).start()
