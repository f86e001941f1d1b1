"""General jobs for the engine process. A job is any function of a `Context` and picklable arguments."""

from esmena.engine.edits import Edit
from esmena.engine.options import Options
from esmena.gui.engine_child import Context


def check_text(context: Context, text: str, format: str, lang: str, options: Options | None) -> list[Edit]:
    from esmena.engine.documents import read_text

    return context.corrector.check_document(read_text(text, format), lang, options, context.progress).edits


def set_server(context: Context, port: int | None) -> None:
    """Serves LanguageTool clients from this process's models; None stops."""
    if running := context.engine.state.pop("server", None):
        running.stop()
    if port is not None:
        from esmena.server import start

        context.engine.state["server"] = start(context.corrector, port)
