"""Open edX's LTI 1.3 platform on loopback, with a course page that shows the tool in a frame.

Usage: open_edx.py TOOL_URL DATABASE. It prints the keys for course.toml as one line of JSON, and serves until it is killed.
All of LTI is Open edX's own code. Only its calls into the rest of Open edX are replaced.
"""

import json
import sys
from html import escape
from socketserver import ThreadingMixIn
from types import SimpleNamespace
from typing import Any
from unittest.mock import Mock
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path

ACTIVITY = "block-v1:org+prog1+2026+type@lti_consumer+block@sums"
urlpatterns: list[Any] = []


class Server(ThreadingMixIn, WSGIServer):
    """A browser opens connections that it does not use, so one thread would not do."""

    daemon_threads = True


def set_up_django(own_url: str, database: str) -> None:
    settings.configure(
        ALLOWED_HOSTS=["localhost"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
        INSTALLED_APPS=["django.contrib.contenttypes", "django.contrib.auth", "config_models", "lti_consumer"],
        LMS_ROOT_URL=own_url,
        PLATFORM_NAME="Test platform",
        ROOT_URLCONF=__name__,
        SECRET_KEY="only for tests",
        TEMPLATES=[{"APP_DIRS": True, "BACKEND": "django.template.backends.django.DjangoTemplates"}],
        USAGE_ID_PATTERN=r"(?P<usage_id>[^/]+)",
        USE_TZ=True,
    )
    from lti_consumer.plugin import compat

    compat.load_enough_xblock = Mock(return_value=None)
    compat.load_block_as_user = Mock(return_value=SimpleNamespace(has_score=False))
    compat.get_external_multiple_launch_urls_waffle_flag = Mock(return_value=Mock(is_enabled=Mock(return_value=False)))
    django.setup()
    urlpatterns.append(path("api/", include("lti_consumer.plugin.urls")))
    urlpatterns.extend([path("course", course_page), path("scores", stored_scores)])
    call_command("migrate", verbosity=0)


def register_tool(tool_url: str) -> Any:
    """Returns the platform's side of the registration."""
    from lti_consumer.models import LtiConfiguration

    activity = LtiConfiguration.objects.create(
        config_store="CONFIG_ON_DB",
        location=ACTIVITY,
        lti_1p3_launch_url=f"{tool_url}/lti/launch",
        lti_1p3_oidc_url=f"{tool_url}/lti/login",
        lti_advantage_ags_mode="declarative",
        version="lti_1p3",
    )
    activity.refresh_from_db()
    registration = activity.lti_1p3_passport
    registration.lti_1p3_tool_keyset_url = f"{tool_url}/lti/keys"
    registration.save()
    return registration


def course_page(request: HttpRequest) -> HttpResponse:
    """For the user whom the query describes."""
    from lti_consumer.api import get_lti_1p3_launch_start_url
    from lti_consumer.data import Lti1p3LaunchData
    from lti_consumer.models import LtiConfiguration

    launch = Lti1p3LaunchData(
        config_id=LtiConfiguration.objects.get().config_id,
        context_id="prog1",
        custom_parameters={"assignment": "sums"},
        email=request.GET["email"],
        resource_link_id=ACTIVITY,
        user_id=request.GET["user"],
        user_role=request.GET["role"],
    )
    return HttpResponse(f'<iframe width="600" height="400" src="{escape(get_lti_1p3_launch_start_url(launch))}"></iframe>')


def stored_scores(_request: HttpRequest) -> JsonResponse:
    from lti_consumer.models import LtiAgsScore

    return JsonResponse({it.user_id: [it.score_given, it.score_maximum] for it in LtiAgsScore.objects.all()})


def main(tool_url: str, database: str) -> None:
    server = Server(("127.0.0.1", 0), WSGIRequestHandler)
    # With another name than the tool's, a browser takes it for another site.
    own_url = f"http://localhost:{server.server_port}"
    set_up_django(own_url, database)
    registration, api = register_tool(tool_url), f"{own_url}/api/lti_consumer/v1"
    keys = {
        "issuer": own_url,
        "client_id": registration.lti_1p3_client_id,
        "login_url": f"{api}/launch/",
        "keys_url": f"{api}/public_keysets/{registration.passport_id}",
        "token_url": f"{api}/token/{registration.passport_id}",
    }
    server.set_app(get_wsgi_application())
    print(json.dumps(keys), flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
