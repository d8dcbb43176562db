"""Questions and wishes, matched by their meaning. docs/dev/questions.md explains the method."""
