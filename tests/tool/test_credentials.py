"""A pasted credential reaches no model, file or block. All of these are made up, and put together here."""

import json
from pathlib import Path

import pytest

from attractor.memory.state import Note
from attractor.store import states
from attractor.store.store import Store
from attractor.text.credentials import without_credentials

from support.tool import chat, folder, notes, ok

BODY = "Zq7Lm2Xw9Rt4Vb6Nc8Kd1Hf3Jg5Ps0Ya"
SECRETS = {
    "GitHub": f"ghp_{BODY}abcd",
    "GitHub, fine-grained": f"github_pat_11{BODY}_{BODY}",
    "GitLab": f"glpat-{BODY[:20]}",
    "AWS": f"AKIA{BODY[:16].upper()}",
    "AWS secret": f"aws_secret_access_key = {BODY}/k+Q1abc",
    "Anthropic": f"sk-ant-api03-{BODY}-{BODY}",
    "OpenAI": f"sk-proj-{BODY}{BODY}",
    "Google": f"AIza{BODY}a-b",
    "Slack": "xoxb" + f"-1234567890-1234567890-{BODY[:24]}",
    "Stripe": "sk_live" + f"_{BODY}",
    "JWT": f"eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{BODY}",
    "URL": f"postgres://kim:{BODY[:12]}@db.example.org/shop",
    "bearer": f"Authorization: Bearer {BODY}",
    "password": f"my password is {BODY[:12]}",
    "private key": "-----BEGIN OPENSSH "
    + f"PRIVATE KEY-----\n{BODY}{BODY}\n{BODY}==\n-----END OPENSSH PRIVATE KEY-----",
    "half a private key": "-----BEGIN RSA " + f"PRIVATE KEY-----\n{BODY}{BODY}",
}
TELLING = BODY[:12].lower()


def test_none_reaches_a_model_a_file_or_a_block_and_the_sentences_round_them_do(seeded, models):
    said = [f"I always deploy with {secret} on day {n}." for n, secret in enumerate(SECRETS.values())]
    ok("ingest", chat(*said))
    seen = [call.user for call in models.calls] + [ok("context")]
    seen += [file.read_bytes().decode(errors="replace") for file in folder().iterdir()]
    assert not any(TELLING in text.lower() for text in seen)
    assert all(f"on day {n}." in models.calls[0].user for n in range(len(said)))
    assert "I always deploy with [credential] on day 0." in notes()


@pytest.mark.parametrize(
    "text",
    [
        "See commit 3f786850e387550fdab836ed7a2dc881de23001b, order APB1234567890, at 8.8.8.8.",
        "The id is 123e4567-e89b-12d3-a456-426614174000 and the sum is sha256:" + "ab12" * 16,
        "I never reuse a password, and my token is in the vault. The token bucket2 refills.",
        "Use https://example.org:8080/a@b, git@github.com:kim/app.git or postgres://kim:${PASSWORD}@db/shop.",
        "token = get_token_v2(user); my-task-sk-learn-pipeline-for-the-nightly-job; scikit sk-learn",
    ],
)
def test_ordinary_text_hashes_and_ids_stay(text):
    assert without_credentials(text) == text


def test_one_that_a_store_already_holds_is_sent_nowhere_and_is_pointed_out(seeded, models):
    store, text = Store.from_environment(), f"I always deploy with the token {SECRETS['GitHub']}."
    held = Note(text=text, quote=text, conversation="c", date="2026-01-01T00:00:00Z")
    state = store.current().state.replace(notes=[held])
    with store.writing() as db:
        states.save(db, "ingest", state, [])
    ok("ingest", chat("I always deploy with a new token now."))
    sent = [ok("context"), ok("context", "--query", "How do I deploy?"), *(call.user for call in models.calls)]
    assert not any(TELLING in each.lower() for each in sent)
    assert f"run: attractor forget {held.id}" in " ".join(ok("show").split())


def test_the_study_importer_cuts_them_too():
    message = {"role": "user", "content": f"I deploy with {SECRETS['Anthropic']} daily."}
    Path("logs.jsonl").write_text(json.dumps({"user_id": "kim", "timestamp": "2026-01-05", "messages": [message]}))
    Path("q.csv").write_text("user_id,question,reference\nkim,How often do I deploy?,daily\n")
    ok("dataset", "import", "chats", "--from", "logs.jsonl", "--questions", "q.csv", "--out", "data")
    assert "I deploy with [credential] daily." in Path("data/kim.yaml").read_text()
