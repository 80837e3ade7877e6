"""What a client may send, as docs/protocol.md describes it."""

import json
from collections.abc import Callable
from enum import IntEnum
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from games.errors import explain
from games.rooms import bots, commands
from solvers.errors import InputError
from solvers.modes.base import Json

MAX_MOVE_ID_LENGTH = 100
SeatNumber = Annotated[int, Field(ge=1, lt=2**31)]


class CloseCode(IntEnum):
    TRY_AGAIN = 4000
    BAD_TOKEN = 4401
    KICKED = 4403
    NO_ROOM = 4404
    NO_HELLO = 4408
    TOO_MUCH = 4429


class Fields(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(Fields):
    token: str | None = None


class Configure(Fields):
    mode: str | None = None
    options: dict[str, Any] = {}


class Extend(Fields):
    seconds: int = Field(default=60, ge=1, le=3600)


class Lock(Fields):
    locked: bool = True


class Kick(Fields):
    seat: SeatNumber


class Rename(Fields):
    seat: SeatNumber
    name: str | None = None


class Names(Fields):
    dealt: bool = True


class Teams(Fields):
    count: int = Field(default=2, ge=0, le=8)

    @field_validator("count")
    @classmethod
    def _is_not_one(cls, count: int) -> int:
        if count == 1:
            raise ValueError("Choose 2 to 8 teams, or 0 for none")
        return count


class AddBot(Fields):
    strength: str = "medium"


HOST_COMMANDS: dict[str, tuple[type[Fields], Callable[..., None]]] = {
    "start": (Fields, commands.start),
    "configure": (Configure, commands.configure),
    "pause": (Fields, commands.pause),
    "resume": (Fields, commands.resume),
    "extend": (Extend, commands.extend),
    "end": (Fields, commands.end),
    "lock": (Lock, commands.lock),
    "kick": (Kick, commands.kick),
    "rename": (Rename, commands.rename),
    "names": (Names, commands.deal_names),
    "teams": (Teams, commands.split_into_teams),
    "add_bot": (AddBot, bots.add_bot),
}
"""Each message's fields, and the service that is called with them and the sender's seat as `host`."""


def parse(text: str | None) -> Json:
    if text is None:
        raise InputError("Send JSON in a text frame, not a binary one.")
    try:
        message = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"That frame is not valid JSON: {error.msg}, at character {error.pos + 1}."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("That frame's JSON is nested too deeply, or holds too long a number.") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise InputError('A message is a JSON object with a "type", such as {"type": "hello"}.')
    return message


def fields_of(message: Json, model: type[Fields]) -> Json:
    try:
        return dict(model.model_validate(message))
    except ValidationError as error:
        raise InputError(f"In “{message['type']}”, {explain(error)}") from None
