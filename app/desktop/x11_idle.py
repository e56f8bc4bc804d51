"""Time since the last input, from X11's MIT-SCREEN-SAVER extension.

This speaks through libxcb, which Qt needs anyway. Xlib would end the process when the server goes away.
"""

import ctypes
import struct
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_uint8, c_uint32, c_void_p

_QUERY_INFO = 1
_REQUEST_CHECKED = 1
_IDLE_MS_OFFSET = 16


class _Extension(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("global_id", c_int))


class _Request(ctypes.Structure):
    _fields_ = (("count", c_size_t), ("ext", POINTER(_Extension)), ("opcode", c_uint8), ("isvoid", c_uint8))


class _Iovec(ctypes.Structure):
    _fields_ = (("base", c_void_p), ("length", c_size_t))


class _ScreenIterator(ctypes.Structure):
    # A screen's first field is its root window.
    _fields_ = (("root", POINTER(c_uint32)), ("remaining", c_int), ("index", c_int))


_SCREEN_SAVER = _Extension(b"MIT-SCREEN-SAVER", 0)


class X11Idle:
    def __init__(self, display: str) -> None:
        """Raises OSError without libxcb."""
        self._display = display.encode()
        self._connection: c_void_p | None = None
        self._free = ctypes.CDLL(None).free
        self._xcb = ctypes.CDLL("libxcb.so.1")
        for function in (self._xcb.xcb_connect, self._xcb.xcb_get_setup, self._xcb.xcb_wait_for_reply):
            function.restype = c_void_p
        self._xcb.xcb_send_request.restype = c_uint
        self._xcb.xcb_setup_roots_iterator.restype = _ScreenIterator

    def seconds(self) -> float | None:
        xcb = self._xcb
        self._connection = connection = self._connection or c_void_p(xcb.xcb_connect(self._display, None))
        if xcb.xcb_connection_has_error(connection):
            self.close()
            return None
        root = xcb.xcb_setup_roots_iterator(c_void_p(xcb.xcb_get_setup(connection))).root[0]
        # libxcb fills in the four header bytes, and uses the two vectors before ours.
        payload = ctypes.create_string_buffer(struct.pack("=4xI", root), 8)
        vectors = (_Iovec * 3)()
        vectors[2] = _Iovec(ctypes.addressof(payload), len(payload))
        request = _Request(1, ctypes.pointer(_SCREEN_SAVER), _QUERY_INFO, False)
        sequence = xcb.xcb_send_request(connection, _REQUEST_CHECKED, byref(vectors[2]), byref(request))
        reply = xcb.xcb_wait_for_reply(connection, c_uint(sequence), None)
        if not reply:
            return None
        idle_ms = c_uint32.from_address(reply + _IDLE_MS_OFFSET).value
        self._free(c_void_p(reply))
        return idle_ms / 1000

    def close(self) -> None:
        if self._connection:
            self._xcb.xcb_disconnect(self._connection)
            self._connection = None
