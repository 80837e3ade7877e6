"""How a device comes to stand for a member: by a tap the first time, and by their PIN after that."""

import math
import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.errors import Busy, NotAllowed, NotFound
from games.models import PIN_LENGTH, Device, Group, Member, Player
from games.players import tokens
from games.players.memberships import check_active
from games.players.services import new_player
from games.rooms.erasure import revoke_seats
from solvers.errors import InputError
from solvers.folding import fold
from solvers.messages import Message, PluralMessage

FREE_GUESSES = 5
MAX_LOCK_MINUTES = 24 * 60
MAX_DEVICES = 20

NO_SUCH_MEMBER = Message("This group has no such member. Ask its owner to add you.")
NEEDS_PIN = Message("Type the PIN that goes with this name. The group’s owner can tell you it.")
WRONG_PIN = Message("That name and PIN do not match. Try again, or ask the group’s owner.")


def new_pin() -> str:
    return f"{secrets.randbelow(10**PIN_LENGTH):0{PIN_LENGTH}}"


def needs_pin(member: Member) -> bool:
    return member.player_id is not None or not member.group.claiming


def member_by_id(group: Group, member_id: int) -> Member:
    member = group.members.filter(pk=member_id).first()
    if member is None:
        raise NotFound(NO_SUCH_MEMBER)
    return member


def member_by_name(group: Group, typed: str, *, pin: str) -> Member:
    """An unknown name is refused as a wrong PIN is, so that a hidden roster cannot be guessed."""
    wanted = " ".join(typed.split())
    members = list(group.members.all())
    exact = [member for member in members if member.name == wanted]
    for member in exact or [member for member in members if fold(member.name) == fold(wanted)]:
        return member
    raise NotAllowed(WRONG_PIN if pin else NEEDS_PIN)


def claim(*, member: Member, pin: str = "") -> str:
    """A new token for the member's player."""
    check_active(member.group)
    with transaction.atomic():
        member = _locked(member)
        # Raised after the commit, so that a wrong guess is counted.
        refusal = _check_pin(member, pin) if needs_pin(member) else None
        if refusal is None:
            return _add_device(member)
    raise refusal


def release(*, member: Member, digest: str) -> None:
    """A name that was tapped by mistake, and has played nothing, is free again."""
    with transaction.atomic():
        member = _locked(member)
        member.devices.filter(digest=digest).delete()
        if (player := member.player) and not member.devices.exists() and not player.seats.exists():
            Member.objects.filter(pk=member.pk).update(player=None)
            player.delete()
            return
    if player:  # The device may have a room open in another tab.
        revoke_seats(player)


def reset_pin(*, member: Member) -> None:
    """Every device that stood for them must ask again."""
    old = member.pin
    while member.pin == old:
        member.pin = new_pin()
    member.wrong_pins, member.locked_until = 0, None
    with transaction.atomic():
        member.save(update_fields=["pin", "wrong_pins", "locked_until"])
        member.devices.all().delete()
    if member.player:
        revoke_seats(member.player)


@transaction.atomic
def free_name(*, player: Player) -> None:
    """For a member's player who is being deleted: their record goes, and the roster keeps the name."""
    for member in Member.objects.filter(player=player):
        member.devices.all().delete()
        member.records.all().delete()
        Member.objects.filter(pk=member.pk).update(player=None)


def _locked(member: Member) -> Member:
    locked = Member.objects.select_for_update(no_key=True).filter(pk=member.pk).first()
    if locked is None:
        raise NotFound(NO_SUCH_MEMBER)
    return locked


def _check_pin(member: Member, typed: str) -> InputError | None:
    """After a few wrong guesses, each one locks the name for twice as long as the last."""
    now = timezone.now()
    pin = "".join(str(int(char)) if char.isdecimal() else char for char in typed if not char.isspace())
    if not pin:
        return NotAllowed(NEEDS_PIN)
    if member.locked_until and now < member.locked_until:
        return Busy(
            PluralMessage(
                "Too many wrong PINs. Wait %(count)s minute, or ask the group’s owner for a new PIN.",
                "Too many wrong PINs. Wait %(count)s minutes, or ask the group’s owner for a new PIN.",
                count=math.ceil((member.locked_until - now).total_seconds() / 60),
            )
        )
    is_right = secrets.compare_digest(tokens.digest(pin), tokens.digest(member.pin))
    member.wrong_pins = 0 if is_right else member.wrong_pins + 1
    if member.wrong_pins >= FREE_GUESSES:
        minutes = min(2 ** (member.wrong_pins - FREE_GUESSES), MAX_LOCK_MINUTES)
        member.locked_until = now + timedelta(minutes=minutes)
    member.save(update_fields=["wrong_pins", "locked_until"])
    return None if is_right else NotAllowed(WRONG_PIN)


def _add_device(member: Member) -> str:
    if member.player_id is None:
        member.player, _ = new_player()
        member.player.save()
        member.save(update_fields=["player"])
    token = tokens.new_token()
    Device.objects.create(member=member, digest=tokens.digest(token))
    stale = list(member.devices.order_by("-pk").values_list("pk", flat=True)[MAX_DEVICES:])
    Device.objects.filter(pk__in=stale).delete()
    return token
