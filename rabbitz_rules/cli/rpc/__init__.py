"""`rabbitz rpc`, and the document that describes it."""
