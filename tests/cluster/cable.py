"""The way from one server to PostgreSQL, which a test can cut without either end being told."""

import contextlib
import socket
import threading

from support.postgres import Database


class Cable(Database):
    """Use it in a `with`, as a server's store. What is sent while it is cut is held back."""

    def __init__(self, database):
        super().__init__(database.postgres, database.name)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.ends = []
        self.is_whole = threading.Event()
        self.is_cut = threading.Event()
        self.cuts_inside_a_write = False
        self.mend()

    @property
    def port(self):
        return self.listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self.accept, daemon=True).start()
        return self

    def __exit__(self, *failure):
        self.mend()
        for end in [self.listener, *self.ends]:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def cut(self):
        self.is_whole.clear()
        self.is_cut.set()

    def mend(self):
        self.is_cut.clear()
        self.is_whole.set()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                far = socket.create_connection(("127.0.0.1", self.postgres.port))
                self.ends += [near, far]
                for ends in ((near, far), (far, near)):
                    ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self.forward, args=ends, daemon=True).start()

    def forward(self, source, destination):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if self.cuts_inside_a_write and b"write_room" in data:
                    self.cuts_inside_a_write = False
                    commit = data.index(b"COMMIT")
                    self.cut()
                    destination.sendall(data[:commit])
                    data = data[commit:]
                self.is_whole.wait()
                destination.sendall(data)
            self.is_whole.wait()
        with contextlib.suppress(OSError):
            destination.shutdown(socket.SHUT_RDWR)
