"""Places in a page that another part of the site may fill, by providing a template of the right name."""

from django.template import TemplateDoesNotExist
from django.template.loader import get_template


def panel(name: str) -> str | None:
    """The name, if there is such a template."""
    try:
        get_template(name)
    except TemplateDoesNotExist:
        return None
    return name
