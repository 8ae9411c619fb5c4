"""Checkpoints to and from the Hugging Face Hub.

The cache, the token, offline mode and HF_ENDPOINT are all huggingface_hub's own.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub import (
    CommitOperationAdd,
    CommitOperationDelete,
    HfApi,
    errors,
    get_hf_file_metadata,
    get_token,
    hf_hub_download,
    hf_hub_url,
)

from toychat.hub.card import named, write_card
from toychat.hub.checkpoint import Checkpoint, check_size
from toychat.hub.config import CARD, CONFIG, Config
from toychat.hub.sources import Token, check_id
from toychat.messages import ToychatError

BLANK = {".gitattributes", CARD}  # what the Hub puts into a new repo


class Published(NamedTuple):
    url: str
    private: bool
    files: list[str]


def download(repo: str, revision: str | None = None, token: Token = None) -> Checkpoint:
    """Fetch a checkpoint's own files, all from one commit. `token=False` asks as a stranger would."""

    def fetch(name: str, limit: int) -> bytes | None:
        nonlocal revision
        try:
            if not offline:
                told = hf_hub_download(repo, name, revision=revision, token=token, dry_run=True)
                check_size(name, told.file_size or 0, limit)
            path = Path(hf_hub_download(repo, name, revision=revision, token=token, local_files_only=offline))
        except errors.EntryNotFoundError as error:
            if isinstance(error, errors.LocalEntryNotFoundError) and name != CARD:
                raise
            return None
        except (errors.HTTPError, OSError) as error:
            if isinstance(error, errors.HfHubHTTPError) or getattr(error, "errno", None):
                raise
            raise ToychatError(
                "The download of {file} from {repo} was cut short. Try again.", file=name, repo=repo
            ) from error
        revision = path.parent.name  # the cache names a folder after its commit
        check_size(name, path.stat().st_size, limit)
        return path.read_bytes()

    check_id(repo)
    with _explained(repo):
        offline = not _answers(repo, revision, token)
        checkpoint = Checkpoint.gather(fetch, repo)
    if token is False and checkpoint.config.encoder:
        raise ToychatError(
            "{where} needs a pretrained encoder, which only this computer's owner may download.", where=repo
        )
    return checkpoint


def _answers(repo: str, revision: str | None, token: Token) -> bool:
    """Whether the Hub is there to ask. Asking once spares the client's long retries, and its habit of
    serving a private repo from the cache to someone whom the Hub has just refused."""
    try:
        get_hf_file_metadata(hf_hub_url(repo, CONFIG, revision=revision), token=token)
    except errors.RemoteEntryNotFoundError:
        pass
    except (errors.HTTPError, errors.OfflineModeIsEnabled) as error:
        refused = isinstance(error, errors.HfHubHTTPError) and error.response.status_code < 429
        if refused or token is False:
            raise
        return False
    return True


def upload(checkpoint: Checkpoint, repo: str, public: bool = False, token: Token = None) -> Published:
    """Make a repo hold this checkpoint in place of an earlier one. A repo of other things is refused."""
    config = checkpoint.config
    card = checkpoint.card or write_card(config.task, config.about, config.architecture)
    files = replace(checkpoint, card=named(card, repo)).contents()

    def earlier(present: set[str]) -> set[str] | None:
        if CONFIG not in present:
            return None if present & files.keys() - BLANK else set()
        try:
            path = Path(hf_hub_download(repo, CONFIG, token=token))
            return set(Config.parse(path.read_bytes(), repo).files)
        except ToychatError:
            return None

    return publish(repo, "model", files, earlier, public, token)


def publish(
    repo: str,
    kind: str,
    files: Mapping[str, bytes],
    earlier: Callable[[set[str]], set[str] | None],
    public: bool,
    token: Token = None,
    **creation: Any,
) -> Published:
    """Upload files in one commit. `public` and `creation` only apply to a repo that is new.

    Given the files in the repo, `earlier` picks those that toychat put there, which are replaced or
    deleted. It returns None if the repo is someone else's work.
    """
    check_id(repo)
    if not (token or get_token()):
        raise ToychatError("Uploading needs a Hugging Face token. Run hf auth login, or set HF_TOKEN.")
    api = HfApi(token=token)
    with _explained(repo):
        url = api.create_repo(repo, repo_type=kind, private=not public, exist_ok=True, **creation)
        private = api.repo_info(repo, repo_type=kind, revision="main").private
        present = set(api.list_repo_files(repo, repo_type=kind))
        if (ours := earlier(present)) is None:
            raise ToychatError(
                "{repo} holds something that toychat did not upload, and is left as it is. Name a new repo.",
                repo=repo,
            )
        deleted = [CommitOperationDelete(name) for name in sorted(ours & present - files.keys())]
        added = [CommitOperationAdd(name, data) for name, data in files.items()]
        api.create_commit(repo, [*deleted, *added], repo_type=kind, commit_message="Upload with toychat")
    return Published(str(url), bool(private), list(files))


@contextmanager
def _explained(repo: str) -> Iterator[None]:
    """Whatever goes wrong between here and the Hub becomes one line."""
    try:
        yield
    except errors.RevisionNotFoundError as error:
        raise ToychatError("{repo} has no such revision.", repo=repo) from error
    except errors.GatedRepoError as error:
        raise ToychatError("{repo} is gated. Ask for access on its page, and log in.", repo=repo) from error
    except errors.RepositoryNotFoundError as error:
        raise ToychatError(
            "{repo} is not on the Hub, or is private. Check the name, or log in with hf auth login.",
            repo=repo,
        ) from error
    except errors.HfHubHTTPError as error:
        raise _refusal(repo, error) from error
    except (errors.HTTPError, errors.OfflineModeIsEnabled, errors.LocalEntryNotFoundError) as error:
        raise ToychatError(
            "The Hub cannot be reached for {repo}. Check the network, HF_HUB_OFFLINE and HF_ENDPOINT.",
            repo=repo,
        ) from error
    except (OSError, RuntimeError, ValueError) as error:  # a full disk, a broken upload, a refused card
        raise _failure(repo, error) from error


def _refusal(repo: str, error: errors.HfHubHTTPError) -> ToychatError:
    status = error.response.status_code
    if status in (401, 403):
        return ToychatError(
            "The Hub refused your token for {repo}. Check the owner's name and the token's rights.", repo=repo
        )
    if status == 402:
        return ToychatError(
            "{repo} needs a paid Hugging Face plan. For a free Space, add --hardware zero-a10g.", repo=repo
        )
    return _failure(repo, error.server_message or f"HTTP status {status}")


def _failure(repo: str, reason: object) -> ToychatError:
    return ToychatError(
        "The transfer of {repo} failed: {reason}", repo=repo, reason=" ".join(str(reason).split())[:300]
    )
