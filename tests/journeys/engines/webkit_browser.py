#!/usr/bin/python3
"""A bare WebKit window at phone size, for WebKitWebDriver. Takes a folder and a proxy's address.

WebKit's own MiniBrowser automates only private sessions, which have no HTTP cache.
This runs on Debian's Python, which has the bindings.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

folder, proxy = sys.argv[1:]
storage = WebKit2.WebsiteDataManager(base_data_directory=folder, base_cache_directory=folder)
storage.set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings.new(proxy, None)
)
context = WebKit2.WebContext(website_data_manager=storage)


def open_tab(session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.get_settings().set_enable_page_cache(False)
    window = Gtk.Window(default_width=390, default_height=844, child=view)
    view.connect("close", lambda _: window.destroy())
    window.show_all()
    return view


def start(context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    session.set_application_info(about)
    session.connect("create-web-view", open_tab)


context.set_automation_allowed(True)
context.connect("automation-started", start)
Gtk.main()
