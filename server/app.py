"""The routes, and who may use them."""

import logging
import re
import traceback
from collections.abc import Callable

import msgspec
from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden, HTTPException, NotFound

from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.models.install import NotInstalled
from esmena.engine.user.settings import load_settings
from esmena.server.checking import Check
from esmena.server.languages import listing
from esmena.server.query import read_parameters, read_query
from esmena.server.response import write_response
from esmena.server.scheduler import Busy, Scheduler

_HOST = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?", re.IGNORECASE)
_EXTENSION = re.compile(r"(?:chrome|moz|safari-web|ms-browser)-extension://[\w-]{1,100}", re.ASCII)


def create_app(
    corrector: Corrector, scheduler: Scheduler, deadline: float, on_missing: Callable[[str], str] | None
) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.before_request(_admit)
    app.after_request(_add_headers)
    app.register_error_handler(Exception, _explain)

    @app.route("/v2/languages", methods=["GET", "POST"])
    def languages() -> Response:
        return _json(listing())

    @app.route("/v2/check", methods=["GET", "POST"])
    def check() -> Response:
        parameters = read_parameters(request.query_string, request.get_data(cache=False), request.user_agent.string)
        query = read_query(parameters)
        work = Check(corrector, query, query.options(load_settings().options))
        try:
            complete = scheduler.run(work.steps(), long=work.is_long, timeout=deadline)
        except NotInstalled as error:
            return _error(503, on_missing(error.name) if on_missing else str(error))
        return _json(write_response(query, work, complete))

    return app


def _admit() -> None:
    # A page can reach the loopback address under a name of its own, so the name is checked too.
    if not _HOST.fullmatch(request.headers.get("Host", "")):
        raise Forbidden("This server answers only at localhost or 127.0.0.1.")
    origin = request.headers.get("Origin")
    # An image or a script that a page loads carries no Origin, but the browser still says where it is from.
    from_page = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if from_page if origin is None else not _EXTENSION.fullmatch(origin):
        raise Forbidden("This server answers applications and browser extensions, not web pages.")


def _add_headers(response: Response) -> Response:
    response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Vary": "Origin"})
    if _EXTENSION.fullmatch(origin := request.headers.get("Origin", "")):
        response.headers["Access-Control-Allow-Origin"] = origin
        if request.method == "OPTIONS":
            response.headers["Access-Control-Allow-Methods"] = "GET, POST, OPTIONS"
            response.headers["Access-Control-Allow-Headers"] = "*"
            response.headers["Access-Control-Allow-Private-Network"] = "true"
            response.headers["Access-Control-Max-Age"] = "600"
    return response


def _explain(error: Exception) -> Response:
    if isinstance(error, NotFound):
        return _error(404, "This server has /v2/check and /v2/languages. Most clients want its address with /v2.")
    if isinstance(error, HTTPException):
        return _error(error.code or 500, error.description or error.name)
    if isinstance(error, Busy):
        return _error(503, "The server is busy with other checks. Please try again later.")
    if isinstance(error, EsmenaError):
        return _error(500, str(error))
    # Where it happened, but not its message, which may quote the text.
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("A check failed with %s:\n%s", type(error).__name__, place)
    return _error(500, f"Internal error ({type(error).__name__}).")


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), content_type="application/json; charset=utf-8")


def _error(status: int, message: str) -> Response:
    headers = {"Retry-After": "1"} if status == 503 else {}
    return Response(f"Error: {message}\n", status, headers, mimetype="text/plain")
