"""A screen reader's ear, through AT-SPI.

It prints each announcement and each move of the focus. A line of its input names a button to press.
"""

import sys
from typing import Any

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402


def say_that_a_reader_runs() -> None:
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1)


def hear(event: Any) -> None:
    if event.type == "object:announcement":
        print("said", " ".join(event.any_data.split()), flush=True)
    elif event.detail1:
        print("focus", event.source.get_name(), flush=True)


def press(source: Any, _condition: Any) -> bool:
    name = source.readline().strip()
    to_visit = [Atspi.get_desktop(0)]
    while name and to_visit:
        node = to_visit.pop()
        if node.get_name() == name and "Action" in node.get_interfaces():
            node.do_action(0)
            break
        to_visit += [node.get_child_at_index(index) for index in range(node.get_child_count())]
    return bool(name)


say_that_a_reader_runs()
listener = Atspi.EventListener.new(hear)
listener.register("object:announcement")
listener.register("object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, press)
print("listening", flush=True)
Atspi.event_main()
