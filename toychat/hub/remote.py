"""Checkpoints to and from the Hugging Face Hub."""

from pathlib import Path

from huggingface_hub import CommitOperationAdd, HfApi

from toychat.hub.checkpoint import Checkpoint


def download(repo: str, revision: str | None = None) -> Checkpoint:
    def fetch(name: str, limit: int) -> bytes | None:
        return Path(HfApi().hf_hub_download(repo, name, revision=revision)).read_bytes()

    return Checkpoint.gather(fetch, repo)


def upload(checkpoint: Checkpoint, repo: str, public: bool = False) -> list[str]:
    """Upload a checkpoint's files, and return their names."""
    contents = checkpoint.contents()
    HfApi().create_repo(repo, private=not public, exist_ok=True)
    operations = [CommitOperationAdd(name, data) for name, data in contents.items()]
    HfApi().create_commit(repo, operations, commit_message="Upload a toychat model")
    return list(contents)
