"""Puts a message into the active language. Views, the API's error handler and the consumer call this."""

from django.utils import translation
from django.utils.formats import number_format

from solvers.errors import InputError
from solvers.messages import Message

Translatable = Message | InputError | str


def translate(text: Translatable) -> str:
    message = text.args[0] if isinstance(text, InputError) else text
    if isinstance(message, Message):
        return message.format(translation, lambda number: number_format(number, force_grouping=True))
    return str(message)
