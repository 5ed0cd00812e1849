"""Tables, charts and pages for what a study has found."""
