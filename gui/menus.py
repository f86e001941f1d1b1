"""The window's menus, shortcuts and toolbar."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QInputDialog, QMenu, QToolBar, QToolButton

from esmena.engine.edits import Kind
from esmena.gui.editor.card import ALTERNATIVES
from esmena.gui.editor.wording import KINDS, LANGUAGE_NAMES, Wording, button_text, corrected
from esmena.gui.theme import action_icon
lazy from esmena.gui.window import Window

Key = QKeySequence.StandardKey


class Menus(QObject):
    """Actions are named, for the toolbar and the context menu to share."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._preferences = window, window.preferences
        self.actions: dict[str, QAction] = {}
        self._switches: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self._file(bar.addMenu(self.tr("&File")))
        self._edit(bar.addMenu(self.tr("&Edit")))
        self._suggestions(bar.addMenu(self.tr("&Suggestions")))
        self._for_page = [name for name in self.actions if name not in ("new", "open", "quit")]
        self._checking(bar.addMenu(self.tr("&Checking")))
        self._view(bar.addMenu(self.tr("&View")))
        self.tools = bar.addMenu(self.tr("&Tools"))
        self._add(
            self.tools, "dictionary", self.tr("Personal dictionary…"), window.edit_dictionary, picture="book-open"
        )
        self.tools.addSeparator()
        help_menu = bar.addMenu(self.tr("&Help"))
        self._add(help_menu, "sample", self.tr("Try a sample"), window.open_sample)
        self._add(help_menu, "about", self.tr("About Esmena"), window.show_about)
        self.toolbar = self._toolbar()
        self._preferences.changed.connect(self._show_switches)
        self._show_switches()

    def refresh(self) -> None:
        page, window = self._window.tabs.page, self._window
        possible = {
            "undo": page.buffer.document.isUndoAvailable(),
            "redo": page.buffer.document.isRedoAvailable(),
            "paragraphs": window.commands.can_break_paragraphs,
        } | dict.fromkeys(("cut", "copy", "accept_selection"), page.view.textCursor().hasSelection())
        for name in self._for_page:
            self.actions[name].setEnabled(window.editing and possible.get(name, True))

    def show_context_menu(self, point: QPoint) -> None:
        page = self._window.tabs.page
        suggestion = page.view.suggestion_under(point) or page.review.at(page.view.offset_at(point))
        page.card.put_away()
        if not page.view.textCursor().hasSelection():
            page.view.go_to(page.view.offset_at(point))
        page.review.select(suggestion)
        menu = QMenu(page.view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sections = [("accept_selection", "learn"), ("cut", "copy", "paste", "select_all")]
        if suggestion:
            for choice in (None, *suggestion.main.edit.alternatives)[suggestion.is_doubt :]:
                name = button_text(corrected(suggestion, page.buffer.text, choice).strip()) or self.tr("Accept")
                menu.addAction(name).triggered.connect(
                    lambda _=False, choice=choice: page.review.accept(suggestion, choice)
                )
            sections.insert(0, ("accept_identical", "dismiss", "dismiss_identical", "ignore"))
        for section in sections:
            menu.addSeparator()
            menu.addActions([self.actions[name] for name in section])
        menu.popup(page.view.viewport().mapToGlobal(point))

    def _add(
        self, menu: QMenu, name: str, text: str, slot: Callable[[], object], *keys: Key | str, picture: str = ""
    ) -> QAction:
        self.actions[name] = action = QAction(text, self)
        found = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        shortcuts = {key.toString(): key for group in found for key in group}  # Twice would be ambiguous to Qt.
        action.setShortcuts(list(shortcuts.values()))
        if keys:
            action.setToolTip(f"{text} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        if picture:
            action.setIcon(action_icon(picture))
            action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: slot())
        menu.addAction(action)
        return action

    def _switch(
        self, menu: QMenu, name: str, text: str, is_on: Callable[[], bool], turn: Callable[[bool], object]
    ) -> QAction:
        action = self._add(menu, name, text, lambda: turn(not is_on()))
        action.setCheckable(True)
        self._switches[action] = is_on
        return action

    def _one_of(self, menu: QMenu, setting: str, choices: Mapping[str, str]) -> None:
        def is_chosen(value: str) -> bool:
            return bool(getattr(self._preferences.saved, setting) == value)

        def choose(value: str, _: bool) -> None:
            self._preferences.change(**{setting: value})

        group = QActionGroup(self)
        for value, text in choices.items():
            name = f"{setting}_{value}"
            group.addAction(self._switch(menu, name, text, partial(is_chosen, value), partial(choose, value)))

    def _some_of(self, menu: QMenu, option: str, choices: Mapping[str, str]) -> None:
        def chosen() -> frozenset[str]:
            return frozenset(getattr(self._preferences.saved.options, option))

        def is_chosen(value: str) -> bool:
            return value in chosen()

        def turn(value: str, _: bool) -> None:
            self._preferences.change_options(**{option: chosen() ^ {value}})

        for value, text in choices.items():
            self._switch(menu, f"{option}_{value}", text, partial(is_chosen, value), partial(turn, value))

    def _show_switches(self) -> None:
        for action, is_on in self._switches.items():
            action.setChecked(is_on())

    def _file(self, menu: QMenu) -> None:
        tabs, add = self._window.tabs, partial(self._add, menu)
        add("new", self.tr("New"), tabs.new, Key.New, picture="file-plus")
        add("open", self.tr("Open…"), tabs.ask_to_open, Key.Open, picture="folder-open")
        self.recent = menu.addMenu(self.tr("Open recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        add("save", self.tr("Save"), lambda: tabs.save(tabs.page), Key.Save, picture="save")
        add("save_as", self.tr("Save as…"), lambda: tabs.save_as(tabs.page), "Ctrl+Shift+S")
        menu.addSeparator()
        add("close", self.tr("Close tab"), lambda: tabs.close_page(tabs.page), "Ctrl+W", Key.Close)
        add("quit", self.tr("Quit"), self._window.quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._preferences.window.recent:
            action = self.recent.addAction(button_text(name))
            action.triggered.connect(lambda _=False, name=name: self._window.open_files([Path(name)]))
        self.recent.addSeparator()
        clear = self.recent.addAction(self.tr("Clear the list"))
        clear.setEnabled(bool(self._preferences.window.recent))
        clear.triggered.connect(lambda: self._preferences.remember(recent=[]))

    def _edit(self, menu: QMenu) -> None:
        tabs, add = self._window.tabs, partial(self._add, menu)
        add("undo", self.tr("Undo"), lambda: tabs.page.view.undo(), Key.Undo, picture="undo-2")
        add("redo", self.tr("Redo"), lambda: tabs.page.view.redo(), Key.Redo, picture="redo-2")
        menu.addSeparator()
        add("cut", self.tr("Cut"), lambda: tabs.page.view.cut(), Key.Cut)
        add("copy", self.tr("Copy"), lambda: tabs.page.view.copy(), Key.Copy)
        add("paste", self.tr("Paste"), lambda: tabs.page.view.paste(), Key.Paste)
        add("select_all", self.tr("Select all"), lambda: tabs.page.view.selectAll(), Key.SelectAll)
        menu.addSeparator()
        add("find", self.tr("Find…"), lambda: tabs.page.find_bar.present(replacing=False), Key.Find, picture="search")
        keys = ("Ctrl+R",) if sys.platform == "darwin" else ("Ctrl+H", "Ctrl+R")
        add("replace", self.tr("Replace…"), lambda: tabs.page.find_bar.present(replacing=True), *keys)
        add("find_next", self.tr("Find next"), lambda: tabs.page.find_bar.step(), Key.FindNext)
        add("find_previous", self.tr("Find previous"), lambda: tabs.page.find_bar.step(False), Key.FindPrevious)
        menu.addSeparator()
        text = self.tr("Break into paragraphs")
        add("paragraphs", text, lambda: self._window.commands.break_paragraphs(), "Ctrl+Shift+P", picture="pilcrow")

    def _suggestions(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("next", self.tr("Next"), lambda: window.commands.step(), "F8", "Ctrl+J", picture="chevron-down")
        text = self.tr("Previous")
        add("previous", text, lambda: window.commands.step(False), "Shift+F8", "Ctrl+Shift+J", picture="chevron-up")
        menu.addSeparator()
        add("accept", self.tr("Accept"), self._accept, "Ctrl+Return", "Ctrl+Enter", picture="check")
        alternatives = menu.addMenu(self.tr("Choose an alternative"))
        for n in range(1, ALTERNATIVES + 1):
            text = self.tr("Alternative {}").format(n)
            self._add(alternatives, f"alternative_{n}", text, partial(self._accept, n), f"Ctrl+{n}")
        add("dismiss", self.tr("Dismiss"), lambda: window.commands.dismiss(), "Ctrl+D", picture="x")
        add("ignore", self.tr("Always ignore"), lambda: window.commands.ignore(), "Ctrl+I")
        add("learn", self.tr("Add to dictionary"), lambda: window.commands.learn(), "Ctrl+L")
        menu.addSeparator()
        add(
            "accept_all",
            self.tr("Accept all"),
            partial(self._accept_kind, None),
            "Ctrl+Shift+Return",
            "Ctrl+Shift+Enter",
        )
        first = len(menu.actions())
        kinds = menu.addMenu(self.tr("Accept all of one kind"))
        for kind in KINDS:
            self._add(kinds, f"accept_{kind}", Wording().kind(kind), partial(self._accept_kind, kind))
        text = self.tr("Accept all in the selection")
        add("accept_selection", text, lambda: window.commands.accept_selection(), "Ctrl+Shift+L")
        add("accept_above", self.tr("Accept all above a probability…"), self._accept_above)
        text = self.tr("Accept every identical one")
        add("accept_identical", text, lambda: window.commands.accept_identical(), "Ctrl+Shift+I")
        text = self.tr("Dismiss every identical one")
        add("dismiss_identical", text, lambda: window.commands.dismiss_identical(), "Ctrl+Shift+D")
        add("undismiss", self.tr("Bring back dismissed ones"), lambda: window.tabs.page.review.restore_dismissed())
        more = QMenu(window.panel)
        more.addActions(menu.actions()[first:])
        window.panel.more.setMenu(more)
        menu.addSeparator()
        add("compare", self.tr("Before and after"), lambda: window.commands.compare(), "Ctrl+B", picture="columns-2")

    def _accept(self, alternative: int = 0) -> None:
        self._window.commands.accept(alternative)

    def _accept_kind(self, kind: Kind | None) -> None:
        self._window.commands.accept_kind(kind)

    def _accept_above(self) -> None:
        title, question = self.tr("Accept all above a probability…"), self.tr("Lowest probability to accept (%):")
        percent, confirmed = QInputDialog.getInt(self._window, title, question, 90, 0, 100, 5)
        if confirmed:
            self._window.commands.accept_above(percent / 100)

    def _checking(self, menu: QMenu) -> None:
        preferences = self._preferences
        self._some_of(menu, "kinds", {kind: Wording().kind(kind) for kind in KINDS})
        menu.addSeparator()
        self._switch(
            menu,
            "verbatim",
            self.tr("Verbatim: never add, drop or swap a word"),
            lambda: preferences.saved.options.verbatim,
            lambda on: preferences.change_options(verbatim=on),
        )
        self._switch(
            menu,
            "chat",
            self.tr("Chat: leave off the final stop"),
            lambda: not preferences.saved.options.final_stop,
            lambda on: preferences.change_options(final_stop=not on),
        )
        menu.addSeparator()
        languages = {"auto": self.tr("Detect language"), **LANGUAGE_NAMES}
        self._one_of(menu.addMenu(self.tr("Language of the text")), "language", languages)
        variants = {
            "voseo": self.tr("Spanish with voseo"),
            "valencian": self.tr("Valencian"),
            "british": self.tr("British English"),
        }
        self._some_of(menu.addMenu(self.tr("Regional variants")), "variants", variants)

    def _view(self, menu: QMenu) -> None:
        window, preferences, add = self._window, self._preferences, partial(self._add, menu)
        add("zoom_in", self.tr("Zoom in"), partial(window.zoom, 1), Key.ZoomIn, "Ctrl+=")
        add("zoom_out", self.tr("Zoom out"), partial(window.zoom, -1), Key.ZoomOut)
        add("zoom_reset", self.tr("Usual size"), lambda: preferences.remember(zoom=0), "Ctrl+0")
        menu.addSeparator()
        add("focus", self.tr("Go to the next pane"), window.cycle_focus, "F6")
        add("mode", self.tr("Switch between editor and trainer"), window.switch_mode, "Ctrl+T")
        menu.addSeparator()
        system = self.tr("Follow the system")
        themes = {"system": system, "light": self.tr("Light"), "dark": self.tr("Dark")}
        self._one_of(menu.addMenu(self.tr("Theme")), "theme", themes)
        self._one_of(
            menu.addMenu(self.tr("Interface language")), "interface_language", {"auto": system, **LANGUAGE_NAMES}
        )
        self._switch(
            menu,
            "stay_in_tray",
            self.tr("Stay in the tray when closed"),
            lambda: preferences.window.stay_in_tray,
            lambda on: preferences.remember(stay_in_tray=on),
        )

    def _toolbar(self) -> QToolBar:
        toolbar = QToolBar(self.tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
        toolbar.setAccessibleName(toolbar.windowTitle())
        for overflow in toolbar.findChildren(QToolButton):
            overflow.setAccessibleName(self.tr("More tools"))
        groups = (("new", "open", "save"), ("undo", "redo", "find"), ("previous", "next"), ("compare", "paragraphs"))
        for group in (*groups, ("dictionary",)):
            if toolbar.actions():
                toolbar.addSeparator()
            toolbar.addActions([self.actions[name] for name in group])
        for name in groups[-1]:
            if isinstance(control := toolbar.widgetForAction(self.actions[name]), QToolButton):
                self.actions[name].setIconText(" " + self.actions[name].text())
                control.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return toolbar
