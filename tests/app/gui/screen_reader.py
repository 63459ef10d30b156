"""Reads the boards and makes a move through AT-SPI, as a screen reader does. Needs a display and a session bus."""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib


def wait_for(what, find):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    sys.exit(f"Did not find {what}")


def named(root, name):
    # A table has a child for each of its cells.
    if root is None or root.getRole() == pyatspi.ROLE_TABLE:
        return None
    if root.name == name:
        return [root]
    return next((found for child in root if (found := named(child, name))), None)


def check(application, heard):
    find = lambda name: wait_for(name, lambda: named(application, name))[0]
    press = lambda thing: thing.queryAction().doAction(0)

    assert find("Race board")[9].name.startswith("Square 9, miss a turn")
    wait_for("a turn to be announced", lambda: any(" rolls a " in text for text in heard))

    press(find("Backgammon"))
    board = find("Backgammon board")
    assert board[13].name == "Point 13, five stones of White’s", board[13].name
    assert board[19].name == "Point 19, five stones of Red’s", board[19].name
    press(board[13])
    press(board[9])
    wait_for("the verdict", lambda: "13/9 is valid. It takes a 4." in heard)
    board[9].clearCache()
    assert board[9].name == "Point 9, one stone of White’s", board[9].name


def main(program):
    heard = []

    def hear(event):
        event.source.clearCache()
        if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.append(event.source.name)

    # Qt announces from 6.8; before that, a notification is shown anew.
    pyatspi.Registry.registerEventListener(hear, "object:state-changed:showing", "object:announcement")
    with tempfile.TemporaryDirectory() as folder:
        environment = dict(
            os.environ, QT_QPA_PLATFORM="xcb", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", PARLOUR_STATE_DIR=folder
        )
        window = subprocess.Popen([program], env=environment)
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            check(wait_for("the program", lambda: [each for each in desktop if each and each.childCount])[0], heard)
        finally:
            window.kill()
            window.wait()


main(sys.argv[1])
