"""What every layer leans on, and no reader needs first: sentences, shapes, checks, files."""
