"""The one error that every solver raises for input it cannot use."""


class InputError(ValueError):
    """The input is at fault. Its argument, a `Message` or text, tells a person the cause and the place."""
