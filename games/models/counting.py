from typing import Any

from django.db.models import Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any], *, distinct: str = "") -> Subquery:
    """For an annotation. Unlike `Count`, it joins nothing, so several can be used at once.

    With `distinct`, it counts the different values of that field.
    """
    template = "COUNT(DISTINCT %(expressions)s)" if distinct else "COUNT(%(expressions)s)"
    return Subquery(
        rows.order_by().values(count=Func(distinct or "pk", template=template, output_field=IntegerField()))
    )
