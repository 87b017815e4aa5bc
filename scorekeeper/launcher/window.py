"""The small window: the address, Open and Stop, or why the server could not run."""

import shutil
import tkinter as tk
from collections.abc import Sequence
from pathlib import Path
from tkinter import filedialog, font, messagebox, ttk

from scorekeeper.launcher.status import Status, open_in_browser

ICON = Path(__file__).with_name("icon.png")
GREEN, CREAM, GOLD, AMBER, INK = "#123f31", "#f6f2e9", "#f2c35b", "#fdf0cf", "#3d2c00"
# In points, which follow the screen's scale.
TEXT_WIDTH, MARGIN, GAP = "350p", "15p", "6p"
REDRAW_MILLISECONDS = 100


class Window(tk.Tk):
    def __init__(self, status: Status) -> None:
        super().__init__(className="Scorekeeper")
        self.status = status
        self.title("Scorekeeper")
        self.resizable(False, False)
        self.icon = tk.PhotoImage(file=ICON)
        self.small_icon = self.icon.subsample(8)
        self.iconphoto(True, self.icon.subsample(4))
        self.protocol("WM_DELETE_WINDOW", self._stop)
        if (system := self.tk.call("tk", "windowingsystem")) == "aqua":
            # A Mac starts no second copy at a double-click, but tells the first.
            self.createcommand("::tk::mac::ReopenApplication", lambda: self.open.invoke())
            self.createcommand("::tk::mac::Quit", self._stop)
        elif system == "x11":
            ttk.Style().theme_use("clam")
            ttk.Style().configure(".", background=CREAM)
        self._add_banner()
        self._add_body()
        self._redraw()

    def _add_banner(self) -> None:
        family = font.nametofont("TkDefaultFont").actual("family")
        banner = tk.Frame(self, background=GREEN, padx=MARGIN, pady=MARGIN)
        banner.pack(fill="x")
        tk.Label(banner, image=self.small_icon, background=GREEN).pack(side="left", padx=(0, GAP))
        self.heading = tk.Label(banner, font=(family, 12), background=GREEN, foreground=CREAM)
        self.address = tk.Label(banner, font=(family, 16, "bold"), background=GREEN, fg=GOLD)
        for line in (self.heading, self.address):
            line.pack(anchor="w", expand=True)

    def _add_body(self) -> None:
        body = ttk.Frame(self, padding=MARGIN)
        body.pack(fill="both")
        body.columnconfigure(0, minsize=TEXT_WIDTH, weight=1)
        self.notes = ttk.Label(body, wraplength=TEXT_WIDTH)
        self.notes.grid(row=0, sticky="w")
        self.warnings = tk.Label(body, wraplength=TEXT_WIDTH, justify="left", anchor="w")
        self.warnings.configure(background=AMBER, foreground=INK, padx=GAP, pady=GAP)
        self.warnings.grid(row=1, sticky="ew", pady=(GAP, 0))
        row = ttk.Frame(body)
        row.grid(row=2, sticky="ew", pady=(MARGIN, 0))

        status = self.status
        self.open = ttk.Button(row, text="Open", command=lambda: open_in_browser(status.desk_link))
        self.computer = ttk.Button(
            row, text="This computer", command=lambda: open_in_browser(status.computer_link)
        )
        self.save_log = ttk.Button(row, text="Save the log…", command=self._save_log)
        self.stop = ttk.Button(row, text="Stop", command=self._stop)
        for button in (self.open, self.computer, self.save_log):
            button.pack(side="left", padx=(0, GAP))
        self.stop.pack(side="right")
        self.open.configure(default="active")
        self.bind("<Return>", self._press_enter)

    def _redraw(self) -> None:
        status = self.status
        if status.ended and (status.stopping.is_set() or not status.failure):
            self.destroy()
            return
        self.after(REDRAW_MILLISECONDS, self._redraw)
        running = bool(status.address) and not (status.failure or status.stopping.is_set())
        if running:
            self._show("Scorekeeper is running at", status.address, status.notes, status.warnings)
        elif status.failure:
            notes = [f"Its data folder is {status.log.parent}"] if status.log else []
            self._show("Scorekeeper", "Not running", notes, [status.failure])
        else:
            self._show("Scorekeeper", "Stopping…" if status.stopping.is_set() else "Starting…")
        for button in (self.open, self.computer):
            button.state(["!disabled" if running else "disabled"])
        self.save_log.state(["!disabled" if status.log else "disabled"])
        self.stop.configure(text="Close" if status.failure else "Stop")

    def _show(
        self, heading: str, large: str, notes: Sequence[str] = (), warnings: Sequence[str] = ()
    ) -> None:
        self.heading.configure(text=heading)
        self.address.configure(text=large)
        for label, lines in ((self.notes, notes), (self.warnings, warnings)):
            label["text"] = "\n\n".join(lines)
            if lines:
                label.grid()
            else:
                label.grid_remove()

    def _press_enter(self, event: "tk.Event[tk.Misc]") -> None:
        (event.widget if isinstance(event.widget, ttk.Button) else self.open).invoke()

    def _stop(self) -> None:
        phones_depend_on_it = self.status.phones_allowed and not self.status.ended
        if not phones_depend_on_it or messagebox.askokcancel(
            "Scorekeeper",
            "Stop Scorekeeper?",
            detail="Everything is saved, but phones can send no scores until you start it again.",
            default="cancel",
        ):
            self.status.stopping.set()

    def _save_log(self) -> None:
        target = filedialog.asksaveasfilename(
            title="Save the log", initialdir=Path.home(), initialfile="scorekeeper-log.txt"
        )
        if not (target and self.status.log):
            return
        try:
            shutil.copyfile(self.status.log, target)
        except OSError as error:
            messagebox.showerror("Scorekeeper", "The log could not be saved.", detail=str(error))
