"""The links in every page's header."""

from dataclasses import dataclass

from django.http import HttpRequest

from games.discovery import collect


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    order: int
    group: str = ""
    """Links of one group, such as "Tools", share a menu."""


@dataclass(frozen=True)
class Group:
    label: str
    links: list[Link]


def _groups(request: HttpRequest) -> list[Group]:
    links = [
        link for links_for in collect("games.views", "nav_links").values() for link in links_for(request)
    ]
    groups: list[Group] = []
    for link in sorted(links, key=lambda link: link.order):
        if not groups or groups[-1].label != link.group:
            groups.append(Group(link.group, []))
        groups[-1].links.append(link)
    return groups


def nav(request: HttpRequest) -> dict[str, object]:
    """A context processor. A module of `games.views` adds links by defining `nav_links(request)`."""
    if not hasattr(request, "user"):  # Refused before its session was read, as a request for a wrong host is.
        return {}
    return {"nav": lambda: _groups(request)}
