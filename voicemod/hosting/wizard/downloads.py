"""The question about downloads, and their progress bar."""

from collections.abc import Sequence
from contextlib import suppress

from voicemod.base.folders import data_folder
from voicemod.devices.audio.models import offer
from voicemod.devices.audio.models.listing import Model, Use, megabytes
from voicemod.devices.audio.models.store import installed
from voicemod.hosting.wizard.dialogue import confirm, forget_keys, tell, warn
from voicemod.hosting.wizard.wording import say


def offer_downloads(offered: Sequence[Model]) -> None:
    """Whatever the answer, and whatever goes wrong, the game can go on."""
    if not offered:
        return
    tell()
    tell(say("download.why"))
    for model in offered:
        tell(say(f"gain.{model.use}") + f" ({megabytes(offer.total_size([model]))})", "  - ")
    forget_keys()
    if confirm(say("download.ask", size=megabytes(offer.total_size(offered)))):
        fetch_or_go_on(offered)
    else:
        offer.decline(offered)
    if missing := [model.name for model in offered if not installed(model.name)]:
        tell(say("download.later", names=" ".join(missing)))


def fetch_or_go_on(wanted: Sequence[Model]) -> None:
    try:
        failures = fetch_with_bar(wanted)
    except KeyboardInterrupt:
        tell(say("download.stopped"))
    else:
        warn(say("download.failed", cause=cause) for cause in failures.values())
    forget_keys()


def fetch_with_bar(wanted: Sequence[Model]) -> dict[Model, str]:
    """Gives the cause for each that failed."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(wanted[0].name, total=sum(model.size for model in wanted))
        failures = offer.accept(
            wanted, lambda now: bar.update(task, description=now.model.name, completed=now.done)
        )
    for model in wanted:
        if model not in failures:
            tell(say("download.done", name=model.name))
    return failures


def name_piper_once() -> None:
    """It is an extra, which a host could not otherwise know of."""
    mark = data_folder() / "piper-was-named"
    if Use.PIPER.available or mark.exists():
        return
    name_piper()
    with suppress(OSError):
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()


def name_piper() -> None:
    tell()
    tell(say("download.piper", cure=Use.PIPER.cure))
