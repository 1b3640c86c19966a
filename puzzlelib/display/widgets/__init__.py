"""The one widget, and the controllers of its games. Start with `view` and `controller`."""
