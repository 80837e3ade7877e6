"""Which features the installed libraries allow. Each is checked once, and one that is off is logged."""

import functools
import logging
import pkgutil
import sys

logger = logging.getLogger(__name__)

DIRECT_WRITE = "the direct write to sockets"
FLOOD_PROTECTION = "flood protection"
SLOW_READERS = "the cut-off of slow readers"
BODY_LIMIT = "the body limit, with the guard against Daphne-Root-Path"
HEARTBEATS = "the spreading of heartbeats"
ORDERLY_STOP = "the orderly stop"

# For each feature, methods of the libraries and the names that their code must use. Looking at the code finds
# an instance's attributes without a connection, and shows that a method which we override is still called.
_SEND = {"daphne.server:Server.create_application": "partial handle_reply"}
_BUFFER = {**_SEND, "twisted.internet.tcp:Server.doWrite": "dataBuffer offset _tempDataLen"}
INTERNALS = {
    DIRECT_WRITE: {
        **_BUFFER,
        "twisted.internet.tcp:Server.writeSomeData": "socket",
        "daphne.ws_protocol:WebSocketProtocol.sendMessage": "state STATE_OPEN _perMessageCompress",
    },
    FLOOD_PROTECTION: {
        **_SEND,
        "daphne.ws_protocol:WebSocketProtocol.processData": "onFrameEnd current_frame length",
        "daphne.ws_protocol:WebSocketProtocol.onMessage": "application_queue",
    },
    SLOW_READERS: _BUFFER,
    BODY_LIMIT: {
        "daphne.http_protocol:HTTPFactory.buildProtocol": "WebRequest",
        "twisted.web.http:HTTPChannel.lineReceived": "requestFactory _path",
        "twisted.web.http:HTTPChannel.allHeadersReceived": "gotLength",
        "twisted.web.http:HTTPChannel._maybeChooseTransferDecoder": "handleContentChunk",
        "twisted.web.http:HTTPChannel.allContentReceived": "requestReceived",
        "twisted.web.http:Request.requestReceived": "_parsePOSTFormSubmission",
    },
    HEARTBEATS: {"daphne.server:Server.timeout_checker": "connections check_timeouts"},
    ORDERLY_STOP: {"daphne.server:Server.kill_all_applications": "connections application_instance"},
}


def check_sockets() -> None:
    """For the start of any ASGI server. `server.py` checks the other features, which only it provides."""
    for feature in DIRECT_WRITE, FLOOD_PROTECTION, SLOW_READERS:
        works(feature)


@functools.cache
def works(feature: str) -> bool:
    if "daphne.server" not in sys.modules:
        return turn_off(feature, "the server is not Daphne")
    for method, names in INTERNALS[feature].items():
        try:
            code = pkgutil.resolve_name(method).__code__
        except (ImportError, AttributeError):
            return turn_off(feature, f"{method} is missing; install the pinned versions")
        if missing := set(names.split()) - {*code.co_names, *code.co_consts}:
            return turn_off(feature, f"{method} does not use {min(missing)}; install the pinned versions")
    return True


@functools.cache
def turn_off(feature: str, reason: str) -> bool:
    logger.warning("Serving without %s: %s.", feature, reason)
    return False
