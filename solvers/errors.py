"""The one error that every solver raises for input it cannot use."""


class InputError(ValueError):
    """The input is at fault. The message names the cause and the place, and is fit to show to a person."""
