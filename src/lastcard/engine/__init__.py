"""The rules, once. Standard library only: no I/O and no clock."""
