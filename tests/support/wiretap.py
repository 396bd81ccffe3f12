"""A relay that keeps all that passes, to be checked against the protocol's schema."""

import collections
import json

import h11
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from support import protocol
from support.relay import Relay


class Wiretap(Relay):
    """On leaving the `with`, all that it carried is checked.

    Then it has the types of message that were `sent` to the server and `received` from it, and the
    `routes` that were served.
    """

    def __init__(self, server):
        super().__init__(server)
        self.carried = collections.defaultdict(bytes)
        self.sent, self.received, self.routes = set(), set(), set()

    def overhear(self, source, data):
        self.carried[source] += data

    def __exit__(self, kind, *failure):
        super().__exit__(kind, *failure)
        if kind is None:
            for client, server in zip(self.ends[::2], self.ends[1::2]):
                up, down = self.carried[client], self.carried[server]
                is_websocket = down.startswith(b"HTTP/1.1 101")
                (self.check_websocket if is_websocket else self.check_http)(up, down)

    def has_carried(self, kind):
        """Whether a client has sent this type of message yet."""
        return any(message["type"] == kind for client, _ in list(self.websockets)
                   for message in texts_in(self.carried[client], is_masked=True))

    def check_websocket(self, up, down):
        for message in texts_in(up, is_masked=True):
            protocol.check(protocol.CLIENT_MESSAGE, message)
            self.sent.add(message["type"])
        for frame in texts_in(down, is_masked=False):
            protocol.check_frame(frame)
            self.received |= {message["type"]
                              for message in (frame if isinstance(frame, list) else [frame])}

    def check_http(self, up, down):
        for request, asked, response, answered in exchanges_in(up, down):
            if (b"content-type", b"application/json") not in list(response.headers):
                continue
            route = protocol.route_of(request.method.decode(), request.target.decode())
            protocol.check_reply(route, response.status_code, json.loads(answered))
            if asked and "request" in protocol.ROUTES.get(route, {}):
                protocol.check(protocol.ROUTES[route]["request"], json.loads(asked))
            if response.status_code < 400:
                self.routes.add(route)


def texts_in(data, is_masked):
    """Each whole message that one side of a WebSocket has sent since its handshake."""
    stream = StreamReader()
    stream.feed_data(data.partition(b"\r\n\r\n")[2])
    text = b""
    while True:
        try:
            next(Frame.parse(stream.read_exact, mask=is_masked))
            return  # it waits for more
        except StopIteration as parsed:
            frame = parsed.value
        if frame.opcode in (Opcode.TEXT, Opcode.CONT):
            text += frame.data
            if frame.fin:
                yield json.loads(text)
                text = b""


def exchanges_in(up, down):
    """Each request that was answered in full, and its body; and then the answer, and its body."""
    as_server, as_client = h11.Connection(h11.SERVER), h11.Connection(h11.CLIENT)
    for side, data in ((as_server, up), (as_client, down)):
        if data:
            side.receive_data(data)
    while asked := read_through(as_server, as_client):
        if not (answered := read_through(as_client, as_server)):
            return
        yield *asked, *answered
        if as_server.our_state is not h11.DONE or as_client.our_state is not h11.DONE:
            return
        as_server.start_next_cycle()
        as_client.start_next_cycle()


def read_through(reader, writer):
    """A head and its body, or None if that is cut short. The other side is told what it wrote."""
    head, body = None, b""
    while (event := reader.next_event()) is not h11.NEED_DATA:
        writer.send(event)
        if isinstance(event, h11.EndOfMessage):
            return head, body
        if isinstance(event, h11.Data):
            body += event.data
        else:
            head = event
    return None
