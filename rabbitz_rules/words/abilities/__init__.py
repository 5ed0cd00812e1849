"""The four kinds of ability: `when`, `use_when`, `change`, and `forbid` or `allow`."""
