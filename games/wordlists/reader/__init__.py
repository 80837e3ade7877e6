"""From a file or pasted text to words. It needs no Django."""
