from support.scripted import any_role
from support.studies import cli, write_config, write_dataset


def test_the_closing_lines_give_the_finding_and_what_stays_open(models):
    def reads_only_quotes(call):
        if not call.options:
            return any_role(call)
        known = [option for option in call.options if option in call.system and '- "' in call.system]
        wrong = [option for option in call.options if option in ("black coffee", "tram")]
        return (known or wrong)[0]

    models["reader"] = reads_only_quotes
    write_dataset(histories=6)
    family = [{"metric": "accuracy", "arm": "oracle", "baseline": "none"}]
    config = write_config("scripted/reader", arms=["none", "map-only", "oracle"], family=family, description="A demo.")
    said = " ".join(cli("study", config).stdout.split())
    found, unsettled = said.partition("A demo. Found")[2].split("What this study cannot settle")
    assert "(oracle), the reader is right more often than with no memory: +100.0 points" in found
    assert "can detect an effect" in found and "map-only" not in found and "oracle" not in unsettled
    assert "Whether map-only helps: +0.0 points" in unsettled and "Whether map-only leaks" in unsettled
