from typing import Any

from django.db.models import Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    """For an annotation. Unlike `Count`, it joins nothing, so several can be used at once."""
    return Subquery(rows.order_by().values(count=Func("pk", function="COUNT", output_field=IntegerField())))
