"""Reading ratings."""

from datetime import date, timedelta

from games.models import FIRST_RATING, Player, Rating, RatingChange, Round


def rating_of(player: Player | None, mode: str) -> float:
    """The rating as shown; `FIRST_RATING` for someone who has played no rated round."""
    if player is None or player.pk is None:
        return FIRST_RATING
    value = Rating.objects.filter(player=player, mode=mode).values_list("value", flat=True).first()
    return FIRST_RATING if value is None else value


def rating_change(player: Player | None, round_: Round) -> RatingChange | None:
    return RatingChange.objects.filter(round=round_, rating__player=player).first() if player else None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
