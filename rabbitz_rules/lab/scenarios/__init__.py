"""Run the scenarios that a rule file carries."""
