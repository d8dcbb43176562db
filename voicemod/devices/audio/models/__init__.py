"""The models that hear and speak: their list, where they are kept, and how they get there."""
