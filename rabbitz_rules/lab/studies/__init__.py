"""The four studies, and how their results are judged."""
