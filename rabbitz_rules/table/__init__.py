"""The browser table that `rabbitz table` serves. It needs the `table` extra."""
