import pytest

from support.server import TOKEN, messages
from support.studies import spawn

pytestmark = pytest.mark.slow


def test_no_input_draws_a_500_and_replies_fit_the_schema(server):
    server.seed()
    server.ok("POST", "/ingest-transcript", messages("I only drink green tea."))
    result = spawn(
        *("run", f"{server.url}/openapi.json", "--header", f"Authorization: Bearer {TOKEN}"),
        *(
            "--checks",
            "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
        ),
        *("--phases", "coverage,fuzzing", "--max-examples", 15, "--seed", 1, "--request-timeout", 120),
        *("--suppress-health-check", "all", "--generation-database", "none"),
        name="schemathesis",
    )
    assert result.returncode == 0, result.stdout
    assert server.log.read_text().count(" 400\n") > 50
