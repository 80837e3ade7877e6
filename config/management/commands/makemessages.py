from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's own, which also collects the text of `solvers.messages`."""

    xgettext_options = [*makemessages.Command.xgettext_options, "-kMessage", "-kPluralMessage:1,2"]
