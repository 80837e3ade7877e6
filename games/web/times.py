"""Dates and times that a visitor types in their own zone. `js/web/times.js` names the zone."""

import zoneinfo
from datetime import UTC, datetime, tzinfo
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

FIRST_YEAR, LAST_YEAR = 2000, 2999


def check_year(value: Any) -> None:
    if not FIRST_YEAR <= value.year <= LAST_YEAR:
        raise forms.ValidationError(_("Check the year of that date."))


class LocalTimeField(forms.DateTimeField):
    default_validators = [check_year]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"), **kwargs)


class LocalDateField(forms.DateField):
    default_validators = [check_year]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **kwargs)


class ZonedForm(forms.Form):
    """Its times are read in the browser's zone, or else in the site's."""

    zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-zone": True}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, value in self.initial.items():
            if isinstance(value, datetime):  # For the script to show in the browser's zone.
                self.fields[name].widget.attrs["data-time"] = value.astimezone(UTC).isoformat()
        if self.is_bound:
            for field in self.fields.values():
                field.widget.attrs.pop("data-time", None)

    @property
    def tzinfo(self) -> tzinfo:
        try:
            return zoneinfo.ZoneInfo(self.data.get(self.add_prefix("zone"), "")[:100])
        except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
            return timezone.get_current_timezone()

    def full_clean(self) -> None:
        with timezone.override(self.tzinfo):
            super().full_clean()
