"""A web host whose downloads can be held up."""

from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Thread

from pgref.site.serving import address_of, server_for


class Host:
    def __init__(self):
        self.address = None
        self.requests = []
        # While this is clear, the largest file stops halfway.
        self.flowing = Event()
        self.flowing.set()


@contextmanager
def hosting(folder):
    host = Host()
    with server_for(folder) as server:

        class Handler(server.RequestHandlerClass.func):
            def copyfile(self, source, output):
                host.requests.append(self.path)
                content = source.read()
                with suppress(ConnectionError):
                    output.write(content[: len(content) // 2])
                    if self.path.endswith("pyodide.asm.wasm"):
                        host.flowing.wait()
                    output.write(content[len(content) // 2 :])

        server.RequestHandlerClass = partial(Handler, directory=str(folder))
        host.address = address_of(server)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.flowing.set()
            server.shutdown()
