# Small programs that show the library in use.
