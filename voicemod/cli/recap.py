"""`voicemod recap`: tell a finished game again."""

from pathlib import Path

import click

from voicemod.base.errors import VoicemodError
from voicemod.base.textfile import FileError
from voicemod.cli.reading import language_option, settings_with, warned_game
from voicemod.conductor.closing import is_over
from voicemod.conductor.guesses import guess_points
from voicemod.files.journal import EmptyJournal, journal_folder, named_journal, read_journal
from voicemod.game.board import Phase
from voicemod.game.records import History, Played
from voicemod.game.replay import play_out
from voicemod.pages.recap import write_recap
from voicemod.pages.timeline import Timeline
from voicemod.words.script import load_script
from voicemod.words.story import tell_story

EXAMPLES = """\b
Examples:
  voicemod recap                          the latest finished game
  voicemod recap game.yaml -o story.html  a game file with its moves
"""


def _history(path: Path) -> History:
    if path.suffix.lower() == ".journal":
        history = History.of(read_journal(named_journal(path)))
        # Until the room has heard the story, even an ending can be undone.
        if not is_over(history):
            raise FileError(path.name, None, "this game is not finished, and keeps its secrets.")
        return history
    game = warned_game(path)
    moves = play_out(game.deal, game.moves).accepted if game.deal else []
    return History(game.table, game.deal, [Played(tuple(moves))])


def _latest_finished() -> History:
    for path in sorted(journal_folder().glob("*.journal"), reverse=True):
        try:
            history = _history(path)
        except EmptyJournal:
            continue
        except FileError as error:
            click.echo(error, err=True)
            continue
        if history.deal and play_out(history.deal, history.moves).game.board.phase is Phase.OVER:
            return history
        click.echo(f"{path.name} was given up, and has no recap.", err=True)
    raise VoicemodError("No game has been played to its end yet, so there is nothing to recap.")


@click.command(epilog=EXAMPLES, short_help="Tell a finished game again, and write its page.")
@click.argument("game", required=False, type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    default="voicemod-recap.html",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The page to write.",
)
@language_option
def command(game: Path | None, output: Path, language: str | None) -> None:
    """Tell who was who in a finished GAME (a journal or a game file), and write a page of its whole story."""
    history = _history(game) if game else _latest_finished()
    settings = settings_with({"language": language})
    script = load_script(settings.script, language=settings.language)
    timeline = Timeline(history, script)
    write_recap(history, output, script)
    guesses = guess_points(history.notes, timeline.game)
    story = tell_story(timeline.narrator, timeline.deal, timeline.game, timeline.events, guesses)
    for text in (*timeline.ending, timeline.winners, *(line.text for line in story)):
        click.echo(text)
    words = script.language.words("terminal.yaml")
    click.echo("\n" + script.language.fill(words["recap.written"], path=output.absolute()))
