"""Files from the Hugging Face Hub, at pinned revisions."""

from pathlib import Path
from typing import NamedTuple

from attractor.errors import DownloadError


class Repository(NamedTuple):
    name: str
    revision: str

    def __str__(self) -> str:
        return f"{self.name}@{self.revision[:12]}"

    def fetch(self, filename: str) -> Path:
        """The file in the user's cache. Only the first use needs the network."""
        return self.cached(filename) or self.download(filename)

    def cached(self, filename: str) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.name, filename, revision=self.revision)
        return Path(found) if isinstance(found, str) else None

    def download(self, filename: str, folder: Path | None = None) -> Path:
        """Into the user's cache, unless a folder is given. That is for large files, and always shows progress."""
        from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

        from attractor.progress import download_bar

        try:
            # Asked first because it fails at once, where a download retries aloud for half a minute.
            address = hf_hub_url(self.name, filename, revision=self.revision)
            get_hf_file_metadata(address, timeout=constants.HF_HUB_ETAG_TIMEOUT)
            bar = download_bar() if folder else None
            return Path(hf_hub_download(self.name, filename, revision=self.revision, local_dir=folder, tqdm_class=bar))
        except Exception as error:  # The client lets its transport's own errors through.
            cause = error.__cause__ or error
            raise DownloadError(
                f"Could not download {filename} of {self.name} from huggingface.co "
                f"({type(cause).__name__}: {str(cause).partition(chr(10))[0]}). "
                "The first run needs a network connection; later runs work offline."
            ) from error


SMOLLM2_135M = Repository("HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac")
MINILM = Repository("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
