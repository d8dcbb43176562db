"""What is a printed card's very own. The module `cult_leader` holds the class `CultLeader`."""
