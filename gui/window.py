"""The main window, which puts the parts together."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QLocale, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMessageBox,
    QSplitter,
    QStackedWidget,
    QSystemTrayIcon,
    QTabBar,
    QWidget,
)

from esmena.gui.blinking import CaretRest
from esmena.gui.editor.commands import Commands
from esmena.gui.editor.page import Page
from esmena.gui.editor.panel import Panel
from esmena.gui.editor.protocol import JOBS
from esmena.gui.editor.sample import SAMPLES
from esmena.gui.editor.storage import Storage
from esmena.gui.editor.tabs import Tabs
from esmena.gui.engine_client import EngineClient, Priority
from esmena.gui.engine_wire import Failure
from esmena.gui.installer import Installer
from esmena.gui.menus import Menus
from esmena.gui.preferences import ZOOM_STEPS, Preferences
from esmena.gui.status_bar import StatusBar
from esmena.gui.theme import Theme, icon
from esmena.gui.widgets import Banners, Choice, bring_to_front, column, row
lazy from esmena.gui.dictionary_dialog import DictionaryDialog
lazy from esmena.gui.training.tab import TrainingTab

EDITOR, TRAINER = range(2)


class Window(QMainWindow):
    def __init__(self, client: EngineClient, preferences: Preferences) -> None:
        super().__init__()
        self.client, self.preferences = client, preferences
        self._theme = Theme(preferences.saved.theme, self)
        self._interface_language = preferences.saved.interface_language
        self._rest = CaretRest(self)
        self.setWindowIcon(icon("esmena"))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.banners, self.installer = Banners(), Installer()
        self.tabs, self.panel = Tabs(client, preferences, self.banners), Panel(preferences)
        self.status = StatusBar(preferences)
        self.trainer: TrainingTab | None = None
        self.menus = Menus(self)
        self._lay_out()
        self._connect()
        self.tabs.new()

    @property
    def commands(self) -> Commands:
        commands = self.tabs.page.findChild(Commands)
        assert commands
        return commands

    def start(self, files: Iterable[Path] = ()) -> None:
        """What can wait until the window is on screen."""
        self.preferences.refresh()
        self.open_files(files)
        self.tabs.offer_recovery()
        if not self.preferences.window.welcomed:
            self.preferences.remember(welcomed=True)
            if not self.tabs.page.storage.path:
                message = self.tr("Welcome to Esmena. Write, paste or open a text, or see what it does on a sample.")
                self.banners.say("welcome", message, Choice(self.tr("Try a sample"), self.open_sample), calm=True)
        language = self.preferences.saved.language
        self.client.run(f"{JOBS}:warm_up", language, priority=Priority.BACKGROUND, on_failure=self._engine_failed)

    @property
    def editing(self) -> bool:
        return self.modes.currentIndex() == EDITOR

    def switch_mode(self) -> None:
        self.modes.setCurrentIndex(TRAINER if self.editing else EDITOR)

    def open_files(self, files: Iterable[Path]) -> None:
        self.tabs.open_files(files)

    def bring_forward(self, files: Iterable[Path]) -> None:
        bring_to_front(self)
        self.open_files(files)

    def open_sample(self) -> None:
        self.banners.clear("welcome")
        chosen = self.preferences.saved.language
        # Chinese needs a download of its own, so only those who are likely to want it get it.
        languages = ["es", "ca", "en"] + ["zh"] * (QLocale().language() == QLocale.Language.Chinese)
        text = "\n\n".join(SAMPLES[language] for language in (languages if chosen == "auto" else [chosen]))
        page = self.tabs.new(Storage(), self.tr("Sample"))
        page.set_text(text + "\n")
        page.buffer.document.clearUndoRedoStacks()
        page.buffer.document.setModified(False)
        page.view.go_to(0)

    def edit_dictionary(self) -> None:
        dialog = DictionaryDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def show_about(self) -> None:
        lines = (
            self.tr("Esmena corrects Spanish, Catalan, English and Chinese. Your text never leaves this computer."),
            self.tr("The Spanish, Catalan and Chinese interfaces are model-translated."),
        )
        QMessageBox.about(self, self.tr("About Esmena"), "\n\n".join(lines))

    def zoom(self, steps: int) -> None:
        if (zoom := self.preferences.window.zoom + steps) in ZOOM_STEPS:
            self.preferences.remember(zoom=zoom)

    def cycle_focus(self) -> None:
        page = self.tabs.page
        self.panel.refresh()
        messages = (*page.banners.shown.values(), *self.banners.shown.values(), self.installer)
        panes = [pane for pane in (page.view, self.panel.list, *messages, self.panel.slider) if pane.isVisible()]
        focus = self.focusWidget()
        index = next((i for i, pane in enumerate(panes) if focus and pane.isAncestorOf(focus)), -1)
        if panes:
            (pane := panes[(index + 1) % len(panes)]).setFocus(Qt.FocusReason.TabFocusReason)
            if pane is self.panel.list and not page.review.current:
                self.commands.step()

    def quit(self) -> None:
        if self.close():
            QApplication.quit()

    def keep_drafts(self) -> None:
        """For an end that cannot ask, such as a signal."""
        for page in self.tabs.pages():
            page.keep_draft()
        self.tabs.recovery.release()

    def _lay_out(self) -> None:
        self._splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._splitter.addWidget(self.tabs)
        self._splitter.addWidget(self.panel)
        self._splitter.setStretchFactor(0, 1)
        self.editor = QWidget()
        column(self.editor, self._splitter)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.editor)
        self.modes = QTabBar(drawBase=False, usesScrollButtons=False)
        self.modes.setObjectName("modes")
        self.modes.setAccessibleName(self.tr("Editor or trainer"))
        self.modes.addTab(icon("pen-line"), self.tr("Editor"))
        self.modes.addTab(icon("graduation-cap"), self.tr("Trainer"))
        top = row(self.menus.toolbar, None, self.modes)
        top.setContentsMargins(0, 0, 10, 0)
        self.setCentralWidget(centre := QWidget())
        layout = column(centre, self.installer, self.banners, self._stack)
        layout.insertLayout(0, top)
        layout.setStretch(3, 1)
        self.setStatusBar(self.status)
        state = self.preferences.window
        if not self.restoreGeometry(QByteArray.fromBase64(state.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1180, 760)))
        self._splitter.setSizes([max(1, self.width() - state.panel_width), state.panel_width])

    def _connect(self) -> None:
        self.modes.currentChanged.connect(self._switch_mode)
        self.tabs.page_added.connect(self._adopt)
        self.tabs.currentChanged.connect(self._switch_page)
        self.tabs.state_changed.connect(self._show_state)
        self.panel.list.picked.connect(lambda suggestion: self.commands.show(suggestion))
        self.panel.list.accept_requested.connect(lambda alternative: self.commands.accept(alternative))
        self.panel.list.dismiss_requested.connect(lambda: self.commands.dismiss())
        self.panel.accept_all.clicked.connect(lambda: self.commands.accept_kind(self.tabs.page.review.kind))
        self.status.mend.clicked.connect(self._offer_model)
        self.installer.installed.connect(self._check_again)
        self.preferences.changed.connect(self._apply_preferences)
        self.preferences.checking_changed.connect(self._check_again)
        self.preferences.problem.connect(partial(self.banners.say, "settings"))
        QShortcut(QKeySequence("Esc"), self.editor, self._escape)

    def _adopt(self, page: Page) -> None:
        Commands(page, self.client, self.preferences).said.connect(self.status.say)
        page.view.setFont(self._text_font())
        page.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        page.view.customContextMenuRequested.connect(self.menus.show_context_menu)
        page.view.zoomed.connect(self.zoom)
        page.view.verticalScrollBar().valueChanged.connect(page.checker.advance)
        page.checker.failed.connect(self._engine_failed)
        page.saved.connect(lambda path: self.status.say(self.tr("Saved {}").format(path.name)))
        for signal in (page.view.cursorPositionChanged, page.buffer.changed):
            signal.connect(self._rest.wake)
        for signal in (page.checker.updated, page.view.selectionChanged):
            signal.connect(self.status.schedule)
        for signal in (page.view.undoAvailable, page.view.redoAvailable, page.view.copyAvailable):
            signal.connect(self.menus.refresh)

    def _switch_mode(self, mode: int) -> None:
        if mode == TRAINER and self.trainer is None:
            self.trainer = TrainingTab()
            self.trainer.model_changed.connect(self.client.restart)
            self._stack.addWidget(self.trainer)
        self._stack.setCurrentIndex(mode)
        self.status.setVisible(mode == EDITOR)
        self.menus.refresh()
        if mode == EDITOR:
            self.tabs.page.setFocus()

    def _switch_page(self) -> None:
        self.modes.setCurrentIndex(EDITOR)
        current = self.tabs.page
        for page in self.tabs.pages():
            page.checker.active = page is current
        self.panel.attach(current.review)
        self.status.attach(current)
        self._show_state()
        current.view.report_position()
        current.checker.advance()
        current.look_at_disk()

    def _show_state(self) -> None:
        page = self.tabs.page
        self.setWindowTitle(f"{page.name.replace('[*]', '[*][*]')}[*] — Esmena")
        self.setWindowModified(page.unsaved)
        self.menus.refresh()
        self.status.schedule()

    def _text_font(self) -> QFont:
        font = QFont(self.font())
        if QFontMetricsF(font).lineSpacing() < 1.25 * QFontInfo(font).pixelSize():  # Marks need room under a line.
            font.setFamilies(["Noto Sans", "Open Sans", *font.families()])
        font.setPointSizeF(max(12, font.pointSizeF()) * 1.1**self.preferences.window.zoom)
        return font

    def _apply_preferences(self) -> None:
        saved = self.preferences.saved
        if saved.theme != self._theme.choice:
            self._theme.choose(saved.theme)
        for page in self.tabs.pages():
            if page.view.font().pointSizeF() != (font := self._text_font()).pointSizeF():
                page.view.setFont(font)
        if saved.interface_language != self._interface_language:
            self._interface_language = saved.interface_language
            self.banners.say("language", self.tr("The interface changes language the next time Esmena starts."))

    def _check_again(self) -> None:
        self.banners.clear("engine")
        for page in self.tabs.pages():
            page.checker.check_again(language=self.preferences.saved.language)

    def _engine_failed(self, failure: Failure) -> None:
        if failure.missing_model:
            self.installer.offer(failure)
        else:
            message = self.tr("The text cannot be checked: {}").format(failure.message)
            self.banners.say("engine", message, Choice(self.tr("Try again"), self._restart_engine))

    def _restart_engine(self) -> None:
        self.banners.clear("engine")
        self.client.restart()

    def _offer_model(self) -> None:
        if missing := self.tabs.page.checker.missing:
            self.installer.offer(missing, again=True)

    def _escape(self) -> None:
        page = self.tabs.page
        if page.review.waiting:
            page.review.stop_waiting()
        elif page.card.isVisible():
            page.card.put_away()
        else:
            page.find_bar.put_away()
        page.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._rest.wake()
            self.tabs.page.look_at_disk()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the source would delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        self.open_files(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.tabs.close_all(lambda: self.trainer is None or self.trainer.can_close()):
            event.ignore()
            return
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.preferences.remember(geometry=geometry, panel_width=self.panel.width())
        stays = self.preferences.window.stay_in_tray and QSystemTrayIcon.isSystemTrayAvailable()
        QApplication.setQuitOnLastWindowClosed(not stays)
