"""The question about downloads, and their progress bar."""

from collections.abc import Sequence
from contextlib import suppress

from voicemod.base.folders import data_folder
from voicemod.models import offer
from voicemod.models.listing import Model, Use, megabytes
from voicemod.models.store import installed
from voicemod.welcome.dialogue import confirm, forget_keys, tell, warn

_GAINS = {
    Use.WHISPER: "Whisper, to hear commands in a loud room",
    Use.VOSK: "Vosk, a second listener",
    Use.PIPER: "a natural voice",
}


def offer_downloads(offered: Sequence[Model]) -> None:
    """Whatever the answer, and whatever goes wrong, the game can go on."""
    if not offered:
        return
    tell()
    tell("A game needs no download, but is better with:")
    for model in offered:
        tell(f"{_GAINS[model.use]} ({megabytes(offer.total_size([model]))})", "  - ")
    forget_keys()
    if confirm(f"Download {megabytes(offer.total_size(offered))} now?"):
        fetch_or_go_on(offered)
    else:
        offer.decline(offered)
    if missing := [model.name for model in offered if not installed(model.name)]:
        tell(f"For later: voicemod models get {' '.join(missing)}")


def fetch_or_go_on(wanted: Sequence[Model]) -> None:
    try:
        failures = fetch_with_bar(wanted)
    except KeyboardInterrupt:
        tell("The download was stopped. What has arrived is kept for next time.")
    else:
        warn(f"{cause} The game goes on without it." for cause in failures.values())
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
            tell(f"{model.name} is installed.")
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
    tell(f"A natural voice can be added. {Use.PIPER.cure}")
