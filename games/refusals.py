"""Turns a refusal that a view lets through into a helpful page, so that bad input is never a 500."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.errors import http_status
from solvers.errors import InputError


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, InputError):
            return None
        return render(request, "refusal.html", {"detail": str(exception)}, status=http_status(exception))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405 and request.path.startswith("/api/"):
            allowed = response.get("Allow", "")
            detail = f"This route does not take {request.method}. Use {allowed}."
            return JsonResponse({"detail": detail}, status=405, headers={"Allow": allowed})
        return response
