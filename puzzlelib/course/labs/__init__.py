"""Labs: an idea to move by hand before it has a name. Each is a controller of the one widget."""
