//! A data directory of format version 3, in `tests/released/3`. It never changes.
