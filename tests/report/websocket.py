"""Just enough of RFC 6455 to exchange text with a browser's driver on this machine."""

import base64
import socket
import struct

TEXT, CLOSE, LAST, MASKED = 0x1, 0x8, 0x80, 0x80
MASK = b"mask"


class WebSocket:
    def __init__(self, port: int, path: str, patience: float) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), patience)
        self.stream = self.socket.makefile("rb")
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n\r\n".encode()
        )
        status = self.stream.readline()
        assert b" 101 " in status, status
        while self.stream.readline().strip():
            pass

    def send(self, text: str) -> None:
        data = bytes(byte ^ MASK[i % 4] for i, byte in enumerate(text.encode()))
        if len(data) < 126:
            head = struct.pack("!BB", LAST | TEXT, MASKED | len(data))
        else:
            head = struct.pack("!BBH", LAST | TEXT, MASKED | 126, len(data))
        self.socket.sendall(head + MASK + data)

    def receive(self) -> str:
        data, flags = b"", 0
        while not flags & LAST:
            flags, size = self.stream.read(2)
            assert flags & 0xF != CLOSE, "the browser hung up"
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
            data += self.stream.read(size)
        return data.decode()
