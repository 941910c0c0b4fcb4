"""What an isolated `claude -p` needs to log in as the user does, and no more."""

import json
import os
import re
from pathlib import Path
from typing import Any

from attractor.errors import AttractorError

_LOGIN_COMMANDS = ("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh")
# A helper's key may be for a gateway or a cloud, and must not be sent anywhere else.
_LOGIN_VARIABLES = re.compile(
    r"ANTHROPIC_(\w*BASE_URL|AUTH_TOKEN|CUSTOM_HEADERS|VERTEX_\w+|FOUNDRY_\w+)|AWS_\w+|CLOUD_ML_REGION"
    r"|CLAUDE_CODE_(USE_\w+|SKIP_\w+_AUTH|OAUTH_TOKEN)|HTTPS?_PROXY|NO_PROXY|NODE_EXTRA_CA_CERTS"
)


def login() -> tuple[dict[str, Any], dict[str, str]]:
    """The part of the user's Claude Code settings that logs in, and the environment to run it in.

    ANTHROPIC_API_KEY is left out, since Claude Code would bill it in place of the subscription without asking.
    """
    path = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude") / "settings.json"
    try:
        settings = dict(json.loads(path.read_bytes().strip() or b"{}")) if path.exists() else {}
        variables = dict(settings.get("env") or {})
    except (OSError, ValueError, TypeError) as error:
        raise AttractorError(f"{path} may hold Claude Code's login, and cannot be read: {error}") from None
    environment = {name: value for name, value in os.environ.items() if name != "ANTHROPIC_API_KEY"}
    environment |= {name: str(value) for name, value in variables.items() if _LOGIN_VARIABLES.fullmatch(name)}
    return {key: settings[key] for key in _LOGIN_COMMANDS if key in settings}, environment
