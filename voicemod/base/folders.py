"""Where things are kept. No folder is made here: whoever writes a file makes its folder."""

import os
from pathlib import Path

import platformdirs

APP = "voicemod"
_PACKAGE = Path(__file__).resolve().parent.parent


def data_folder() -> Path:
    """Journals and models."""
    return _under_home("data") or platformdirs.user_data_path(APP, appauthor=False)


def config_folder() -> Path:
    """Settings and the remembered table."""
    return _under_home("config") or platformdirs.user_config_path(APP, appauthor=False)


def cache_folder() -> Path:
    """What can be made again, such as rendered speech."""
    return _under_home("cache") or platformdirs.user_cache_path(APP, appauthor=False)


def packaged(name: str) -> Path:
    """Data in the package; or at the top of a checkout, from where the wheel takes it into the package."""
    return _PACKAGE / name if (_PACKAGE / name).exists() else _PACKAGE.parent / name


def is_packaged(path: Path) -> bool:
    """Whether this is voicemod's own data, and no file of the host's."""
    return path.is_relative_to(_PACKAGE) or path in map(packaged, ("roles.yaml", "models/models.yaml"))


def _under_home(name: str) -> Path | None:
    home = os.environ.get("VOICEMOD_HOME")
    return Path(home).expanduser().absolute() / name if home else None
