"""The parts of tools/surroundings."""
