from games.errors import NotFound
from games.models import Switch


def is_on(name: Switch.Name) -> bool:
    return not Switch.objects.filter(name=name, on=False).exists()


def require_on(name: Switch.Name) -> None:
    if not is_on(name):
        raise NotFound("The owner of this site has switched that off.")
