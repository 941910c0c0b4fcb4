"""What a reader left out, by reason."""

from collections import Counter


class Skips(Counter[str]):
    """Each key is a plural with its reason, as in "lines that are not JSON"."""

    def sentence(self) -> str:
        return "Skipped: " + "; ".join(f"{what}: {count:,}" for what, count in self.items()) + "." if self else ""
