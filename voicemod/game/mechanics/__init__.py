"""What any card can be built from. Each has a module, and knows no card."""
