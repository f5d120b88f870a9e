"""Plays a bot over aioquic's WebTransport, and comes back after a restart or a line on stdin.

It prints each ticket's request and each snapshot, as JSON lines. Inputs go over WebTransport alone.
"""

import asyncio
import hashlib
import json
import ssl
import struct
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import msgpack
import websockets
from aioquic.asyncio import QuicConnectionProtocol, connect
from aioquic.h3.connection import H3_ALPN, H3Connection
from aioquic.h3.events import DatagramReceived, HeadersReceived
from aioquic.quic.configuration import QuicConfiguration
from cryptography.hazmat.primitives.serialization import Encoding

SERVER = sys.argv[1]


def tell(**fields):
    print(json.dumps(fields), flush=True)


def tick_of(whole_snapshot):
    tick = 0
    for index, byte in enumerate(whole_snapshot[1:]):
        tick |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return tick


class Session(QuicConnectionProtocol):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.http = H3Connection(self._quic, enable_webtransport=True)
        self.sequence = 0

    def request(self, url, hashes):
        certificate = self._quic.tls._peer_certificate.public_bytes(Encoding.DER)
        if hashlib.sha256(certificate).hexdigest() not in hashes:
            raise ConnectionError("the ticket did not name this certificate")
        self.stream = self._quic.get_next_available_stream_id()
        headers = {"method": "CONNECT", "protocol": "webtransport", "scheme": "https"}
        headers |= {"authority": url.netloc, "path": url.path}
        self.http.send_headers(self.stream, [(f":{k}".encode(), v.encode()) for k, v in headers.items()])
        self.transmit()

    def send(self, frame):
        self.http.send_datagram(self.stream, msgpack.packb(frame))

    def quic_event_received(self, event):
        for event in self.http.handle_event(event):
            if isinstance(event, HeadersReceived) and (b":status", b"200") in event.headers:
                self.send({"type": "PING", "t": 0})
            elif isinstance(event, DatagramReceived):
                self.hear(msgpack.unpackb(event.data))

    def hear(self, frame):
        if isinstance(frame, bytes):
            tell(via="webtransport", payload=list(frame))
            self.sequence += 1
            # No snapshot is acknowledged, so each comes whole. It walks to and fro.
            keys = 1 + self.sequence // 30 % 2
            self.send(struct.pack("<BBHHHB", 0x10, 0, 0, self.sequence, tick_of(frame), keys))


async def webtransport(room, token):
    url, body = f"{SERVER}/.wt?room={room}", json.dumps({"token": token})
    post = lambda: json.load(build_opener(ProxyHandler({})).open(url, body.encode()))
    ticket = await asyncio.to_thread(post)
    tell(url=url, body=body)
    url = urlsplit(ticket["urls"][0])
    config = QuicConfiguration(
        alpn_protocols=H3_ALPN, max_datagram_frame_size=65536, verify_mode=ssl.CERT_NONE
    )
    async with connect(url.hostname, url.port, configuration=config, create_protocol=Session) as session:
        session.request(url, ticket["certificate_hashes"])
        await session.wait_closed()


async def visit(me):
    async with websockets.connect(f"{SERVER.replace('http', 'ws')}/ws", proxy=None) as socket:
        send = lambda kind, **fields: socket.send(msgpack.packb({"type": kind, **fields}))
        await send("HELLO", token=me.get("token"))
        if "room" in me:
            await send("JOIN_ROOM", room=me["room"])
        else:
            await send("CREATE_ROOM", game="volleyball")
            await send("SET_OPTIONS", options={"points": 25})
            await send("ADD_BOT", level="easy")
            await send("START")
        asyncio.get_running_loop().add_reader(
            sys.stdin, lambda: sys.stdin.readline() and asyncio.ensure_future(socket.close())
        )
        session = None
        try:
            async for frame in socket:
                frame = msgpack.unpackb(frame)
                if isinstance(frame, bytes):
                    tell(via="websocket", payload=list(frame))
                elif frame["type"] == "WELCOME":
                    me["token"] = frame["token"]
                elif frame["type"] == "ROOM":
                    me["room"] = frame["room"]
                    session = session or asyncio.create_task(webtransport(**me))
        finally:
            if session:
                session.cancel()


async def main():
    me = {}
    while True:
        try:
            await visit(me)
        except (OSError, websockets.WebSocketException):
            await asyncio.sleep(0.1)


asyncio.run(main())
